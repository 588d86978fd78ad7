#include "operations/quick_check.hpp"

#include "simd/targets.hpp"
#include "text/percent.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "operations/kernels/quick_check.cpp"
#include <hwy/foreach_target.h>

#include "simd/block-inl.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {
namespace {

constexpr CharSet upper_case = CharSet::where([](unsigned char byte) {
  return ascii::to_lower(static_cast<char>(byte)) != static_cast<char>(byte);
});
constexpr CharSet lower_case = chars::alpha - upper_case;
constexpr CharSet ascii_first_digits("01234567");

/// The two digits of each escape that is never needed (RFC 3986 section 6.2.2.2).
constexpr PairFilter unreserved_digits([](auto add) {
  for (unsigned byte = 0; byte < 0x80; ++byte) {
    if (chars::unreserved.contains(static_cast<char>(byte))) {
      add(ascii::hex_digit(byte >> 4U), ascii::hex_digit(byte));
    }
  }
});

HWY_NOINLINE QuickCheck check_escapes_quickly(std::string_view text, QuickCheck found) {
  Bits abnormal = 0;
  Bits non_ascii = 0;
  // Blocks overlap, so that each "%" lies in one with the digit after it.
  for (std::size_t begin = 0; begin + percent::escape_size <= text.size();
       begin += Block::width - 1) {
    const Neighbours bytes({text.data() + begin, text.size() - begin});
    const Bits digits = bytes.firsts.equal<'%'>() << 1U;
    non_ascii |= digits & ~bytes.firsts.in(ascii_first_digits);
    abnormal |= digits & (bytes.in(unreserved_digits) | bytes.firsts.in(lower_case) |
                          bytes.seconds.in(lower_case));
  }
  found.set_if(abnormal != 0, QuickCheck::abnormal_escapes);
  found.set_if(non_ascii != 0, QuickCheck::non_ascii_escapes);
  return found;
}

HWY_INLINE Bits dots_after_slashes(const Block& block) {
  return block.equal<'/'>() << 1U & block.equal<'.'>();
}

/// What a text holds somewhere. Asking only whether, and not where, takes far fewer instructions
/// than the bit masks of a `Block` do.
class Findings {
 public:
  using Tag = hn::CappedTag<std::uint8_t, 32>;
  static constexpr std::size_t lanes = hn::MaxLanes(Tag());

  /// `text` must be longer than `lanes`.
  HWY_INLINE explicit Findings(std::string_view text)
      : bytes_(reinterpret_cast<const std::uint8_t*>(text.data())),
        last_(text.size() - lanes - 1),
        second_(least(lanes, last_)) {
    // Reading some bytes twice saves a branch on the length of any usual text.
    add(0);
    add(second_);
    add(least(2 * lanes, last_));
    add(last_);
    for (std::size_t offset = 3 * lanes; offset < last_; offset += lanes) add(offset);
  }

  HWY_INLINE bool escapes() const { return top_bits(escapes_) != 0; }
  HWY_INLINE bool non_ascii() const { return top_bits(all_bits_) != 0; }
  HWY_INLINE bool dots() const { return top_bits(dots_) != 0; }

  /// False if it has none of the three, and no capital among its first `head_size` bytes.
  HWY_INLINE bool may_have_any(std::size_t head_size) const {
    const Bits capitals = capitals_at(0) | (capitals_at(second_) | Bits{1} << lanes) << second_;
    return top_bits(hn::Or(hn::Or(escapes_, dots_), all_bits_)) != 0 ||
           lowest(capitals) < head_size;
  }

 private:
  using Vector = hn::Vec<Tag>;

  static HWY_INLINE Bits top_bits(Vector vector) {
    const hn::RebindToSigned<Tag> tag;
    Bits bits = 0;
    hn::StoreMaskBits(tag, hn::Lt(hn::BitCast(tag, vector), hn::Zero(tag)),
                      reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
  }

  HWY_INLINE Vector equal(std::size_t offset, std::uint8_t byte) const {
    return hn::VecFromMask(Tag(), hn::Eq(hn::LoadU(Tag(), bytes_ + offset), hn::Set(Tag(), byte)));
  }

  // The last byte is read only as a neighbour, but it starts neither an escape nor a character.
  HWY_INLINE void add(std::size_t offset) {
    escapes_ = hn::Or(escapes_, equal(offset, '%'));
    dots_ = hn::Or(dots_, hn::And(equal(offset, '/'), equal(offset + 1, '.')));
    all_bits_ = hn::Or(all_bits_, hn::LoadU(Tag(), bytes_ + offset));
  }

  /// Bytes with the bit 0x40 and not 0x20, which capitals and a few others are.
  HWY_INLINE Bits capitals_at(std::size_t offset) const {
    const Vector bytes = hn::LoadU(Tag(), bytes_ + offset);
    const Vector twice = hn::Add(bytes, bytes);
    return top_bits(hn::AndNot(hn::Add(twice, twice), twice));
  }

  const std::uint8_t* bytes_;
  std::size_t last_;
  // g++ 12 keeps a const object in memory, not registers, unless it has a mutable member.
  mutable std::size_t second_;
  Vector escapes_ = hn::Zero(Tag());
  Vector dots_ = hn::Zero(Tag());
  Vector all_bits_ = hn::Zero(Tag());
};

HWY_INLINE bool has_dot_after_slash(std::string_view text) {
  if (HWY_LIKELY(text.size() > Findings::lanes)) return Findings(text).dots();
  const Block block(text);
  return dots_after_slashes(block) != 0;
}

HWY_NOINLINE bool has_later_dots(std::string_view text) {
  return has_dot_after_slash(text.substr(Block::width - 1));
}

HWY_INLINE QuickCheck flags_for(std::string_view text, std::size_t head_size, bool escapes,
                                bool non_ascii, bool dots) {
  const Block first(text);
  QuickCheck found;
  found.set_if(lowest(first.in(upper_case)) < head_size, QuickCheck::upper_case_head);
  found.set_if(non_ascii, QuickCheck::non_ascii);
  found.set_if(dots, QuickCheck::dots);
  return escapes ? check_escapes_quickly(text, found) : found;
}

HWY_NOINLINE QuickCheck check_short_text(std::string_view text, std::size_t head_size) {
  assume(text.size() <= Findings::lanes);
  const Block block(text);
  return flags_for(text, head_size, block.equal<'%'>() != 0, block.has_non_ascii(),
                   dots_after_slashes(block) != 0);
}

/// `text` must have a slash.
HWY_INLINE std::size_t after_last_slash(std::string_view text) {
  for (;;) {
    const Block last = Block::last_of(text);
    text.remove_suffix(last.size());
    const Bits slashes = last.equal<'/'>();
    if (HWY_LIKELY(slashes != 0)) return text.size() + std::bit_width(slashes);
  }
}

/// The size of a base up to the end of its directory, or 0 if merging takes more than a cut there.
HWY_INLINE std::size_t directory_end(const View& base) {
  // Without an authority, the merged path may be rootless or need a guard.
  if (!base.has_authority() || base.path().empty()) return 0;
  const std::string_view text(base.str().data(), base.layout().path_end);
  return has_dot_after_slash(text) ? 0 : after_last_slash(text);
}

/// For a reference with `dots`, which must all be in its leading "./" and "../".
HWY_NOINLINE SplicePoint climb(const View& base, std::size_t directory, std::string_view text,
                               Bits dots) {
  const std::size_t root_end = std::size_t{base.layout().path_begin} + 1;
  std::uint32_t skipped = text.starts_with("./") ? 2 : 0;
  for (; skipped + 3 < Block::width && text.substr(skipped).starts_with("../"); skipped += 3) {
    if (directory > root_end) directory = after_last_slash({base.str().data(), directory - 1});
  }
  return dots >> skipped == 0 ? SplicePoint{static_cast<std::uint32_t>(directory), skipped}
                              : SplicePoint{};
}

}  // namespace

QuickCheck quick_check(std::string_view text, std::size_t head_size) noexcept {
  if (HWY_UNLIKELY(text.size() <= Findings::lanes)) return check_short_text(text, head_size);
  const Findings findings(text);
  if (HWY_LIKELY(!findings.may_have_any(head_size))) return {};
  return flags_for(text, head_size, findings.escapes(), findings.non_ascii(), findings.dots());
}

std::size_t find_last_dot_candidate(std::string_view path) noexcept {
  for (;; path.remove_suffix(Block::width - 1)) {
    const Block block = Block::last_of(path);
    const std::size_t begin = path.size() - block.size();
    const Bits found = block.equal<'/'>() << 1U & (block.equal<'.'>() | block.equal<'%'>());
    if (found != 0) return begin + static_cast<std::size_t>(std::bit_width(found)) - 1;
    if (begin == 0) return 0;
  }
}

bool has_leading_dot_or(const CharSet& others, std::string_view path) noexcept {
  for (Bits starts_segment = 1;; path.remove_prefix(Block::width)) {
    const Block block(path);
    const Bits slashes = block.equal<'/'>();
    const Bits dots = (slashes << 1U | starts_segment) & block.equal<'.'>();
    if ((dots | (block.in(others)&block.text())) != 0) return true;
    if (path.size() <= Block::width) return false;
    starts_segment = slashes >> (Block::width - 1);
  }
}

SplicePoint find_splice_point(const View& base, const View& reference) noexcept {
  const std::string_view text = reference.str();
  const std::size_t path_end = reference.layout().path_end;
  if (HWY_UNLIKELY(path_end > Block::width) && has_later_dots({text.data(), path_end})) return {};
  const std::size_t directory = directory_end(base);
  const Block first(text);
  const Bits dots = (first.equal<'/'>() << 1U | 1U) & first.equal<'.'>();
  if (dots != 0) return climb(base, directory, text, dots);
  // A table, since no processor can guess which kind of reference comes next.
  const std::size_t inherited[] = {directory, base.layout().path_begin, base.layout().scheme_end};
  const std::size_t leading_slashes = (text.front() == '/') + reference.has_authority();
  return {static_cast<std::uint32_t>(inherited[leading_slashes])};
}

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#include "operations/quick_check.hpp"

#include "simd/targets.hpp"
#include "text/percent.hpp"
#include "text/utf8.hpp"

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

/// The first bytes of the unseen characters, without their top bit.
constexpr CharSet unseen_leads = CharSet::where([](unsigned char byte) {
  const auto lead = [](char32_t code_point) { return utf8::lead_byte(code_point) & 0x7F; };
  return std::ranges::any_of(code_points::unseen.ranges, [&](const auto& range) {
    return lead(range.first) <= byte && byte <= lead(range.last);
  });
});

HWY_NOINLINE QuickCheck check_escapes_quickly(std::string_view text) {
  Bits abnormal = 0;
  Bits non_ascii = 0;
  // Blocks overlap, so that each escape lies whole in one.
  constexpr std::size_t step = Block::width - (percent::escape_size - 1);
  for (std::size_t begin = 0; begin < text.size(); begin += step) {
    const Block block({text.data() + begin, text.size() - begin});
    const Bits first_digits = block.equal('%') << 1U;
    const Bits of_ascii = first_digits & block.in(ascii_first_digits);
    non_ascii |= first_digits & ~of_ascii;
    abnormal |= (first_digits | first_digits << 1U) & block.in(lower_case);
    for (Bits rest = of_ascii; rest != 0; rest &= rest - 1) {
      abnormal |=
          Bits{chars::unreserved.contains(percent::byte_of(&text[begin + lowest(rest) - 1]))};
    }
  }
  QuickCheck found;
  found.set_if(abnormal != 0, QuickCheck::abnormal_escapes);
  found.set_if(non_ascii != 0, QuickCheck::non_ascii_escapes);
  return found;
}

struct Findings {
  HWY_INLINE void add(const Block& block) {
    escapes |= block.equal('%');
    non_ascii |= block.with_bit<7>();
    dots |= block.equal('/') << 1U & block.equal('.');
  }

  Bits escapes = 0;
  Bits non_ascii = 0;
  Bits dots = 0;
};

HWY_INLINE Bits dots_after_slashes(const Block& block) {
  return block.equal('/') << 1U & block.equal('.');
}

/// Whether a dot follows a slash after the first block. Blocks overlap, so that any two neighbours
/// share one.
HWY_NOINLINE bool has_later_dots(std::string_view text) {
  for (; text.size() > Block::width; text.remove_suffix(Block::width - 1)) {
    if (dots_after_slashes(Block::last_of(text)) != 0) return true;
  }
  return false;
}

/// `text` must have a slash.
HWY_INLINE std::size_t after_last_slash(std::string_view text) {
  for (;;) {
    const Block last = Block::last_of(text);
    text.remove_suffix(last.size());
    const Bits slashes = last.equal('/');
    if (HWY_LIKELY(slashes != 0)) return text.size() + std::bit_width(slashes);
  }
}

/// The size of a base up to the end of its directory, or 0 if merging takes more than a cut there.
HWY_INLINE std::size_t directory_end(const View& base) {
  // Without an authority, the merged path may be rootless or need a guard.
  if (!base.has_authority() || base.path().empty()) return 0;
  const std::string_view text(base.str().data(), base.layout().path_end);
  if (HWY_UNLIKELY(text.size() >= 2 * Block::width) && has_later_dots(text)) return 0;
  if ((dots_after_slashes(Block(text)) | dots_after_slashes(Block::last_of(text))) != 0) return 0;
  return after_last_slash(text);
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
  // Looking at the first block and the last, even if they are one, saves a branch on the length.
  const std::size_t last = text.size() - least(text.size(), Block::width);
  const Block first(text);
  Findings findings;
  findings.add(first);
  if (text.size() >= Block::least_usual_size) findings.add(Block::last_of(text));
  for (std::size_t begin = Block::width - 1; begin < last; begin += Block::width - 1) {
    findings.add(Block({text.data() + begin, Block::width}));
  }
  const bool has_upper_case_head = lowest(first.in(upper_case)) < head_size;
  QuickCheck found = findings.escapes != 0 ? check_escapes_quickly(text) : QuickCheck{};
  found.set_if(has_upper_case_head, QuickCheck::upper_case_head);
  found.set_if(findings.non_ascii != 0, QuickCheck::non_ascii);
  found.set_if(findings.dots != 0, QuickCheck::dots);
  return found;
}

bool has_unseen_character(std::string_view text) noexcept {
  for (std::size_t begin = 0; begin < text.size(); begin += Block::width) {
    const std::string_view rest = text.substr(begin);
    const Block block(rest);
    Bits leads = block.high_in(unseen_leads.nibble_table()) & block.with_bit<6>();
    for (; leads != 0; leads &= leads - 1) {
      const utf8::Character next = utf8::decode(rest.substr(lowest(leads)));
      if (code_points::unseen.contains(next.code_point)) return true;
    }
  }
  return false;
}

std::size_t find_last_dot_candidate(std::string_view path) noexcept {
  for (;; path.remove_suffix(Block::width - 1)) {
    const Block block = Block::last_of(path);
    const std::size_t begin = path.size() - block.size();
    const Bits found = block.equal('/') << 1U & (block.equal('.') | block.equal('%'));
    if (found != 0) return begin + static_cast<std::size_t>(std::bit_width(found)) - 1;
    if (begin == 0) return 0;
  }
}

SplicePoint find_splice_point(const View& base, const View& reference) noexcept {
  const std::string_view text = reference.str();
  const std::size_t path_end = reference.layout().path_end;
  if (HWY_UNLIKELY(path_end > Block::width) && has_later_dots({text.data(), path_end})) return {};
  const std::size_t directory = directory_end(base);
  const Block first(text);
  const Bits dots = (first.equal('/') << 1U | 1U) & first.equal('.');
  if (dots != 0) return climb(base, directory, text, dots);
  // A table, since no processor can guess which kind of reference comes next.
  const std::size_t inherited[] = {directory, base.layout().path_begin, base.layout().scheme_end};
  const std::size_t leading_slashes = (text.front() == '/') + reference.has_authority();
  return {static_cast<std::uint32_t>(inherited[leading_slashes])};
}

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

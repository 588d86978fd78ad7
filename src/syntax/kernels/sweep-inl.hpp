// Checks every character of a text, and finds the first "?" and the "#".
//
// Brackets aside, no component holds a character that a query cannot, so one test serves for all.
// Escapes and UTF-8 are checked by shifting the bits of their first bytes onto the bits of the
// bytes that must follow. Blocks overlap by three bytes, so that each sequence lies whole in one of
// them.

#if defined(URIGRAM_SWEEP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef URIGRAM_SWEEP_INL
#undef URIGRAM_SWEEP_INL
#else
#define URIGRAM_SWEEP_INL
#endif

#include "generated/characters.hpp"
#include "simd/block-inl.hpp"
#include "text/utf8.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {

static_assert(chars::query == (chars::path | CharSet({&delimiter::before_query, 1})) &&
              chars::fragment == chars::query);
static_assert((chars::scheme | chars::userinfo | chars::reg_name | chars::path) == chars::path);

inline constexpr std::size_t sweep_overlap = 3;

constexpr bool is_ucschar_plane(char32_t plane) {
  return code_points::ucschar.contains_all(plane << 16, plane << 16 | 0xFFBF);
}

/// The sweep skips the brackets of an IP literal. These two give their bits in the block at
/// `begin`.
struct NoBrackets {
  HWY_INLINE Bits operator()(std::size_t /*begin*/) const { return 0; }
};

struct Brackets {
  std::size_t opening;
  std::size_t closing;

  HWY_INLINE Bits operator()(std::size_t begin) const {
    return bit(opening - begin) | bit(closing - begin);
  }
  static HWY_INLINE Bits bit(std::size_t i) { return i < Block::width ? Bits{1} << i : 0; }
};

template <bool IsIri, class Skipped>
class Sweep {
 public:
  HWY_INLINE Sweep(std::string_view text, Skipped skipped)
      : question_mark(text.size()), hash(text.size()), text_(text), skipped_(skipped) {}

  /// `first` is the text's first block.
  HWY_INLINE bool run(const Block& first) {
    if (HWY_UNLIKELY(!check(first, 0, 0))) return false;
    if (text_.size() > Block::width) {
      const std::size_t last = text_.size() - Block::width;
      for (std::size_t begin = 0; begin != last;) {
        begin = std::min(begin + Block::width - sweep_overlap, last);
        const Block block({text_.data() + begin, Block::width});
        if (HWY_UNLIKELY(!check(block, begin, (1U << sweep_overlap) - 1))) return false;
      }
    }
    fault = text_.size();
    return unfinished_ == 0;
  }

  /// Each is the text's size if there is none.
  std::size_t question_mark;
  std::size_t hash;
  /// If `run` fails: no sequence that starts more than `sweep_overlap` bytes before this is at
  /// fault.
  std::size_t fault = 0;

 private:
  HWY_INLINE bool check(const Block& block, std::size_t begin, Bits seen_before) {
    const Bits high = IsIri ? block.with_bit<7>() : 0;
    const Bits special = block.text() & ~(block.in(chars::path) | high | skipped_(begin));
    Bits faults = 0;
    unfinished_ = 0;
    // Whether a block has an escape is hard to predict, so in a URI of ordinary length every block
    // is checked. `opaque` keeps the compiler from splitting this into two branches.
    const Bits is_ordinary_uri = !IsIri && text_.size() <= 8 * Block::width ? 1 : 0;
    if (opaque(special | is_ordinary_uri) != 0) faults = check_ascii(block, begin, special);
    if (high != 0) faults |= check_utf8(block, begin, high, seen_before);
    fault = begin + lowest(faults);
    return faults == 0;
  }

  HWY_INLINE Bits check_ascii(const Block& block, std::size_t begin, Bits special) {
    const Bits percents = block.equal<delimiter::before_escape>();
    const Bits questions = block.equal<delimiter::before_query>();
    question_mark =
        least(question_mark, (begin + lowest(questions)) | -std::size_t{questions == 0});
    unfinished_ |= percents >> (Block::width - 2);
    Bits others = special & ~(percents | questions);
    if (others != 0 && text_[begin + lowest(others)] == delimiter::before_fragment &&
        hash >= begin + lowest(others)) {
      hash = begin + lowest(others);
      others &= others - 1;
    }
    return others | ((percents << 1 | percents << 2) & ~block.in(chars::hexdig));
  }

  HWY_INLINE Bits check_utf8(const Block& block, std::size_t begin, Bits high, Bits seen_before) {
    const Bits bit5 = block.with_bit<5>();
    const Bits leads = high & block.with_bit<6>();
    // The bytes that another must follow: each lead, and the second byte of three.
    const Bits open = leads | (leads & bit5) << 1;
    Bits followers = open << 1;
    unfinished_ |= open >> (Block::width - 1);

    // Most leads start only characters that are allowed. Any other character is decoded.
    const Bits before_a0 = bit5 >> 1;
    const Bits sure = (block.high_in(sure_leads::before_80_to_9f) & ~before_a0) |
                      (block.high_in(sure_leads::before_a0_to_bf) & before_a0);
    Bits doubtful = leads & ~sure;
    if (HWY_UNLIKELY(doubtful != 0)) {
      const Bits astral = sure_astral_leads(block, bit5);
      doubtful &= ~astral;
      followers |= astral << 3;
      unfinished_ |= astral >> (Block::width - 3);
    }
    Bits faults = 0;
    for (; HWY_UNLIKELY(doubtful != 0); doubtful &= doubtful - 1) {
      const Bits lead = doubtful & -doubtful;
      const std::size_t offset = begin + lowest(lead);
      const utf8::Character character =
          utf8::decode({text_.data() + offset, text_.size() - offset});
      if (character.size == 4) followers |= lead << 3;
      if (!code_points::ucschar.contains(character.code_point) ||
          code_points::bidi_formatting.contains(character.code_point)) {
        faults |= lead;
      }
    }
    return faults | ((followers ^ (high & ~leads)) & ~seen_before);
  }

  // F0, then 90 or more, then anything but BF: planes 1 to 3, emoji included, without their ends.
  static HWY_INLINE Bits sure_astral_leads(const Block& block, Bits bit5) {
    static_assert(is_ucschar_plane(1) && is_ucschar_plane(2) && is_ucschar_plane(3));
    return block.equal<'\xF0'>() & (bit5 | block.with_bit<4>()) >> 1 &
           ~(block.equal<'\xBF'>() >> 2);
  }

  std::string_view text_;
  Skipped skipped_;
  /// Not 0 if a sequence runs past the end of the latest block.
  Bits unfinished_ = 0;
};

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif

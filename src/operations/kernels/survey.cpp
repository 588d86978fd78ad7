#include "operations/survey.hpp"

#include "simd/targets.hpp"
#include "text/percent.hpp"
#include "text/utf8.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "operations/kernels/survey.cpp"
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

HWY_NOINLINE Survey survey_escapes(std::string_view text) {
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
  Survey found;
  found.set_if(abnormal != 0, Survey::abnormal_escapes);
  found.set_if(non_ascii != 0, Survey::non_ascii_escapes);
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

}  // namespace

Survey survey(std::string_view text, std::size_t head_size) noexcept {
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
  Survey found = findings.escapes != 0 ? survey_escapes(text) : Survey{};
  found.set_if(has_upper_case_head, Survey::upper_case_head);
  found.set_if(findings.non_ascii != 0, Survey::non_ascii);
  found.set_if(findings.dots != 0, Survey::dots);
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

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

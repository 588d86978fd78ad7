#include "operations/quick_check.hpp"

#include "generated/characters.hpp"
#include "simd/search.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram {

QuickCheck scalar::quick_check(std::string_view text, std::size_t head_size) noexcept {
  unsigned char all_bits = 0;
  for (const char c : text) all_bits |= static_cast<unsigned char>(c);
  bool has_upper_case = false;
  for (const char c : text.substr(0, head_size)) has_upper_case |= ascii::to_lower(c) != c;
  const bool has_escape = text.find('%') != std::string_view::npos;

  QuickCheck found;
  found.set_if(has_escape, QuickCheck::non_ascii_escapes);
  found.set_if(has_escape, QuickCheck::abnormal_escapes);
  found.set_if(all_bits >= 0x80, QuickCheck::non_ascii);
  found.set_if(has_upper_case, QuickCheck::upper_case_head);
  found.set_if(text.find("/.") != std::string_view::npos, QuickCheck::dots);
  return found;
}

bool has_unseen_character(std::string_view text) noexcept {
  static constexpr PairFilter starts([](auto add) {
    for (const auto& range : code_points::unseen.ranges) {
      for (char32_t code_point = range.first; code_point <= range.last; ++code_point) {
        add(utf8::lead_byte(code_point), utf8::continuation_byte(code_point, 1));
      }
    }
  });
  return find_pair(text, starts, [text](std::size_t at) {
           return code_points::unseen.contains(utf8::decode(text.substr(at)).code_point);
         }) != text.size();
}

SplicePoint scalar::find_splice_point(const View&, const View&) noexcept { return {}; }

}  // namespace urigram

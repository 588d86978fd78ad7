#include "operations/quick_check.hpp"

#include "generated/characters.hpp"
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

bool scalar::has_unseen_character(std::string_view text) noexcept {
  while (!text.empty()) {
    const utf8::Character next = utf8::decode(text);
    if (code_points::unseen.contains(next.code_point)) return true;
    text.remove_prefix(next.size);
  }
  return false;
}

SplicePoint scalar::find_splice_point(const View&, const View&) noexcept { return {}; }

}  // namespace urigram

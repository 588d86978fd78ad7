#include <algorithm>
#include <bit>
#include <cstring>
#include <urigram/percent.hpp>

#include "syntax/percent.hpp"
#include "syntax/percent_append.hpp"
#include "syntax/scan.hpp"
#include "syntax/utf8.hpp"

namespace urigram {
namespace percent {

std::size_t escaped_size(std::string_view text, const CharSet& kept) noexcept {
  std::size_t size = escape_size * text.size();
  for (std::size_t i = 0; i < text.size(); i += 64) {
    size -= 2 * static_cast<std::size_t>(std::popcount(members_mask(text.substr(i), kept)));
  }
  return size;
}

char* write_escaped(char* out, std::string_view text, const CharSet& kept) noexcept {
  for (const char c : text) {
    const bool is_kept = kept.contains(c);
    out[0] = is_kept ? c : '%';
    out[1] = ascii::hex_digit(static_cast<unsigned char>(c) >> 4U);
    out[2] = ascii::hex_digit(static_cast<unsigned char>(c));
    out += is_kept ? 1 : escape_size;
  }
  return out;
}

void append_escaped(std::string& out, std::string_view text, const CharSet& kept) {
  const std::size_t size = escaped_size(text, kept);
  if (size == text.size()) {
    out += text;
    return;
  }
  append_written(out, size + overrun, [&](char* end) { return write_escaped(end, text, kept); });
}

void append_iri_escaped(std::string& out, std::string_view text, const CharSet& kept,
                        Component component) {
  static constexpr CharSet beyond_ascii = CharSet::non_ascii();
  while (!text.empty()) {
    const std::size_t ascii_size = find_first_in(text, beyond_ascii);
    append_escaped(out, text.substr(0, ascii_size), kept);
    text.remove_prefix(ascii_size);
    while (!text.empty() && beyond_ascii.contains(text.front())) {
      const utf8::Character next = utf8::decode(text);
      const std::string_view bytes = text.substr(0, std::max<std::size_t>(next.size, 1));
      if (next.size != 0 && may_stand_in(component, next.code_point)) {
        out += bytes;
      } else {
        append_escaped(out, bytes, chars::unreserved);
      }
      text.remove_prefix(bytes.size());
    }
  }
}

}  // namespace percent

std::string percent_encode(std::string_view text, Component component) {
  std::string out;
  percent::append_escaped(out, text, percent::unescaped_in(component));
  return out;
}

std::string form_encode(std::string_view text) {
  // The URL Standard's set for forms, which differs from the unreserved one in `*` and `~`.
  static constexpr CharSet kept = (chars::unreserved | CharSet("* ")) - CharSet("~");
  std::string out;
  percent::append_escaped(out, text, kept);
  std::replace(out.begin(), out.end(), ' ', '+');
  return out;
}

}  // namespace urigram

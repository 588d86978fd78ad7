#include "operations/survey.hpp"

#include "syntax/ascii.hpp"

namespace urigram {

Survey survey(std::string_view text, std::size_t head_size) noexcept {
  Survey found;
  found.dots = text.find("/.") != std::string_view::npos;
  for (std::size_t i = 0; i < text.size(); ++i) {
    found.escapes |= text[i] == '%';
    found.non_ascii |= (text[i] & 0x80) != 0;
    found.upper_case_head |= i < head_size && ascii::to_lower(text[i]) != text[i];
  }
  return found;
}

std::size_t find_last_dot_candidate(std::string_view path) noexcept {
  for (std::size_t i = path.size(); i-- > 1;) {
    if (path[i - 1] == '/' && (path[i] == '.' || path[i] == '%')) return i;
  }
  return 0;
}

}  // namespace urigram

#include "sri/structure.hpp"

#include <charconv>
#include <vector>

namespace urigram::sri {

std::string FieldSet::names() const {
  std::vector<std::string> members;
  for (std::size_t i = 0; i < ast::field_names.size(); ++i) {
    if (contains(static_cast<Field>(i))) members.emplace_back(ast::field_names[i]);
  }
  return one_of(members);
}

bool is_port_number(std::string_view digits) noexcept {
  if (digits.size() > 1 && digits.front() == '0') return false;
  std::uint16_t number = 0;
  return std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc();
}

std::string one_of(std::span<const std::string> choices) {
  std::string text;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (i > 0) text += i + 1 < choices.size() ? ", " : " or ";
    text += choices[i];
  }
  return text;
}

}  // namespace urigram::sri

#pragma once

// Pieces of C++ for the programs that write generated/.

#include <cstddef>
#include <string>
#include <string_view>

#include "text/ascii.hpp"

namespace urigram::compiler {

/// A rule's name as an identifier: "IP-literal" is `ip_literal`.
inline std::string identifier(std::string_view rule_name) {
  std::string name;
  for (const char c : rule_name) name += c == '-' ? '_' : ascii::to_lower(c);
  return name;
}

/// `numbers` with a comma after each, in indented lines of `per_line`.
template <class Numbers>
std::string number_rows(const Numbers& numbers, std::size_t per_line) {
  std::string rows;
  std::size_t count = 0;
  for (const auto number : numbers) {
    if (count++ % per_line == 0) rows += "\n    ";
    rows += std::to_string(number) + ",";
  }
  return rows + "\n";
}

}  // namespace urigram::compiler

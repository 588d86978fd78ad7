#pragma once

// Pieces of C. Whatever comes from a grammar passes through `c_comment` or `Identifiers`.

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

/// Such as "host (RFC 3986 section 3.2.2)", with nothing that could end a comment.
std::string c_comment(const Definition& rule);

bool is_c_identifier(std::string_view name);

/// Gives each rule an identifier of its own: "IP-literal" is `ip_literal`. An underscore is added
/// while that is taken, or is a keyword or a common macro of C or C++.
class Identifiers {
 public:
  explicit Identifiers(std::set<std::string> taken = {}) : taken_(std::move(taken)) {}

  std::string add(std::string_view rule_name);

 private:
  std::set<std::string> taken_;
};

/// Such as "0x2F".
std::string c_hex(std::uint32_t value);

/// The definition of a constant array, of the narrowest type that holds the values.
std::string c_array(const std::string& declarator, const std::vector<std::uint32_t>& values);

/// `pattern`, with each `$key` replaced. No key may start with another.
std::string filled(std::string_view pattern,
                   std::initializer_list<std::pair<std::string_view, std::string>> values);

}  // namespace urigram::compiler

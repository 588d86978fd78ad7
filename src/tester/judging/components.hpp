#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/testing/protocol.hpp>
#include <vector>

namespace urigram::testing {

using ComponentText = std::optional<std::string>;

/// Any text, valid or not, cut at its delimiters as RFC 3986 Appendix B cuts it.
struct Components : std::array<ComponentText, answered_components.size()> {
  using array::operator[];
  ComponentText& operator[](Component part) { return at(static_cast<std::size_t>(part)); }
  const ComponentText& operator[](Component part) const {
    return at(static_cast<std::size_t>(part));
  }
};

/// `nullopt` unless the value is text.
ComponentText text_in(const Value& value);

Components split_components(std::string_view text);

/// RFC 3986 section 5.3.
std::string join_components(const Components& parts);

/// Makes the component absent if it is empty, unless the others would then be read differently.
void drop_if_empty(Components& parts, Component component);

/// The characters of `text`: an escape or a UTF-8 sequence is one, and so is any other byte.
std::vector<std::string_view> tokens_of(std::string_view text);

std::vector<std::string_view> split_at(std::string_view text, std::string_view separators);

constexpr bool is_escape(std::string_view token) { return token.size() == 3 && token[0] == '%'; }
bool is_alphanumeric(char c);
bool is_number(std::string_view text);

}  // namespace urigram::testing

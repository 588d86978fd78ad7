#include "tester/judging/components.hpp"

#include <algorithm>

#include "generated/characters.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"

namespace urigram::testing {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Takes what follows the delimiter at `position` off the end of `text`.
ComponentText cut_tail(std::string_view& text, std::size_t position) {
  if (position == nowhere) return std::nullopt;
  const std::string_view tail = text.substr(position + 1);
  text = text.substr(0, position);
  return std::string(tail);
}

void split_authority(std::string_view authority, Components& parts) {
  if (const std::size_t at = authority.rfind('@'); at != nowhere) {
    parts[Component::userinfo] = authority.substr(0, at);
    authority.remove_prefix(at + 1);
  }
  const std::size_t literal_end = authority.starts_with('[') ? authority.rfind(']') : 0;
  parts[Component::port] = cut_tail(authority, authority.find(':', literal_end));
  parts[Component::host] = authority;
}

std::size_t token_size(std::string_view text) {
  if (percent::starts_with_escape(text)) return percent::escape_size;
  return std::max<std::size_t>(utf8::decode(text).size, 1);
}

}  // namespace

ComponentText text_in(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  return text != nullptr ? ComponentText(*text) : std::nullopt;
}

Components split_components(std::string_view text) {
  Components parts;
  const SplitReference split(text);
  parts[Component::scheme] = split.scheme;
  if (split.authority) split_authority(*split.authority, parts);
  parts[Component::path] = split.path;
  parts[Component::query] = split.query;
  parts[Component::fragment] = split.fragment;
  return parts;
}

std::string join_components(const Components& parts) {
  std::string text;
  const auto add = [&](std::string_view before, Component component, std::string_view after) {
    if (parts[component]) text.append(before).append(*parts[component]).append(after);
  };
  add("", Component::scheme, ":");
  if (parts[Component::host]) text += "//";
  add("", Component::userinfo, "@");
  add("", Component::host, "");
  add(":", Component::port, "");
  add("", Component::path, "");
  add("?", Component::query, "");
  add("#", Component::fragment, "");
  return text;
}

void drop_if_empty(Components& parts, Component component) {
  const bool needs_host = parts[Component::userinfo] || parts[Component::port] ||
                          parts[Component::path]->starts_with("//");
  if (component == Component::path || (component == Component::host && needs_host)) return;
  if (parts[component] == "") parts[component].reset();
}

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  tokens.reserve(text.size());
  for (; !text.empty(); text.remove_prefix(tokens.back().size())) {
    tokens.push_back(text.substr(0, token_size(text)));
  }
  return tokens;
}

std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (std::size_t end = 0; end != nowhere; text.remove_prefix(end + 1)) {
    end = text.find_first_of(separators);
    words.push_back(text.substr(0, end));
  }
  return words;
}

bool is_alphanumeric(char c) { return chars::alpha.contains(c) || chars::digit.contains(c); }

bool is_number(std::string_view text) {
  return !text.empty() &&
         std::all_of(text.begin(), text.end(), [](char c) { return chars::digit.contains(c); });
}

}  // namespace urigram::testing

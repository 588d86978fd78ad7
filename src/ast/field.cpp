#include "ast/field.hpp"

#include <urigram/display.hpp>
#include <urigram/identifier.hpp>

#include "text/utf8.hpp"

namespace urigram::ast {

std::string path_text(std::span<const Step> path) {
  std::string text;
  for (const Step& step : path) {
    if (step.field == Field::part) {
      text += '[' + std::to_string(step.index) + ']';
    } else {
      if (!text.empty()) text += '.';
      text += name_of(step.field);
    }
  }
  return text;
}

Component component_at(std::span<const Step> path) noexcept {
  Component component = Component::none;
  for (const Step& step : path) {
    switch (step.field) {
      case Field::authority: component = Component::authority; break;
      case Field::scheme: return Component::scheme;
      case Field::user_info: return Component::userinfo;
      case Field::host: return Component::host;
      case Field::port: return Component::port;
      case Field::path: return Component::path;
      case Field::query: return Component::query;
      case Field::fragment: return Component::fragment;
      default: break;
    }
  }
  return component;
}

std::string too_deep_cause() {
  return "identifiers are nested more than " + std::to_string(max_nesting) + " deep";
}

std::string too_many_cause() {
  return "more than " + std::to_string(max_nested_identifiers) + " identifiers are nested";
}

std::string quoted(std::string_view text) {
  constexpr std::size_t longest = 40;
  const std::string_view start = utf8::truncated(text, longest);
  return '"' + printable(start) + (start.size() < text.size() ? "\"..." : "\"");
}

}  // namespace urigram::ast

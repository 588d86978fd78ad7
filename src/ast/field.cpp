#include "ast/field.hpp"

#include <urigram/display.hpp>
#include <urigram/identifier.hpp>

#include "syntax/utf8.hpp"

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

std::string quoted(std::string_view text) {
  constexpr std::size_t longest = 40;
  if (text.size() <= longest) return '"' + printable(text) + '"';
  std::size_t end = longest;
  while (end > 0 && utf8::is_continuation(text[end])) --end;
  return '"' + printable(text.substr(0, end)) + "\"...";
}

}  // namespace urigram::ast

#include <algorithm>
#include <string>
#include <urigram/parse.hpp>
#include <urigram/repair.hpp>

#include "syntax/percent.hpp"
#include "syntax/unchecked.hpp"

namespace urigram {
namespace {

/// Where the components of any text would begin, by its delimiters alone (RFC 3986 appendix B).
struct Outline {
  explicit Outline(std::string_view text)
      : fragment(std::min(text.find('#'), text.size())), query(std::min(text.find('?'), fragment)) {
    const std::string_view head = text.substr(0, query);
    path = head.substr(0, head.find('/')).find(':') + 1;
    if (head.substr(path).starts_with("//")) path = std::min(head.find('/', path + 2), query);
  }

  std::size_t fragment;
  std::size_t query;
  std::size_t path;
};

void append_repaired(std::string& out, std::string_view text, Component component, Rule rule) {
  percent::Kept kept(percent::unescaped_in(component));
  kept.escapes = true;
  if (is_iri_rule(rule)) kept.iri_component = component;
  percent::append_escaped(out, text, kept);
}

std::string with_escapes(std::string_view text, const Outline& outline, Rule rule) {
  std::string out;
  out.reserve(text.size() + text.size() / 2);
  out += text.substr(0, outline.path);
  append_repaired(out, text.substr(outline.path, outline.query - outline.path), Component::path,
                  rule);
  append_repaired(out, text.substr(outline.query, outline.fragment - outline.query),
                  Component::query, rule);
  if (outline.fragment == text.size()) return out;
  out += '#';
  append_repaired(out, text.substr(outline.fragment + 1), Component::fragment, rule);
  return out;
}

Error beyond_repair(const Error& cause, std::size_t offset) {
  return {cause.code, offset, cause.component,
          "only a path, a query or a fragment is repaired, by escaping: " + cause.message()};
}

}  // namespace

Result<Reference> repair(std::string_view text, Rule rule) {
  const Result<View> original = parse(text, rule);
  if (original) return Reference(*original);
  if (original.error().code == ErrorCode::too_long) return original.error();

  const Outline outline(text);
  Reference repaired;
  std::string& out = detail::Unchecked::text(repaired);
  out = with_escapes(text, outline, rule);
  const Result<View> parsed = parse(out, rule);
  if (parsed) {
    detail::Unchecked::layout(repaired) = parsed->layout();
    return repaired;
  }
  if (parsed.error().code == ErrorCode::too_long) return parsed.error();
  // Escapes have moved a fragment that the rule forbids; any other fault lies before them.
  const bool is_at_fragment = parsed.error().offset == out.find('#');
  return is_at_fragment ? beyond_repair(parsed.error(), outline.fragment)
                        : beyond_repair(original.error(), original.error().offset);
}

}  // namespace urigram

#include <algorithm>
#include <string>
#include <urigram/parse.hpp>
#include <urigram/repair.hpp>
#include <utility>

#include "editing/patch.hpp"
#include "syntax/unchecked.hpp"
#include "text/percent.hpp"
#include "text/utf8.hpp"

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

/// The text is put together in a patch, so that the result is allocated once and at its size.
std::string with_escapes(std::string_view text, const Outline& outline, Rule rule) {
  editing::Patch patch;
  const auto append = [&](Component component, std::size_t begin, std::size_t end) {
    percent::Kept kept(percent::unescaped_in(component));
    kept.escapes = true;
    if (is_iri_rule(rule)) kept.iri_component = component;
    patch.append_keeping(text.substr(begin, end - begin), kept);
  };
  patch.append(text.substr(0, outline.path));
  append(Component::path, outline.path, outline.query);
  append(Component::query, outline.query, outline.fragment);
  if (outline.fragment != text.size()) {
    patch.append('#');
    append(Component::fragment, outline.fragment + 1, text.size());
  }
  return std::string(patch.str());
}

Error beyond_repair(const Error& cause, std::size_t offset) {
  return {cause.code, offset, cause.component,
          "only a path, a query or a fragment is repaired, by escaping: " + cause.message()};
}

/// The size of the space or control character that is all of `text`, or its start; else 0.
std::size_t blank_size(std::string_view text) noexcept {
  if (text.empty()) return 0;
  const utf8::Character first = utf8::decode(text);
  return first.code_point == ' ' || code_points::control.contains(first.code_point) ? first.size
                                                                                    : 0;
}

/// RFC 3986 appendix C.
std::string_view trimmed(std::string_view text) noexcept {
  while (const std::size_t size = blank_size(text)) text.remove_prefix(size);
  // The controls beyond ASCII take two bytes.
  for (std::size_t size = 1; size <= std::min<std::size_t>(2, text.size()); ++size) {
    if (blank_size(text.substr(text.size() - size)) == size)
      text.remove_suffix(std::exchange(size, 0));
  }
  return text;
}

}  // namespace

Result<Reference> repair(std::string_view given, Rule rule) {
  const std::string_view text = trimmed(given);
  const auto lead = static_cast<std::size_t>(text.data() - given.data());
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
  return is_at_fragment ? beyond_repair(parsed.error(), lead + outline.fragment)
                        : beyond_repair(original.error(), lead + original.error().offset);
}

}  // namespace urigram

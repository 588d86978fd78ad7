#include <algorithm>
#include <string>
#include <urigram/parse.hpp>
#include <urigram/repair.hpp>
#include <utility>

#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/text_buffer.hpp"
#include "text/utf8.hpp"

namespace urigram {
namespace {

void write_with_escapes(TextBuffer& out, std::string_view text, Rule rule) {
  const SplitReference split(text);
  const auto write = [&](std::string_view before, Component component, std::string_view content) {
    percent::Kept kept(percent::unescaped_in(component));
    kept.escapes = true;
    if (is_iri_rule(rule)) kept.iri_component = component;
    out.write(before);
    out.write_encoded(content, kept);
  };
  write({text.data(), split.path.data()}, Component::path, split.path);
  if (split.query) write("?", Component::query, *split.query);
  if (split.fragment) write("#", Component::fragment, *split.fragment);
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
  if (original) return Result<Reference>(std::in_place, *original);
  if (original.error().code == ErrorCode::too_long) return original.error();

  TextBuffer escaped;
  write_with_escapes(escaped, text, rule);
  const Result<View> parsed = parse(escaped.view(), rule);
  if (parsed) return Result<Reference>(std::in_place, *parsed);
  if (parsed.error().code == ErrorCode::too_long) return parsed.error();
  // Escapes have moved a fragment that the rule forbids; any other fault lies before them.
  const bool is_at_fragment = parsed.error().offset == escaped.view().find('#');
  return is_at_fragment ? beyond_repair(parsed.error(), lead + text.find('#'))
                        : beyond_repair(original.error(), lead + original.error().offset);
}

}  // namespace urigram

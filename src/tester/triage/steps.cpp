// Finds the step of RFC 3986 section 5.2 or 6.2 that a wrong result comes from. The example is
// minimal, so whatever is unusual in it takes part in the fault.

#include <algorithm>
#include <urigram/percent.hpp>

#include "protocol/choices.hpp"
#include "tester/triage/explanation.hpp"

namespace urigram::testing {
namespace {

using enum Component;

/// Recomposition is one step of both operations.
constexpr std::string_view lost_guard_id = "writes-path-as-authority";

Explanation step(const std::string& id, const std::string& title, const std::string& section) {
  return {id, title, "RFC 3986 " + section};
}

Components parts_of_output(const Answer& answer) {
  return split_components(text_in(answer.output).value_or(""));
}

bool has_dots(const std::string& text) { return without_dot_segments(text) != text; }

std::string noun(Component component) { return std::string(name_of(component)); }

/// `merged` is the path that section 5.2.2 gives to `remove_dot_segments`.
Explanation step_of_dot_removal(const std::string& merged, const std::string& right,
                                const std::string& given) {
  const std::string deep = "/1/2/3/4/5/6/7/8/9";
  if (!merged.starts_with('/') && !has_dots(given)) {
    return step("rootless-dots", "removes dot segments from a rootless path in another way",
                "5.2.4");
  }
  if (merged.starts_with('/') && !without_dot_segments(deep + merged).starts_with(deep + '/') &&
      given != merged) {
    return step("above-root", "does not just drop a '..' that would climb above the root",
                "5.2.4 step 2C");
  }
  if (has_dots(given)) return step("keeps-dots", "leaves dot segments in the target", "5.2.4");
  if (given + '/' == right) {
    return step("final-slash", "loses the slash that a final '.' or '..' leaves",
                "5.2.4 steps 2B and 2C");
  }
  return step("dot-removal", "removes the wrong segments for '.' or '..'", "5.2.4");
}

Explanation step_of_target_path(const Example& example, const Components& reference,
                                const Components& base, const std::string& right,
                                const std::string& given) {
  const std::string& own = *reference[path];
  const bool uses_base = !reference[scheme] && !reference[host] && !own.starts_with('/');
  if (example.cause.trait.is_character) {
    return step("path-characters", "rewrites characters in the path", "5.2.2");
  }
  if (uses_base && own.empty()) {
    return step("empty-path", "does not keep the base's path for a reference without one", "5.2.2");
  }
  const std::string folder = base[path]->substr(0, base[path]->rfind('/') + 1);
  const std::string merged = uses_base ? folder + own : own;
  if (has_dots(merged)) return step_of_dot_removal(merged, right, given);
  if (merged.find("//") != std::string::npos) {
    return step("empty-segments", "miscounts empty segments", "5.2.4");
  }
  if (merged.find('.') != std::string::npos) {
    return step("dots-in-names", "takes a name that holds a dot for a dot segment", "5.2.4");
  }
  if (!uses_base) return step("own-path", "does not keep the reference's own path", "5.2.2");
  return step("merge", "does not put the reference in place of the base's last segment", "5.2.3");
}

Explanation step_of_resolving(const Example& example, const Components& right,
                              const Components& given) {
  const Request& request = example.test_case.request();
  const Components reference = split_components(request.input);
  const Components base = split_components(request.base);
  const Component component = example.symptom.component;
  const bool is_merged = !reference[scheme] && !reference[host] && !reference[path]->empty() &&
                         !reference[path]->starts_with('/');
  if (is_merged && base[host] && base[path]->empty()) {
    return step("merge-empty", "does not merge onto '/' when the base has no path", "5.2.3");
  }
  if ((!right[component] && given[component] == "") || (!right[host] && given[host] == "")) {
    return step("adds-empty", "writes an absent component as an empty one", "5.3");
  }
  switch (component) {
    case path: return step_of_target_path(example, reference, base, *right[path], *given[path]);
    case query:
    case fragment:
      if (reference[component] || !base[component]) {
        return step("own-" + noun(component), "does not keep the reference's " + noun(component),
                    "5.2.2");
      }
      return right[component] ? step("loses-query", "does not keep the base's query", "5.2.2")
                              : step("base-" + noun(component),
                                     "carries over the base's " + noun(component), "5.2.2");
    default: break;
  }
  const std::string part = component == scheme ? "scheme" : "authority";
  if (reference[scheme] || (reference[host] && component != scheme)) {
    return step("own-" + part, "does not keep the reference's " + part + " as it is", "5.2.2");
  }
  return step("base-" + part, "does not keep the base's " + part + " as it is", "5.2.2");
}

std::size_t count_escaped_reserved(const std::string& text) {
  const Result<std::string> bytes = percent_decode(text);
  return bytes ? count_reserved(*bytes) - count_reserved(text) : 0;
}

/// What two spellings of a component differ in.
Explanation step_between(Component component, std::string right, std::string given) {
  if (component == port) return step("port", "an empty, default or padded port", "6.2.3");
  if (component == path && right + given == "/") return step("root", "an empty path", "6.2.3");
  if (component == path && (has_dots(right) || has_dots(given))) {
    right = without_dot_segments(right);
    given = without_dot_segments(given);
    if (right == given) return step("dot-segments", "dot segments", "6.2.2.3");
  }
  const Result<std::string> bytes = percent_decode(right);
  const Result<std::string> given_bytes = percent_decode(given);
  const bool is_same_bytes = bytes && given_bytes && *bytes == *given_bytes;
  const std::optional<Aspect> aspect = difference(component, right, given, {});
  if (aspect == Aspect::letter_case) {
    return is_same_bytes ? step("escape-case", "the case of escapes", "6.2.2.1")
                         : step("case", "the case of the scheme or host", "6.2.2.1");
  }
  if (!is_same_bytes && aspect != Aspect::decoding)
    return step(noun(component), "the " + noun(component), "6.2.2");
  if (count_reserved(right) != count_reserved(given)) {
    return step("reserved", "escapes of reserved characters", "2.2");
  }
  return step("unreserved", "escapes of other characters than reserved ones", "6.2.2.2");
}

Explanation step_of_normalizing(const Example& example, const Components& right,
                                const Components& given) {
  const Component component = example.symptom.component;
  const std::string ours = right[component].value_or("");
  const std::string theirs = given[component].value_or("");
  const ComponentText& written = example.test_case[{0, component}];
  Explanation found = step_between(component, ours, theirs);
  // These move the delimiters, and so may show in any component.
  const std::size_t escaped = count_escaped_reserved(join_components(right));
  if (count_escaped_reserved(join_components(given)) > escaped) {
    return step("escapes-reserved", "escapes reserved characters", "2.2");
  }
  if (count_escaped_reserved(join_components(given)) < escaped &&
      count_reserved(join_components(given)) > count_reserved(join_components(right))) {
    return step("decodes-reserved", "decodes reserved characters", "2.2");
  }
  if (component == path && found.id == "path" && has_dots(*written) &&
      !example.cause.trait.is_character) {
    return step("dot-removal", "removes the wrong segments for '.' or '..'", "6.2.2.3");
  }
  const bool keeps_escaped_dots =
      found.id == "path" && given[path] == written && written->find('%') != std::string::npos;
  if (keeps_escaped_dots || found.id == "unreserved") {
    return theirs.size() > ours.size()
               ? step("keeps-escapes", "leaves unreserved characters escaped", "6.2.2.2")
               : step("decodes-more", "decodes characters that must stay escaped", "6.2.2.2");
  }
  if (given[component] == written || found.id == "dot-segments") {
    return {"keeps-" + found.id, "does not normalize " + found.title, found.section};
  }
  if (found.id == "escape-case")
    return step("lowers-escapes", "writes escapes in lower case", "6.2.2.1");
  return {"changes-" + found.id, "", found.section};
}

Explanation step_of_comparing(const Example& example) {
  const TestCase& pair = example.test_case;
  const auto* const differing = std::find_if(answered_components.begin(), answered_components.end(),
                                             [&](Component component) {
                                               return pair[{0, component}] != pair[{1, component}];
                                             });
  if (differing == answered_components.end()) {
    return step("identical", "tells apart references that are the same text", "6.2.1");
  }
  const Explanation found = step_between(*differing, pair[{0, *differing}].value_or(""),
                                         pair[{1, *differing}].value_or(""));
  if (example.reply.answer.output == Value(true)) {
    return {"ignores-" + found.id, "overlooks a difference in " + found.title, found.section};
  }
  return {"minds-" + found.id, "tells apart references that differ only in " + found.title,
          found.section};
}

std::optional<Explanation> step_of(const Example& example) {
  const Request& request = example.test_case.request();
  const Kind kind = example.symptom.kind;
  if (is_breakdown(kind) || kind == Kind::representation) return std::nullopt;
  const Location base_scheme{1, scheme};
  if (request.op == Op::resolve && !example.test_case[base_scheme]) {
    return step("relative-base", "accepts a base that has no scheme", "5.2.1");
  }
  if (kind == Kind::accepted_invalid) {
    return step("invalid-operand", "accepts references that are invalid", "4.1");
  }
  if (request.op == Op::resolve && example.test_case[base_scheme] != "http" &&
      example.cause.location != base_scheme) {
    return step("unknown-scheme", "does not resolve against a base whose scheme it does not know",
                "5.2.2");
  }
  if (kind == Kind::refused_valid) return std::nullopt;
  if (request.op == Op::equal) return step_of_comparing(example);
  if (example.symptom.component == none) return std::nullopt;
  const Components right = parts_of_output(expectation(request));
  const Components given = parts_of_output(example.reply.answer);
  if (!right[host] && given[host] && without_dot_segments(*right[path]).starts_with("//")) {
    return step(std::string(lost_guard_id), "writes a path that starts with '//' as an authority",
                "3.3");
  }
  return request.op == Op::resolve ? step_of_resolving(example, right, given)
                                   : step_of_normalizing(example, right, given);
}

}  // namespace

std::optional<Explanation> step_that_differs(const Example& example) {
  const Op op = example.test_case.request().op;
  if (op != Op::resolve && op != Op::normalize && op != Op::equal) return std::nullopt;
  std::optional<Explanation> found = step_of(example);
  if (found && found->id != lost_guard_id) found->id.insert(0, std::string(name_of(op)) + '-');
  return found;
}

}  // namespace urigram::testing

#include "tester/judging/judge.hpp"

#include <algorithm>
#include <urigram/display.hpp>
#include <urigram/parse.hpp>
#include <urigram/resolve.hpp>

#include "tester/judging/parts.hpp"

namespace urigram::testing {
namespace {

Kind kind_of_wrong(Component component) {
  return component == Component::host ? Kind::different_host : Kind::wrong_result;
}

Part text_in(const Value& value) {
  const auto* text = std::get_if<std::string>(&value);
  return text != nullptr ? Part(*text) : std::nullopt;
}

std::vector<Symptom> judge_components(const Answer& expected, const Answer& actual,
                                      const Losses& losses) {
  std::vector<Symptom> symptoms;
  for (const Component component : answered_components) {
    if (expected[component] == actual[component]) continue;
    const auto index = static_cast<std::size_t>(component);
    if (losses.optional[index] && actual[component] == Value{}) continue;
    const std::optional<Aspect> aspect = difference(
        component, text_in(expected[component]), text_in(actual[component]), losses.aspects[index]);
    if (!aspect) continue;
    const Kind kind = aspect == Aspect::none ? kind_of_wrong(component) : Kind::representation;
    symptoms.push_back({kind, component, *aspect});
  }
  return symptoms;
}

/// The direction of a wrong result tells apart faults that the same inputs set off.
Aspect direction(const Part& expected, const Part& actual) {
  if (!expected || !actual) return actual ? Aspect::longer : Aspect::shorter;
  const auto dots = [](const Part& part) { return std::count(part->begin(), part->end(), '.'); };
  if (dots(actual) > dots(expected)) return Aspect::dots_kept;
  return actual->size() < expected->size() ? Aspect::shorter : Aspect::longer;
}

Symptom judge_output_part(Op op, Component component, const Part& expected, const Part& actual) {
  const Aspect aspect = *difference(component, expected, actual, {});
  if (aspect == Aspect::none || aspect == Aspect::empty) {
    return {kind_of_wrong(component), component, direction(expected, actual)};
  }
  // Only `resolve` may respell harmlessly, since the spelling is what the other ops are asked for.
  // Even there, brackets and reserved characters carry meaning.
  const bool harmless =
      op == Op::resolve && aspect != Aspect::brackets &&
      (aspect != Aspect::decoding || count_reserved(*expected) == count_reserved(*actual));
  return {harmless ? Kind::representation : Kind::wrong_result, component, aspect};
}

/// The RFC leaves open whether to normalize the dot segments of a relative reference.
bool differ_only_in_dot_segments(std::string_view a, std::string_view b) {
  const Result<View> left = parse(a, Rule::irelative_ref);
  const Result<View> right = parse(b, Rule::irelative_ref);
  if (!left || !right) return false;
  const View base = *parse("s://h/1/2/3/4/5/6/7/8/9", Rule::uri);
  return resolve(base, *left)->str() == resolve(base, *right)->str();
}

std::vector<Symptom> judge_output(const Request& request, const Answer& expected,
                                  const Answer& actual) {
  if (expected.output == actual.output) return {};
  if (matches({.request = request, .expect = expected}, actual)) return {};
  const Part right = text_in(expected.output);
  const Part given = text_in(actual.output);
  const bool is_reference = request.op != Op::decode && !request.to.starts_with("sri");
  if (!right || !given || !is_reference) return {{Kind::wrong_result}};

  if (request.op == Op::normalize && differ_only_in_dot_segments(*right, *given)) return {};
  const Parts right_parts = split_parts(*right);
  const Parts given_parts = split_parts(*given);
  std::vector<Symptom> symptoms;
  for (const Component part : answered_components) {
    if (right_parts[part] == given_parts[part]) continue;
    symptoms.push_back(judge_output_part(request.op, part, right_parts[part], given_parts[part]));
  }
  return symptoms;
}

std::optional<std::size_t> representation_named(std::string_view name) {
  for (std::size_t aspect = 0; aspect < Aspects().size(); ++aspect) {
    if (name_of(static_cast<Aspect>(aspect)) == name) return aspect;
  }
  return std::nullopt;
}

bool declare_loss(Losses& losses, std::string_view name) {
  bool understood = false;
  for (std::size_t index = 0; index < answered_components.size(); ++index) {
    const std::string component(name_of(answered_components[index]));
    const std::size_t prefix = name.starts_with(component + ':') ? component.size() + 1 : 0;
    const std::optional<std::size_t> aspect = representation_named(name.substr(prefix));
    if (aspect) losses.aspects[index].set(*aspect);
    if (name == component) losses.optional[index] = true;
    understood = understood || aspect || name == component;
  }
  return understood;
}

}  // namespace

Result<Losses> Losses::declared(const std::vector<std::string>& names) {
  Losses losses;
  for (const std::string& name : names) {
    if (declare_loss(losses, name)) continue;
    return Error(ErrorCode::invalid_argument, 0, Component::none,
                 "\"loses\" has \"" + printable(name) +
                     "\"; expected empty, brackets, decoding, case or spelling, a component, or "
                     "both as in \"host:case\"");
  }
  return losses;
}

std::vector<Symptom> judge(const Request& request, const Answer& expected, const Answer& actual,
                           const Losses& losses) {
  if (expected.ok != actual.ok) {
    return {{expected.ok ? Kind::refused_valid : Kind::accepted_invalid}};
  }
  if (!expected.ok) return {};
  std::vector<Symptom> symptoms = request.op == Op::parse
                                      ? judge_components(expected, actual, losses)
                                      : judge_output(request, expected, actual);
  std::sort(symptoms.begin(), symptoms.end());
  return symptoms;
}

}  // namespace urigram::testing

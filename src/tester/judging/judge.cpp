#include "tester/judging/judge.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>
#include <urigram/display.hpp>
#include <urigram/parse.hpp>
#include <urigram/resolve.hpp>

#include "tester/judging/components.hpp"

namespace urigram::testing {
namespace {

Kind kind_of_wrong(Component component) {
  return component == Component::host ? Kind::different_host : Kind::wrong_result;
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
Aspect direction(const ComponentText& expected, const ComponentText& actual) {
  if (!expected || !actual) return actual ? Aspect::longer : Aspect::shorter;
  const auto dots = [](const ComponentText& part) {
    return std::count(part->begin(), part->end(), '.');
  };
  if (dots(actual) > dots(expected)) return Aspect::dots_kept;
  return actual->size() < expected->size() ? Aspect::shorter : Aspect::longer;
}

std::optional<Symptom> judge_output_part(Op op, Component component, const ComponentText& expected,
                                         const ComponentText& actual, const Losses& losses) {
  const auto index = static_cast<std::size_t>(component);
  if (expected == actual || (losses.optional[index] && actual.value_or("").empty())) return {};
  // In a whole reference, brackets and reserved characters carry meaning, whatever is declared.
  const bool keeps_delimiters =
      count_reserved(expected.value_or("")) == count_reserved(actual.value_or(""));
  if (keeps_delimiters && !difference(component, expected, actual, losses.aspects[index]))
    return {};
  const Aspect aspect = *difference(component, expected, actual, {});
  if (aspect == Aspect::none || aspect == Aspect::empty) {
    return {{kind_of_wrong(component), component, direction(expected, actual)}};
  }
  // Only `resolve` may respell harmlessly, since the spelling is what the other ops are asked for.
  const bool harmless = op == Op::resolve && (aspect == Aspect::spelling || keeps_delimiters);
  return {{harmless ? Kind::representation : Kind::wrong_result, component, aspect}};
}

std::vector<Symptom> differences(const Request& request, const Answer& expected,
                                 const Answer& actual, const Losses& losses) {
  if (expected.ok != actual.ok) {
    return {{expected.ok ? Kind::refused_valid : Kind::accepted_invalid}};
  }
  if (!expected.ok || (request.op == Op::parse && losses.only_validates)) return {};
  if (request.op == Op::parse) return judge_components(expected, actual, losses);
  if (expected.output == actual.output) return {};
  if (matches({.request = request, .expect = expected}, actual)) return {};
  const ComponentText right = text_in(expected.output);
  const ComponentText given = text_in(actual.output);
  const bool is_reference = request.op != Op::decode && !request.to.starts_with("sri");
  if (!right || !given || !is_reference) return {{Kind::wrong_result}};

  const Components right_parts = split_components(*right);
  const Components given_parts = split_components(*given);
  std::vector<Symptom> symptoms;
  for (const Component part : answered_components) {
    const auto symptom =
        judge_output_part(request.op, part, right_parts[part], given_parts[part], losses);
    if (symptom) symptoms.push_back(*symptom);
  }
  return symptoms;
}

bool is_past(const Limits& limits, const std::string& reference) {
  if (limits.length && reference.size() > *limits.length) return true;
  const Components parts = split_components(reference);
  if (limits.host_length && parts[Component::host].value_or("").size() > *limits.host_length) {
    return true;
  }
  const std::string port = parts[Component::port].value_or("");
  std::size_t number = 0;
  const std::errc error = std::from_chars(port.data(), port.data() + port.size(), number).ec;
  return limits.port && (error == std::errc::result_out_of_range || number > *limits.port);
}

bool is_past(const Limits& limits, const Request& request, const Answer& expected) {
  return is_past(limits, request.input) || is_past(limits, request.base) ||
         is_past(limits, request.other) || is_past(limits, text_in(expected.output).value_or(""));
}

/// The request as a parser may see it that declares a loss in this component. It takes `?` for no
/// query, say, and so keeps the base's.
Request as_perceived(Request request, Component component, const Losses& losses) {
  const auto index = static_cast<std::size_t>(component);
  const bool is_lost = losses.optional[index] && component != Component::path;
  if (!is_lost && !losses.aspects[index][static_cast<std::size_t>(Aspect::empty)]) return request;
  for (std::string* operand : {&request.input, &request.base, &request.other}) {
    Components parts = split_components(*operand);
    if (is_lost && parts[component]) parts[component] = "";
    drop_if_empty(parts, component);
    *operand = join_components(parts);
  }
  return request;
}

bool resolve_alike(std::string_view a, std::string_view b) {
  const Result<View> left = parse(a, Rule::irelative_ref);
  const Result<View> right = parse(b, Rule::irelative_ref);
  if (!left || !right) return false;
  const View base = *parse("s://h/1/2/3/4/5/6/7/8/9", Rule::uri);
  return resolve(base, *left)->str() == resolve(base, *right)->str();
}

/// Some choices have too many answers to list, such as which of the unseen characters to decode.
Choice unlisted_choice(const Request& request, const Symptom& symptom, const Answer& expected,
                       const Answer& actual) {
  if (symptom.component == Component::none || (request.op != Op::normalize && request.to != "iri"))
    return Choice::none;
  if (request.level == "scheme" && symptom.aspect == Aspect::spelling) {
    return Choice::scheme_normal_form;
  }
  const auto part_of = [&](const Answer& answer) {
    return split_components(*text_in(answer.output))[symptom.component];
  };
  const ComponentText right = part_of(expected);
  const ComponentText given = part_of(actual);
  if (!right || !given) return Choice::none;
  const bool is_iri = request.rule.starts_with('i') || request.to == "iri" || !parse(request.input);
  if (is_iri && with_unseen_decoded(*right) == with_unseen_decoded(*given)) {
    return Choice::unseen_characters;
  }
  const bool is_path = request.op == Op::normalize && symptom.component == Component::path;
  return is_path && resolve_alike(*text_in(expected.output), *text_in(actual.output))
             ? Choice::dot_segments
             : Choice::none;
}

/// A component that is as a permitted answer has it shows a choice, whatever is wrong elsewhere.
void mark_choices(const Request& request, const Answer& expected, const Answer& actual,
                  const Losses& losses, std::vector<Symptom>& symptoms) {
  for (const auto& [choice, answer] : alternatives_to(request, expected)) {
    if (answer.ok != actual.ok) continue;
    const std::vector<Symptom> left = differences(request, answer, actual, losses);
    bool is_taken = false;
    for (Symptom& symptom : symptoms) {
      if (symptom.choice != Choice::none) continue;
      const auto remainder = std::find_if(left.begin(), left.end(), [&](const Symptom& each) {
        return each.component == symptom.component && (is_fault(each) || !is_fault(symptom));
      });
      if (remainder == left.end()) {
        symptom.choice = choice;
        is_taken = true;
      } else if (is_taken) {
        // Measured from the answer that was chosen, the fault is the same as without the choice.
        symptom = *remainder;
      }
    }
  }
  for (Symptom& symptom : symptoms) {
    if (symptom.choice != Choice::none) continue;
    symptom.choice = unlisted_choice(request, symptom, expected, actual);
  }
}

auto weight_of(const std::vector<Symptom>& symptoms) {
  return std::pair(std::count_if(symptoms.begin(), symptoms.end(), is_fault), symptoms.size());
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

Result<Losses> Losses::declared(const Greeting& greeting) {
  Losses losses{.only_validates = !greeting.components, .limits = greeting.limits};
  for (const std::string& name : greeting.loses) {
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
  std::vector<Symptom> symptoms = differences(request, expected, actual, losses);
  if (symptoms.empty()) return symptoms;
  if (!actual.ok && losses.limits != Limits{} && is_past(losses.limits, request, expected))
    return {};
  if (request.op != Op::parse) mark_choices(request, expected, actual, losses, symptoms);
  if (request.op != Op::parse && request.op <= Op::equal && expected.ok && actual.ok) {
    for (const Component component : answered_components) {
      if (component == Component::scheme || symptoms.empty()) continue;
      const Request perceived = as_perceived(request, component, losses);
      if (perceived == request) continue;
      std::vector<Symptom> others = judge(perceived, expectation(perceived), actual, losses);
      if (weight_of(others) < weight_of(symptoms)) symptoms = std::move(others);
    }
  }
  std::sort(symptoms.begin(), symptoms.end(), [](const Symptom& a, const Symptom& b) {
    return std::tie(a.choice, a) < std::tie(b.choice, b);
  });
  return symptoms;
}

}  // namespace urigram::testing

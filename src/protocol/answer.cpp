#include <urigram/compare.hpp>
#include <urigram/convert.hpp>
#include <urigram/display.hpp>
#include <urigram/generic_conversion.hpp>
#include <urigram/percent.hpp>
#include <urigram/repair.hpp>
#include <urigram/resolve.hpp>
#include <urigram/testing/protocol.hpp>

#include "protocol/answer.hpp"
#include "protocol/json_writer.hpp"
#include "protocol/named_rules.hpp"
#include "protocol/variables.hpp"
#include "text/ascii.hpp"
#include "text/wording.hpp"

namespace urigram::testing {
namespace {

/// The names in a request, looked up.
struct Names {
  std::optional<Rule> rule;
  std::optional<Level> level;
  std::optional<Component> component;
  std::optional<Form> to;
  std::optional<Form> from;
  std::optional<Percent> percent;
  /// The first that is not known, or that the operation needs and lacks.
  std::optional<Error> error;

  explicit Names(const Request& request) {
    look_up("rule", request.rule, rule_named, rule);
    look_up("level", request.level, level_named, level);
    look_up("component", request.component, component_named, component, request.op == Op::set);
    look_up("to", request.to, form_named, to, request.op == Op::convert);
    look_up("from", request.from, form_named, from);
    look_up("percent", request.percent, percent_named, percent);
  }

  template <class Named, class Enum>
  void look_up(std::string_view key, std::string_view name, Named named, std::optional<Enum>& value,
               bool required = false) {
    if (name.empty() && !required) return;
    value = named(name);
    if (value || error) return;
    error.emplace(ErrorCode::invalid_argument, 0, Component::none,
                  '"' + std::string(key) + "\" cannot be '" + printable(name) + "'");
  }
};

Answer output_answer(std::string_view text) { return {.ok = true, .output = std::string(text)}; }
Answer output_answer(const View& reference) { return output_answer(reference.str()); }

template <class Output>
Result<Answer> output_answer(const Result<Output>& result) {
  if (!result) return result.error();
  return output_answer(*result);
}

Answer components_answer(const View& view) {
  Answer answer;
  set_expectation(view, answer);
  return answer;
}

/// The offset of an error is in `input` unless the message says otherwise.
Error error_in(std::string_view key, const Error& error) {
  return {error.code, error.offset, error.component, std::string(key) + ": " + error.message()};
}

Result<Answer> answer_with_base(const Request& request, const View& input) {
  const Result<View> base = parse_under(request.base, std::nullopt);
  if (!base) return error_in("base", base.error());
  return output_answer(request.op == Op::resolve ? resolve(*base, input)
                                                 : relativize(*base, input));
}

Result<Answer> answer_normalize(const Names& names, const View& input) {
  const Schemes schemes;
  Reference normal;
  normalize_under(input, names.rule, {names.level.value_or(Level::syntax), schemes}, normal);
  return output_answer(normal);
}

Result<Answer> answer_equal(const Request& request, const Names& names, const View& input) {
  const Result<View> other = parse_under(request.other, names.rule);
  if (!other) return error_in("other", other.error());
  const Schemes schemes;
  return Answer{
      .ok = true,
      .output = equivalent(input, *other, {names.level.value_or(Level::syntax), schemes})};
}

Result<Answer> answer_set(const Request& request, Component component, const View& input) {
  Reference edited(input);
  if (!request.value) {
    edited.remove(component);
  } else if (const Status status = edited.set(component, *request.value); !status) {
    return error_in("value", status.error());
  }
  // A parser of URIs must be able to answer, so a new host beyond ASCII is escaped like the rest.
  if (is_ascii(input.str())) edited = *to_generic_uri(edited);
  return output_answer(edited);
}

Result<Answer> answer_convert(const Request& request, const Names& names) {
  const auto converted = convert(request.input, *names.to,
                                 {.from = names.from,
                                  .generic = request.generic,
                                  .nfc = request.nfc,
                                  .percent = names.percent.value_or(Percent::escaped)});
  if (converted) return output_answer(*converted);
  const ConvertError& error = converted.error();
  if (error.line == 0) return Error(error);
  return error_in("line " + std::to_string(error.line) + ", column " + std::to_string(error.column),
                  error);
}

Result<Answer> answer_expand(const Request& request) {
  const Result<UriTemplate> parsed = UriTemplate::parse(request.input);
  if (!parsed) return parsed.error();
  std::string expansion;
  const Status status = parsed->expand(template_variables(request.variables), expansion);
  if (!status) return status.error();
  return Answer{.ok = true, .output = std::move(expansion)};
}

const NamedRule* named_rule_of(const Request& request) {
  return request.op == Op::parse ? find_named_rule(request.rule) : nullptr;
}

Answer refusal(const Error& error) { return {.error = error.message(), .offset = error.offset}; }

Result<Answer> answer_or_error(const Request& request) {
  if (request.op == Op::expand) return answer_expand(request);
  if (const NamedRule* rule = named_rule_of(request)) {
    const Status status = rule->check(request.input);
    if (!status) return status.error();
    if (rule->components != nullptr) return components_answer(*rule->components(request.input));
    return Answer{.ok = true};
  }
  const Names names(request);
  if (names.error) return *names.error;
  if (request.op == Op::decode) return output_answer(percent_decode(request.input));
  if (request.op == Op::convert) return answer_convert(request, names);
  if (request.op == Op::repair) {
    return output_answer(repair(request.input, names.rule.value_or(Rule::iri_reference)));
  }

  const Result<View> input = parse_under(request.input, names.rule);
  if (!input) return input.error();
  switch (request.op) {
    case Op::resolve:
    case Op::relativize: return answer_with_base(request, *input);
    case Op::normalize: return answer_normalize(names, *input);
    case Op::equal: return answer_equal(request, names, *input);
    case Op::set: return answer_set(request, *names.component, *input);
    default: return components_answer(*input);
  }
}

}  // namespace

Greeting greeting() {
  Greeting own{.name = "urigram", .version = URIGRAM_VERSION, .ops{all_ops.begin(), all_ops.end()}};
  for (const Rule rule : all_rules) own.rules.push_back(protocol_name(rule));
  return own;
}

Answer answer(const Request& request) {
  Result<Answer> result = answer_or_error(request);
  if (result) return *std::move(result);
  return refusal(result.error());
}

void write_answer(const Request& request, std::string& out) {
  if (request.op != Op::parse) return write_line(answer(request), out);
  const Names names(request);
  if (names.error) return write_line(answer(request), out);
  const Result<View> view = parse_under(request.input, names.rule);
  if (!view) return write_line(refusal(view.error()), out);
  JsonWriter json(out);
  json.begin_object().key("ok").boolean(true);
  write_components(json, *view, printable_prefix(request.input) == request.input.size());
  json.end_object();
  out += '\n';
}

void set_expectation(const Result<View>& parsed, Answer& answer) {
  answer.ok = parsed.has_value();
  answer.offset = parsed ? std::nullopt : std::optional(parsed.error().offset);
  for (const Component part : answered_components) {
    Value& value = answer[part];
    const View::OptionalText text = parsed ? parsed->get(part) : std::nullopt;
    if (!text) {
      parsed ? value = nullptr : value = std::monostate();
    } else if (auto* earlier = std::get_if<std::string>(&value)) {
      earlier->assign(*text);
    } else {
      value.emplace<std::string>(*text);
    }
  }
}

Answer expectation(const Request& request) {
  Result<Answer> result = answer_or_error(request);
  if (result) return *std::move(result);
  const NamedRule* rule = named_rule_of(request);
  if (rule != nullptr && !rule->beyond_grammar.empty()) return {};
  return request.op == Op::parse ? Answer{.offset = result.error().offset} : Answer{};
}

}  // namespace urigram::testing

#include "tester/judging/subject.hpp"

#include <algorithm>
#include <tuple>

namespace urigram::testing {
namespace {

/// A list that is left out allows everything, and so does a name that is.
bool allows(const std::vector<std::string>& list, const std::string& name) {
  return list.empty() || name.empty() || std::find(list.begin(), list.end(), name) != list.end();
}

bool needs_iris(const Request& request) {
  const auto is_iri = [](const std::string& text) { return is_iri_rule(reference_rule_for(text)); };
  if (const std::optional<Rule> rule = rule_named(request.rule)) return is_iri_rule(*rule);
  return is_iri(request.input) || is_iri(request.base) || is_iri(request.other);
}

}  // namespace

std::vector<Symptom> symptoms_of(const Request& request, const Reply& reply, const Losses& losses) {
  if (reply.breakdown) return {{*reply.breakdown}};
  return judge(request, expectation(request), reply.answer, losses);
}

bool claims_another_standard(const Greeting& greeting) {
  const auto names = [&](std::string_view rfc) {
    return greeting.standard.find(rfc) != std::string::npos;
  };
  return !greeting.standard.empty() && !names("3986") && !names("3987");
}

std::vector<Rule> rules_of(const Greeting& greeting) {
  std::vector<Rule> rules;
  for (const std::string& name : greeting.rules) {
    if (const std::optional<Rule> rule = rule_named(name)) rules.push_back(*rule);
  }
  if (rules.empty()) rules.push_back(Rule::uri_reference);
  return rules;
}

bool supports(const Greeting& greeting, const Request& request) {
  if (std::count(greeting.ops.begin(), greeting.ops.end(), request.op) == 0) return false;
  // Vectors may be for any rule of any grammar, but a greeting names only the start rules.
  if (!request.rule.empty() && !rule_named(request.rule)) return false;
  if (request.op == Op::convert) {
    return allows(greeting.forms, request.to) && allows(greeting.forms, request.from);
  }
  if (request.op == Op::decode) return true;
  const std::vector<Rule> rules = rules_of(greeting);
  if (request.op == Op::parse) {
    const Rule rule = rule_named(request.rule).value_or(reference_rule_for(request.input));
    return std::count(rules.begin(), rules.end(), rule) != 0;
  }
  return allows(greeting.levels, request.level) &&
         (!needs_iris(request) || std::any_of(rules.begin(), rules.end(), is_iri_rule));
}

Request parse_request(const Greeting& greeting, std::string input) {
  const Rule natural = reference_rule_for(input);
  const auto unsuitability = [natural](Rule rule) {
    const bool is_reference = rule == Rule::uri_reference || rule == Rule::iri_reference;
    return std::tuple(!is_reference, is_iri_rule(rule) != is_iri_rule(natural), rule);
  };
  const std::vector<Rule> rules = rules_of(greeting);
  const Rule rule = *std::min_element(rules.begin(), rules.end(), [&](Rule a, Rule b) {
    return unsuitability(a) < unsuitability(b);
  });
  return {.input = std::move(input), .rule = protocol_name(rule)};
}

}  // namespace urigram::testing

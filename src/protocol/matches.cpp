#include <algorithm>
#include <urigram/resolve.hpp>
#include <urigram/testing/protocol.hpp>

#include "protocol/answer.hpp"
#include "protocol/json_reader.hpp"

namespace urigram::testing {
namespace {

bool meets(const Value& expected, const Value& given) {
  return std::holds_alternative<std::monostate>(expected) || expected == given;
}

std::optional<std::string> target_of(std::string_view base_text, std::string_view text) {
  const Result<View> base = parse_under(base_text, std::nullopt);
  const Result<View> reference = parse_under(text, std::nullopt);
  if (!base || !reference) return std::nullopt;
  const Result<Reference> target = resolve(*base, *reference);
  return target ? std::optional(std::string(target->str())) : std::nullopt;
}

bool meets_output(const Request& request, const Value& expected, const Value& given) {
  if (meets(expected, given)) return true;
  const auto* expected_text = std::get_if<std::string>(&expected);
  const auto* given_text = std::get_if<std::string>(&given);
  if (expected_text == nullptr || given_text == nullptr) return false;
  if (request.op == Op::relativize) {
    const std::optional<std::string> target = target_of(request.base, *given_text);
    return target && target == target_of(request.base, *expected_text);
  }
  return request.to == "sri-json" && is_same_json(*expected_text, *given_text);
}

}  // namespace

bool matches(const Vector& vector, const Answer& answer) {
  const auto is_met = [&](const Answer& expected) {
    return expected.ok == answer.ok &&
           (!expected.offset || !answer.offset || expected.offset == answer.offset) &&
           std::equal(expected.components.begin(), expected.components.end(),
                      answer.components.begin(), meets) &&
           meets_output(vector.request, expected.output, answer.output);
  };
  return is_met(vector.expect) ||
         std::any_of(vector.permitted.begin(), vector.permitted.end(),
                     [&](const Permitted& other) { return is_met(other.answer); });
}

}  // namespace urigram::testing

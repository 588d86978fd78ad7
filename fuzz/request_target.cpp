// Request targets and the Host header against the oracle, on every kernel.

#include <string>

#include "compiler/standard.hpp"
#include "fuzz/support/law.hpp"
#include "fuzz/support/target_laws.hpp"
#include "tests/oracle/plain_matcher.hpp"

namespace {

using namespace urigram;
using fuzz::require;

const compiler::Grammar& grammar() {
  static const compiler::Grammar rules = compiler::built_in_grammar_with("request-target").value();
  return rules;
}

compiler::RuleId rule(std::string_view name) { return grammar().find(name).value(); }

/// `parsed` is a request target or a Host field, and `start` its rule.
template <class Parsed>
void compare_with_oracle(const Result<Parsed, ParseError>& parsed, std::string_view start,
                         std::string_view text) {
  static const oracle::PlainMatcher matcher(
      grammar(), {rule("host"), rule("port"), rule("absolute-path"), rule("query")});
  const std::optional<compiler::Match> match = matcher.match(rule(start), text);
  if (!match) return;
  require(match->matched == parsed.has_value(), "the verdict is the oracle's");
  if (!parsed) return require(parsed.error().offset == match->offset, "the offset is the oracle's");
  const auto captured = [&](std::string_view name) -> View::OptionalText {
    for (const compiler::Capture& it : match->captures) {
      if (it.rule == rule(name)) return text.substr(it.begin, it.end - it.begin);
    }
    return std::nullopt;
  };
  require(parsed->host() == captured("host") && parsed->port() == captured("port"),
          "the host and port are the oracle's");
  if constexpr (std::is_same_v<Parsed, RequestTarget>) {
    require(parsed->query() == captured("query") &&
                parsed->path() == captured("absolute-path").value_or(parsed->path()),
            "the path and query are the oracle's");
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text = fuzz::as_text(data, size);
  for (const TargetForm form : all_target_forms) {
    const char* const law = fuzz::broken_law_of_targets(text, form);
    require(law == nullptr, law);
    compare_with_oracle(parse_target(text, form), name_of(form), text);
  }
  compare_with_oracle(parse_host_field(text), "host-field", text);
  return 0;
}

#include "cli/options/syntax.hpp"

#include "protocol/named_rules.hpp"

namespace urigram::cli {

Option Syntax::rule_option() {
  return {"--rule", "RULE",
          "The rule to meet, by default URI-reference for ASCII and IRI-reference for the rest",
          into(rule_, rule_named), names_of(all_rules)};
}

Option Syntax::any_rule_option() {
  Option option = rule_option();
  option.help =
      "Any rule of the two RFCs or of --grammar. The default is URI-reference for ASCII and "
      "IRI-reference for the rest; the main ones are";
  option.store = [this](const std::string& name) {
    rule_name_ = name;
    rule_ = rule_named(name);
  };
  for (const auto& rule : testing::named_rules) option.choices.emplace_back(rule.name);
  option.accepts_others = true;
  return option;
}

Option Syntax::bidi_option() {
  return {"--allow-bidi", "",
          "Accept bidirectional formatting characters, which RFC 3987 forbids but not by grammar",
          [this](const std::string&) { bidi_ = Bidi::allow; }};
}

void Syntax::reject(const Input& input, Reporter& reporter) const {
  reporter.reject(input, testing::parse_under(input.text, rule_, bidi_).error());
}

void Syntax::with_uri_of(const Input& sri, Reporter& reporter,
                         const std::function<void(const View&)>& job) {
  const auto uri = convert(sri.text, Form::uri);
  if (!uri) return reporter.reject(sri, uri.error());
  job(*parse(*uri));
}

}  // namespace urigram::cli

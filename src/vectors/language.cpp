#include <algorithm>
#include <array>
#include <urigram/display.hpp>
#include <urigram/testing/language.hpp>
#include <utility>

#include "automaton/refusal.hpp"
#include "compiler/load/load.hpp"
#include "compiler/standard.hpp"
#include "text/ascii.hpp"
#include "vectors/model/model.hpp"

namespace urigram::testing {
namespace {

using compiler::Grammar;
using compiler::RuleId;
using SharedModel = std::shared_ptr<const vectors::Model>;

Result<SharedModel> model_of(Grammar grammar, RuleId start, std::optional<Rule> parsed_as = {},
                             const NamedRule* named_rule = nullptr) {
  auto graph = vectors::Graph::of(grammar, start);
  if (!graph) return vectors::error_from(graph.error());
  return std::make_shared<const vectors::Model>(std::move(grammar), start, *std::move(graph),
                                                parsed_as, named_rule);
}

const SharedModel& standard_model(Rule rule) {
  static const std::array<vectors::Lazy<SharedModel>, all_rules.size()> models;
  return models[static_cast<std::size_t>(rule)].get([rule] {
    const Grammar& grammar = compiler::standard_grammar(Bidi::refuse);
    return *model_of(grammar, grammar.find(name_of(rule)).value(), rule);
  });
}

Error no_verdict(const vectors::Model& model) {
  return {ErrorCode::too_deep, 0, Component::none,
          "no verdict: " + model.name_of(model.start()) +
              " can read this input in too many ways, or needs too much memory for it"};
}

Error refusal_at(const vectors::Model& model, std::string_view text, std::size_t offset) {
  const auto expectation = model.parser().expectation_after(text.substr(0, offset));
  if (!expectation) return no_verdict(model);
  Expected expected{.may_end = expectation->symbols[compiler::end_of_text]};
  for (compiler::Symbol byte = 0; byte < compiler::end_of_text; ++byte) {
    if (!expectation->symbols[byte]) continue;
    expected.add(static_cast<unsigned char>(byte), !expectation->inside[byte]);
  }
  const compiler::Definition& rule = model.grammar()[expectation->rule];
  return refusal(text, offset, rule.name, rule.citation, expected,
                 model.grammar().encoding == compiler::Encoding::utf8);
}

}  // namespace

std::string_view name_of(Encoding encoding) noexcept {
  return encoding == Encoding::utf8 ? "utf-8" : "octets";
}

std::optional<Encoding> encoding_named(std::string_view name) noexcept {
  for (const Encoding encoding : all_encodings) {
    if (ascii::equal_ignoring_case(name, name_of(encoding))) return encoding;
  }
  return std::nullopt;
}

Language::Language(SharedModel model) noexcept : model_(std::move(model)) {}
Language::Language(Rule rule) : model_(standard_model(rule)) {}

Result<Language> Language::named(std::string_view rule) {
  if (const std::optional<Rule> known = rule_named(rule)) return Language(*known);
  std::optional<Grammar> grammar = compiler::built_in_grammar_with(rule);
  if (!grammar) {
    std::string message = "'" + printable(rule) +
                          "' is not a rule of RFC 3986 or RFC 3987, as URI, URI-reference, IRI, " +
                          "IRI-reference and IPv6address are, nor one of";
    for (const NamedRule& named : named_rules) message += " " + std::string(named.name) + ",";
    message.pop_back();
    return Error(ErrorCode::invalid_argument, 0, Component::none, std::move(message));
  }
  const RuleId start = grammar->find(rule).value();
  grammar->encoding = compiler::likely_encoding(*grammar, {start});
  return Language(*model_of(*std::move(grammar), start, std::nullopt, find_named_rule(rule)));
}

Result<Language> Language::from_abnf(std::string_view abnf, const AbnfOptions& options) {
  return from_files({{options.file, std::string(abnf)}}, options);
}

Result<Language> Language::from_files(const std::vector<GrammarFile>& files,
                                      const AbnfOptions& options) {
  if (files.empty())
    return Error(ErrorCode::invalid_argument, 0, Component::none, "a grammar needs a file");
  std::vector<compiler::GrammarText> texts;
  texts.reserve(files.size());
  for (const GrammarFile& file : files) texts.push_back({file.name, file.text});
  auto loaded = compiler::load_grammar(texts, options.rule, compiler::standard_grammar());
  if (!loaded) return vectors::error_from(loaded.error());
  if (options.encoding) {
    loaded->grammar.encoding =
        options.encoding == Encoding::utf8 ? compiler::Encoding::utf8 : compiler::Encoding::octets;
  }
  const Result<SharedModel> model = model_of(std::move(loaded->grammar), loaded->start);
  if (!model) return model.error();
  Language language(*model);
  for (const std::string& note : loaded->notes) language.notes_.push_back(printable(note));
  return language;
}

const std::string& Language::name() const noexcept { return model_->name_of(model_->start()); }

Status Language::check(std::string_view text) const {
  if (const NamedRule* rule = model_->named_rule()) return rule->check(text);
  const std::optional<compiler::Match> match = model_->parser().check(text);
  if (!match) return no_verdict(*model_);
  if (!match->matched) return refusal_at(*model_, text, match->offset);
  return {};
}

Result<std::vector<RuleMatch>> Language::parse(std::string_view text) const {
  if (const NamedRule* rule = model_->named_rule()) {
    if (const Status status = rule->check(text); !status) return status.error();
  }
  const std::optional<compiler::Match> match =
      (chosen_parser_ ? *chosen_parser_ : model_->tree_parser()).parse(text);
  if (!match) return no_verdict(*model_);
  if (!match->matched) return refusal_at(*model_, text, match->offset);
  std::vector<RuleMatch> matches;
  matches.reserve(match->captures.size());
  for (const auto& [rule, depth, begin, end] : match->captures) {
    matches.push_back({model_->name_of(rule), text.substr(begin, end - begin), begin, depth});
  }
  return matches;
}

Result<Language> Language::capturing(const std::vector<std::string>& rules) const {
  const Grammar& grammar = model_->grammar();
  std::vector<bool> is_used = compiler::rules_used_by(grammar, model_->start());
  is_used[model_->start()] = true;
  std::vector<RuleId> watched;
  for (const std::string& wanted : rules) {
    const std::size_t before = watched.size();
    // Rules of several documents may have the same name.
    for (RuleId rule = 0; rule < grammar.size(); ++rule) {
      if (is_used[rule] && ascii::equal_ignoring_case(grammar[rule].name, wanted)) {
        watched.push_back(rule);
      }
    }
    if (watched.size() == before) {
      return Error(ErrorCode::invalid_argument, 0, Component::none,
                   name() + " uses no rule named '" + printable(wanted) + "'");
    }
  }
  Language chosen = *this;
  chosen.chosen_parser_ = std::make_shared<compiler::Parser>(grammar, model_->start(), watched);
  return chosen;
}

}  // namespace urigram::testing

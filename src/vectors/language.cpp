#include <algorithm>
#include <array>
#include <urigram/display.hpp>
#include <urigram/testing/language.hpp>
#include <utility>

#include "compiler/load/load.hpp"
#include "compiler/standard.hpp"
#include "text/ascii.hpp"
#include "vectors/model/model.hpp"
#include "vectors/model/refusal.hpp"

namespace urigram::testing {
namespace {

using compiler::Grammar;
using compiler::RuleId;
using SharedModel = std::shared_ptr<const vectors::Model>;

Result<SharedModel> model_of(Grammar grammar, RuleId start, std::optional<Rule> parsed_as = {}) {
  auto graph = vectors::Graph::of(grammar, start);
  if (!graph) return vectors::error_from(graph.error());
  return std::make_shared<const vectors::Model>(std::move(grammar), start, *std::move(graph),
                                                parsed_as);
}

const SharedModel& standard_model(Rule rule) {
  static const std::array<vectors::Lazy<SharedModel>, all_rules.size()> models;
  return models[static_cast<std::size_t>(rule)].get([rule] {
    const Grammar& grammar = compiler::standard_grammar(Bidi::refuse);
    return *model_of(grammar, grammar.find(name_of(rule)).value(), rule);
  });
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
  Grammar grammar = compiler::standard_grammar(Bidi::refuse);
  const std::optional<RuleId> start = grammar.find(rule);
  if (!start) {
    return Error(ErrorCode::invalid_argument, 0, Component::none,
                 "'" + printable(rule) + "' is not a rule of RFC 3986 or RFC 3987, as " +
                     "URI, URI-reference, IRI, IRI-reference and IPv6address are");
  }
  grammar.encoding = compiler::likely_encoding(grammar, {*start});
  return Language(*model_of(std::move(grammar), *start));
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
  const std::optional<compiler::Match> match = model_->match(text);
  if (!match) {
    return Error(ErrorCode::too_deep, 0, Component::none,
                 "no verdict: under " + name() + ", which has no automaton, the input nests too " +
                     "deep or can be read in too many ways");
  }
  if (match->matched) return {};
  return vectors::refusal(*model_, text, match->offset);
}

}  // namespace urigram::testing

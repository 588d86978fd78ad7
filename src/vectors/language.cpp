#include <algorithm>
#include <array>
#include <urigram/display.hpp>
#include <urigram/testing/language.hpp>
#include <utility>

#include "compiler/read/abnf.hpp"
#include "compiler/standard.hpp"
#include "text/ascii.hpp"
#include "vectors/model/model.hpp"
#include "vectors/model/refusal.hpp"

namespace urigram::testing {
namespace {

using compiler::Grammar;
using compiler::RuleId;
using SharedModel = std::shared_ptr<const vectors::Model>;

constexpr std::size_t max_abnf_size = std::size_t{1} << 20U;
constexpr std::size_t max_abnf_rules = 5000;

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

Error grammar_error(const std::string& file, const std::string& cause) {
  return {ErrorCode::invalid_grammar, 0, Component::none, printable(file + ": " + cause)};
}

std::string some_names_from(const Grammar& grammar, RuleId first) {
  constexpr RuleId shown = 12;
  std::string names = grammar[first].name;
  for (RuleId rule = first + 1; rule < grammar.size(); ++rule) {
    if (rule == first + shown) return names + " and others";
    names += ", " + grammar[rule].name;
  }
  return names;
}

// HTTP's `obs-text = %x80-FF` means octets, and JSON's `%x5D-10FFFF` means characters.
compiler::Encoding likely_encoding(const Grammar& grammar, RuleId first_own, RuleId start) {
  const std::vector<bool> used = compiler::rules_used_by(grammar, start);
  char32_t greatest = 0;
  for (RuleId rule = 0; rule < grammar.size(); ++rule) {
    if (rule < first_own && rule != start && !used[rule]) continue;
    for_each_expression(grammar[rule].body, [&](const compiler::Expression& expression) {
      if (!expression.ranges.empty()) greatest = std::max(greatest, expression.ranges.back().last);
    });
  }
  return greatest > 0xFF ? compiler::Encoding::utf8 : compiler::Encoding::octets;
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
  grammar.encoding = likely_encoding(grammar, static_cast<RuleId>(grammar.size()), *start);
  return Language(*model_of(std::move(grammar), *start));
}

Result<Language> Language::from_abnf(std::string_view abnf, const AbnfOptions& options) {
  if (abnf.size() > max_abnf_size) return grammar_error(options.file, "it is larger than 1 MiB");
  const Grammar& base = compiler::standard_grammar();
  auto grammar = compiler::read_abnf(abnf, options.file, base);
  if (!grammar) return vectors::error_from(grammar.error());

  const auto first_own = static_cast<RuleId>(base.size());
  if (grammar->size() == first_own) return grammar_error(options.file, "it has no rules");
  if (grammar->size() - first_own > max_abnf_rules) {
    return grammar_error(options.file, "it has over " + std::to_string(max_abnf_rules) + " rules");
  }
  const std::optional<RuleId> start =
      options.rule.empty() ? first_own : grammar->find(options.rule);
  if (!start) {
    return grammar_error(options.file, "it has no rule '" + options.rule + "'; it has " +
                                           some_names_from(*grammar, first_own));
  }
  grammar->encoding = !options.encoding ? likely_encoding(*grammar, first_own, *start)
                      : options.encoding == Encoding::utf8 ? compiler::Encoding::utf8
                                                           : compiler::Encoding::octets;
  const Result<SharedModel> model = model_of(*std::move(grammar), *start);
  if (!model) return model.error();
  return Language(*model);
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

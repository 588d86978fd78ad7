#include "compiler/load/load.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "compiler/analysis/derivable.hpp"
#include "compiler/analysis/recursion.hpp"
#include "compiler/load/specification.hpp"
#include "compiler/read/abnf.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram::compiler {
namespace {

// RFC 8141 section 2 takes this from RFC 3986, but only that RFC's forerunner has it.
constexpr std::string_view forgotten_rules = "; RFC 2396 section 1.6\nalphanum = ALPHA / DIGIT";

GrammarError error_in(const std::string& file, const std::string& cause) {
  return {file, {.line = 0}, cause};
}

bool is_xml(std::string_view text) {
  text = utf8::without_byte_order_mark(text);
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  return first != std::string_view::npos && text[first] == '<';
}

Result<Source, GrammarError> read_source(const GrammarText& input,
                                         std::vector<Extraction>& extractions) {
  const auto& [file, text] = input;
  if (text.size() > max_specification_size) return error_in(file, "it is larger than 4 MiB");
  const auto rules_of = [&](const Specification& specification) {
    extractions.push_back({input.file});
    return extract_rules(specification, extractions.back());
  };
  if (is_xml(text)) {
    const auto specification = read_rfc_xml(text, file);
    if (!specification) return specification.error();
    return rules_of(*specification);
  }
  if (const auto specification = read_rfc_text(text)) return rules_of(*specification);
  auto statements = read_statements(text, file);
  if (!statements) return statements.error();
  return Source{.file = file, .statements = std::move(*statements)};
}

RuleId rule_that_uses_most(const Grammar& grammar, const std::vector<RuleId>& rules) {
  const std::vector<std::vector<RuleId>> uses = direct_uses(grammar);
  std::vector<std::ptrdiff_t> counts;
  for (const RuleId rule : rules) {
    std::vector<bool> is_reached(grammar.size());
    for (std::vector<RuleId> pending{rule}; !pending.empty();) {
      const RuleId next = pending.back();
      pending.pop_back();
      if (is_reached[next]) continue;
      is_reached[next] = true;
      pending.insert(pending.end(), uses[next].begin(), uses[next].end());
    }
    counts.push_back(std::ranges::count_if(rules, [&](RuleId other) { return is_reached[other]; }));
  }
  return rules[static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin())];
}

/// Those that start most like `wanted` come first.
std::string some_names_of(const Grammar& grammar, std::vector<RuleId> rules,
                          std::string_view wanted) {
  constexpr std::size_t shown = 12;
  std::ranges::stable_sort(rules, std::greater(), [&](RuleId rule) {
    return std::ranges::mismatch(wanted, grammar[rule].name, {}, ascii::to_lower, ascii::to_lower)
        .in1;
  });
  std::string names = grammar[rules[0]].name;
  for (std::size_t i = 1; i < std::min(rules.size(), shown); ++i)
    names += ", " + grammar[rules[i]].name;
  return rules.size() > shown ? names + " and others" : names;
}

/// An error if no text matches `start` because a rule always needs itself, as in `a = "(" a ")"`.
std::optional<GrammarError> endless_recursion(const Grammar& grammar, RuleId start) {
  const Derivable matches_something(grammar, Derivable::Text::any);
  if (matches_something(start)) return std::nullopt;
  std::vector<bool> is_open(grammar.size());
  for (const Expression* node = &grammar[start].body;;) {
    if (node->kind != Expression::Kind::reference) {
      const auto child = std::ranges::find_if_not(node->children, std::cref(matches_something));
      if (child == node->children.end()) return std::nullopt;
      node = &*child;
      continue;
    }
    const Definition& rule = grammar[node->rule];
    if (is_open[node->rule]) {
      return rule.error(grammar[start].name + " matches no text, since the recursion of " +
                        rule.name + " never ends; give it an alternative that does not recurse");
    }
    is_open[node->rule] = true;
    node = &rule.body;
  }
}

}  // namespace

Result<LoadedGrammar, GrammarError> load_grammar(std::span<const GrammarText> files,
                                                 const std::string& rule, const Grammar& base) {
  std::vector<Extraction> extractions;
  std::vector<Source> sources;
  std::vector<SourceKind> kinds;
  for (const GrammarText& file : files) {
    auto source = read_source(file, extractions);
    if (!source) return source.error();
    if (source->statements.empty()) return error_in(file.file, "it has no rules");
    kinds.push_back(source->kind);
    sources.push_back(std::move(*source));
  }
  if (!extractions.empty()) {
    sources.push_back(
        {"RFC 2396", SourceKind::specification, *read_statements(forgotten_rules, "RFC 2396")});
  }
  auto linked = link(std::move(sources), base);
  if (!linked) return linked.error();
  Grammar& grammar = linked->grammar;

  const std::string& first_file = files.front().file;
  // A file may do nothing but add alternatives to another's rules.
  linked->rules.resize(files.size());
  const auto rules = std::find_if(linked->rules.begin(), linked->rules.end(),
                                  [](const auto& each) { return !each.empty(); });
  if (rules == linked->rules.end()) return error_in(first_file, "it has no rules");
  const bool is_abnf =
      kinds[static_cast<std::size_t>(rules - linked->rules.begin())] == SourceKind::abnf;
  const std::optional<RuleId> start = !rule.empty() ? grammar.find(rule)
                                      : is_abnf     ? rules->front()
                                                    : rule_that_uses_most(grammar, *rules);
  if (!start) {
    return error_in(first_file, "it has no rule '" + rule + "'; it has " +
                                    some_names_of(grammar, *rules, rule));
  }
  const bool is_guessed = rule.empty() && !is_abnf;

  std::vector<bool> used = rules_used_by(grammar, *start);
  used[*start] = true;
  for (const Unbound& unbound : linked->unbound) {
    if (!used[unbound.rule]) continue;
    GrammarError error = unbound.error;
    if (is_guessed) error.cause += " (for " + grammar[*start].name + "; --rule picks another)";
    return error;
  }

  // A file of rules has one encoding throughout, but an RFC may describe both text and frames.
  std::vector<RuleId> telling{*start};
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    if (kinds[i] != SourceKind::abnf) continue;
    telling.insert(telling.end(), linked->rules[i].begin(), linked->rules[i].end());
  }
  grammar.encoding = likely_encoding(grammar, std::move(telling));
  if (std::optional<GrammarError> error = endless_recursion(grammar, *start)) return *error;

  std::set<std::string> needed;
  for (RuleId each = 0; each < grammar.size(); ++each) {
    if (used[each]) needed.insert(rule_key(grammar[each].name));
  }
  std::vector<std::string> notes;
  for (const Extraction& extraction : extractions) extraction.report(needed, notes);
  if (is_guessed) {
    notes.push_back(first_file + ": the rule is " + grammar[*start].name +
                    ", which uses most others");
  }
  return LoadedGrammar{std::move(grammar), *start, std::move(notes)};
}

Encoding likely_encoding(const Grammar& grammar, std::vector<RuleId> rules) {
  const std::vector<bool> used = rules_used_by(grammar, rules.front());
  for (RuleId rule = 0; rule < grammar.size(); ++rule) {
    if (used[rule]) rules.push_back(rule);
  }
  char32_t greatest = 0;
  for (const RuleId rule : rules) {
    for_each_expression(grammar[rule].body, [&](const Expression& expression) {
      if (!expression.ranges.empty()) greatest = std::max(greatest, expression.ranges.back().last);
    });
  }
  return greatest > 0xFF ? Encoding::utf8 : Encoding::octets;
}

}  // namespace urigram::compiler

#include "compiler/load/load.hpp"

#include <algorithm>
#include <utility>

#include "compiler/load/specification.hpp"
#include "compiler/read/abnf.hpp"
#include "text/utf8.hpp"

namespace urigram::compiler {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;
constexpr std::size_t max_abnf_size = mebibyte;
constexpr std::size_t max_specification_size = 4 * mebibyte;
constexpr std::size_t max_rules = 5000;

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
                                         std::vector<std::string>& notes) {
  const auto& [file, text] = input;
  if (text.size() > max_specification_size) return error_in(file, "it is larger than 4 MiB");
  if (is_xml(text)) {
    const auto specification = read_rfc_xml(text, file);
    if (!specification) return specification.error();
    return extract_rules(*specification, file, notes);
  }
  if (const auto specification = read_rfc_text(text))
    return extract_rules(*specification, file, notes);
  if (text.size() > max_abnf_size) return error_in(file, "it is larger than 1 MiB");
  auto statements = read_statements(text, file);
  if (!statements) return statements.error();
  return Source{.file = file, .statements = std::move(*statements)};
}

RuleId rule_that_uses_most(const Grammar& grammar, const std::vector<RuleId>& rules) {
  std::vector<std::ptrdiff_t> counts;
  for (const RuleId rule : rules) {
    const std::vector<bool> used = rules_used_by(grammar, rule);
    counts.push_back(std::count_if(rules.begin(), rules.end(),
                                   [&](RuleId other) { return other != rule && used[other]; }));
  }
  return rules[static_cast<std::size_t>(std::max_element(counts.begin(), counts.end()) -
                                        counts.begin())];
}

std::string some_names_of(const Grammar& grammar, const std::vector<RuleId>& rules) {
  constexpr std::size_t shown = 12;
  std::string names = grammar[rules[0]].name;
  for (std::size_t i = 1; i < std::min(rules.size(), shown); ++i)
    names += ", " + grammar[rules[i]].name;
  return rules.size() > shown ? names + " and others" : names;
}

}  // namespace

Result<LoadedGrammar, GrammarError> load_grammar(std::span<const GrammarText> files,
                                                 const std::string& rule, const Grammar& base) {
  std::vector<std::string> notes;
  std::vector<Source> sources;
  std::vector<SourceKind> kinds;
  for (const GrammarText& file : files) {
    auto source = read_source(file, notes);
    if (!source) return source.error();
    if (source->statements.empty()) return error_in(file.file, "it has no rules");
    kinds.push_back(source->kind);
    sources.push_back(std::move(*source));
  }
  if (!notes.empty()) {
    sources.push_back(
        {"RFC 2396", SourceKind::specification, *read_statements(forgotten_rules, "RFC 2396")});
  }
  auto linked = link(std::move(sources), base);
  if (!linked) return linked.error();
  Grammar& grammar = linked->grammar;

  const std::string& first_file = files.front().file;
  if (grammar.size() - base.size() > max_rules) {
    return error_in(first_file, "it has over " + std::to_string(max_rules) + " rules");
  }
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
    return error_in(first_file,
                    "it has no rule '" + rule + "'; it has " + some_names_of(grammar, *rules));
  }
  if (rule.empty() && !is_abnf) {
    notes.push_back(first_file + ": the rule is " + grammar[*start].name +
                    ", which uses most others");
  }

  const std::vector<bool> used = rules_used_by(grammar, *start);
  for (const Unbound& unbound : linked->unbound) {
    if (unbound.rule != *start && !used[unbound.rule]) continue;
    GrammarError error = unbound.error;
    if (rule.empty() && !is_abnf)
      error.cause += " (for " + grammar[*start].name + "; --rule picks another)";
    return error;
  }

  // A file of rules has one encoding throughout, but an RFC may describe both text and frames.
  std::vector<RuleId> telling{*start};
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    if (kinds[i] != SourceKind::abnf) continue;
    telling.insert(telling.end(), linked->rules[i].begin(), linked->rules[i].end());
  }
  grammar.encoding = likely_encoding(grammar, std::move(telling));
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

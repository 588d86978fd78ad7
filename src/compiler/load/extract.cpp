// Finds the rules among a specification's prose and examples.
//
// A rule starts at a line such as `name = ...`, and runs on through the lines that are indented
// further. What the ABNF parser then refuses is not a rule. Where a name is stated in several ways,
// the first statement that is tied to another rule wins, since examples stand alone.

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "compiler/load/specification.hpp"

namespace urigram::compiler {
namespace {

using Line = Specification::Line;
using LineKind = RfcLine::Kind;

struct Candidate {
  Statement statement;
  const Line* line;

  const std::string& name() const { return statement.definition.name; }
};

std::size_t indent_of(const Line& line) { return line.text.find_first_not_of(" \t"); }
bool is_gap(const Line& line) {
  return line.form.kind == LineKind::blank || line.form.kind == LineKind::page_break;
}
bool starts_rule(const Line& line) {
  return line.form.kind == LineKind::rule || line.form.kind == LineKind::older_rule;
}
bool starts_alternative(const Line& line) {
  return line.text[indent_of(line)] == '/' || line.text[indent_of(line)] == '|';
}

/// Reads the rule that starts `lines`, and drops the lines of its first paragraph.
Result<Statement, GrammarError> take_rule(std::span<const Line>& lines, const std::string& file) {
  // Each paragraph costs another parse of the rule.
  constexpr int max_paragraphs = 32;
  const std::span<const Line> all = lines;
  const auto continues = [&](std::size_t at) {
    return at < all.size() && !is_gap(all[at]) && !starts_rule(all[at]) &&
           (indent_of(all[at]) > indent_of(all[0]) || starts_alternative(all[at]));
  };
  std::optional<Result<Statement, GrammarError>> best;
  std::string text;
  std::size_t at = 0;
  for (int paragraph = 0; paragraph < max_paragraphs; ++paragraph) {
    do {
      text += all[at++].text + '\n';
    } while (continues(at));
    auto read = read_statements(text, file, SourceKind::specification, all[0].number);
    if (read || !best) lines = all.subspan(at);
    if (read) {
      best = std::move(read->front());
    } else if (!best) {
      best = read.error();
    }

    bool turns_page = false;
    for (; at < all.size() && is_gap(all[at]); ++at) {
      turns_page = turns_page || all[at].form.kind == LineKind::page_break;
      text += '\n';
    }
    // After a blank line, what follows a whole rule is more likely an indented example.
    if (!continues(at) || (read && !turns_page && !starts_alternative(all[at]))) break;
  }
  return *std::move(best);
}

/// For each candidate, whether it uses any other, or is used by another of its group.
template <class Group>
std::vector<bool> tied_candidates(const std::vector<Candidate>& candidates, Group group_of) {
  std::set<std::string> stated;
  std::set<std::pair<std::string, std::string>> used;
  for (const Candidate& each : candidates) stated.insert(rule_key(each.name()));
  std::vector<bool> is_tied(candidates.size());
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    for_each_expression(candidates[i].statement.definition.body, [&](const Expression& part) {
      if (part.kind != Expression::Kind::reference || !stated.contains(rule_key(part.text))) return;
      is_tied[i] = true;
      used.emplace(group_of(candidates[i]), rule_key(part.text));
    });
  }
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (used.contains({group_of(candidates[i]), rule_key(candidates[i].name())})) is_tied[i] = true;
  }
  return is_tied;
}

/// RFC 2397 writes its rules with `:=`, and RFC 6570 its examples. The grammar is in the notation
/// whose statements use each other.
LineKind notation_of_rules(const std::vector<Candidate>& candidates) {
  const auto is_older = [](const Candidate& each) {
    return each.line->form.kind == LineKind::older_rule;
  };
  const std::vector<bool> is_tied = tied_candidates(
      candidates, [&](const Candidate& each) { return std::string(is_older(each) ? ":=" : "="); });
  int lead_of_older = 0;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (is_tied[i]) lead_of_older += is_older(candidates[i]) ? 1 : -1;
  }
  return lead_of_older > 0 ? LineKind::older_rule : LineKind::rule;
}

void leave(const Line& line, Extraction::LeftOut& left) {
  left.names_and_lines.emplace_back(line.form.value, line.number);
}

}  // namespace

Result<Source, GrammarError> extract_rules(const Specification& specification,
                                           Extraction& extraction) {
  const std::string& file = extraction.file;
  Source source{
      .file = file, .kind = SourceKind::specification, .cited_rfcs = specification.cited_rfcs};

  std::vector<Candidate> candidates;
  std::size_t size = 0;
  for (std::span lines(specification.lines); !lines.empty();) {
    const Line& line = lines.front();
    if (!starts_rule(line)) {
      lines = lines.subspan(1);
    } else if (auto statement = take_rule(lines, file)) {
      for (const Line& part : std::span(&line, lines.data())) size += part.text.size();
      if (size > max_abnf_size)
        return GrammarError{file, {line.number}, "the rules take over 1 MiB"};
      candidates.push_back({std::move(*statement), &line});
    } else {
      leave(line, extraction.not_abnf);
      source.unreadable.emplace(rule_key(line.form.value), statement.error());
    }
  }

  const LineKind notation = notation_of_rules(candidates);
  std::erase_if(candidates, [&](const Candidate& each) {
    if (each.line->form.kind != notation) leave(*each.line, extraction.examples);
    return each.line->form.kind != notation;
  });

  const std::vector<bool> is_tied =
      tied_candidates(candidates, [](const Candidate& each) { return each.line->section; });
  std::map<std::string, std::size_t> chosen;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (candidates[i].statement.is_incremental) continue;
    std::size_t& choice = chosen.emplace(rule_key(candidates[i].name()), i).first->second;
    if (is_tied[i] && !is_tied[choice]) choice = i;
  }

  for (std::size_t i = 0; i < candidates.size(); ++i) {
    Statement statement = candidates[i].statement;
    const std::size_t choice =
        statement.is_incremental ? i : chosen.at(rule_key(candidates[i].name()));
    if (choice != i) {
      const Expression& taken = candidates[choice].statement.definition.body;
      if (!have_same_form(statement.definition.body, taken)) {
        leave(*candidates[i].line, extraction.restated);
      }
      continue;
    }
    if (const std::string& section = candidates[i].line->section; specification.rfc != 0) {
      statement.definition.citation =
          "RFC " + std::to_string(specification.rfc) + (section.empty() ? "" : " " + section);
    }
    source.statements.push_back(std::move(statement));
  }

  extraction.taken = chosen.size();
  extraction.implies_spaces = std::ranges::any_of(specification.lines, [](const Line& line) {
    return line.text.find("implied *LWS") != std::string::npos;
  });
  return source;
}

void Extraction::report(const std::set<std::string>& needed,
                        std::vector<std::string>& notes) const {
  constexpr std::size_t most_named = 8;
  const std::size_t summary = notes.size();
  notes.push_back(file + ": took " + std::to_string(taken) + (taken == 1 ? " rule" : " rules"));
  std::size_t unrelated = 0;
  for (const LeftOut* left : {&not_abnf, &examples, &restated}) {
    std::size_t count = 0;
    std::string names;
    for (const auto& [name, line] : left->names_and_lines) {
      if (!needed.contains(rule_key(name))) {
        ++unrelated;
      } else if (++count <= most_named) {
        names += (count == 1 ? ": " : ", ") + name + " (line " + std::to_string(line) + ")";
      }
    }
    if (count == 0) continue;
    notes.push_back(file + ": left " + std::to_string(count) + " " + std::string(left->reason) +
                    names + (count > most_named ? ", ..." : ""));
  }
  if (unrelated != 0) {
    notes[summary] += ", and left " + std::to_string(unrelated) + " that this rule does not need";
  }
  if (implies_spaces) {
    notes.push_back(file +
                    ": left out the white space that RFC 2616 section 2.1 implies between words");
  }
}

}  // namespace urigram::compiler

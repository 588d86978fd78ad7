#include "vectors/model/model.hpp"

#include <algorithm>
#include <set>
#include <urigram/display.hpp>
#include <urigram/parse.hpp>
#include <utility>

#include "compiler/analysis/recursion.hpp"
#include "compiler/tree_rules.hpp"
#include "protocol/answer.hpp"
#include "text/ascii.hpp"

namespace urigram::vectors {
namespace {

std::string without_the_word_section(std::string citation) {
  constexpr std::string_view word = "section ";
  const auto at = std::search(citation.begin(), citation.end(), word.begin(), word.end(),
                              [](char a, char b) { return ascii::to_lower(a) == b; });
  if (at != citation.end()) citation.erase(at, at + word.size());
  return citation;
}

// What parsers of URIs treat specially, though the grammar does not.
constexpr std::string_view special_strings[] = {
    "http:",       "https://",
    "file:",       "mailto:",
    "urn:",        "data:",
    "example.com", "localhost",
    "xn--",        "/.",
    "/..",         "../",
    "%2e",         "%2E%2E",
    "%2F",         "%40",
    "%3A",         "%25",
    "%00",         "%41",
    "%C3%A9",      "%FF",
    "%25eth0",     "127.0.0.1",
    "0x7f",        "255",
    "256",         "00",
    "::ffff:",     ":80",
    ":65535",      ":65536",
    ":4294967296", "18446744073709551616",
    "c:",          "\\",
    "|",           "^",
    "{",           "\"",
    "<",           " ",
    "\t",          "\n",
    "\r\n",        "&",
    "=",           ";",
    "+",           "-",
    "\u00E9",      "\u00A0",
    "\u0301",      "\u3002",
    "\u200E",      "\uE000",
    "\uFEFF",      "\uFFFD",
    "\U0001F600",
};

// The short fixed strings of a grammar, in order, and for URIs also the special ones.
std::vector<std::string> dictionary_of(const Graph& graph, bool is_reference) {
  std::set<std::string> strings;
  for (const NodeId id : graph.reachable()) {
    const Node& node = graph[id];
    if (node.shortest_size > 0 && node.shortest_size <= 16) strings.insert(graph.shortest(id));
    if (node.bytes.size() > 8) continue;
    for (const char byte : node.bytes) strings.emplace(1, byte);
  }
  if (is_reference) {
    for (const std::string_view special : special_strings) strings.emplace(special);
  }
  return {strings.begin(), strings.end()};
}

}  // namespace

Model::Model(compiler::Grammar grammar, RuleId start, Graph graph, std::optional<Rule> parsed_as,
             const testing::NamedRule* named_rule)
    : grammar_(std::move(grammar)),
      start_(start),
      graph_(std::move(graph)),
      parsed_as_(parsed_as),
      named_rule_(named_rule) {
  for (RuleId rule = 0; rule < grammar_.size(); ++rule) {
    sections_.push_back(without_the_word_section(grammar_[rule].citation));
  }
  protocol_name_ = ascii::lower_cased(name_of(start));
}

const Result<Automaton, compiler::GrammarError>& Model::automaton() const {
  return automaton_.get([this] { return compiler::build_automaton(grammar_, {&start_, 1}); });
}

bool Model::is_recursive() const {
  const std::vector<bool> used = compiler::rules_used_by(grammar_, start_);
  const std::vector<bool> recursive = compiler::recursive_rules(grammar_);
  for (RuleId rule = 0; rule < used.size(); ++rule) {
    if (used[rule] && recursive[rule]) return true;
  }
  return false;
}

const compiler::Parser& Model::parser() const {
  return *parser_.get([this] { return std::make_unique<compiler::Parser>(grammar_, start_); });
}

const compiler::Parser& Model::tree_parser() const {
  return *tree_parser_.get([this] {
    return std::make_unique<compiler::Parser>(grammar_, start_, rules_in_trees(grammar_, start_));
  });
}

bool Model::set_expectation(testing::Vector& vector) const {
  if (parsed_as_) {
    testing::set_expectation(parse(vector.request.input, *parsed_as_), vector.expect);
    return true;
  }
  if (named_rule_ != nullptr && named_rule_->components != nullptr) {
    testing::set_expectation(named_rule_->components(vector.request.input), vector.expect);
    return true;
  }
  if (goes_beyond_grammar()) {
    vector.expect = {.ok = named_rule_->check(vector.request.input).has_value()};
    return true;
  }
  const std::optional<compiler::Match> verdict = parser().check(vector.request.input);
  if (!verdict) return false;
  vector.expect.ok = verdict->matched;
  vector.expect.offset = verdict->matched ? std::nullopt : std::optional(verdict->offset);
  return true;
}

RuleId Model::rule_reading(std::string_view text) const {
  const Automaton& labelled = *automaton();
  compiler::OccurrenceId place = compiler::Occurrence::nowhere;
  StateId state = labelled.starts.front();
  for (const char byte : text) {
    const std::size_t transition = labelled.transition(state, static_cast<std::uint8_t>(byte));
    state = labelled.transitions[transition];
    if (state == Automaton::dead) break;
    place = labelled.readers[transition];
  }
  for (; place != compiler::Occurrence::nowhere; place = labelled.places[place].parent) {
    if (graph_.is_named(labelled.places[place].rule)) return labelled.places[place].rule;
  }
  return start_;
}

const std::vector<std::string>& Model::dictionary() const {
  return dictionary_.get([this] { return dictionary_of(graph_, parsed_as_.has_value()); });
}

Error error_from(const compiler::GrammarError& error) {
  return {ErrorCode::invalid_grammar, 0, Component::none, printable(error.message())};
}

}  // namespace urigram::vectors

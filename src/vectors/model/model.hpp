#pragma once

// What stands behind a `Language`: a grammar, its start rule, and all that is built from them.

#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/testing/language.hpp>
#include <urigram/testing/protocol.hpp>
#include <vector>

#include "compiler/automata/automaton.hpp"
#include "compiler/match/parser.hpp"
#include "protocol/named_rules.hpp"
#include "vectors/model/graph.hpp"

namespace urigram::vectors {

using compiler::Automaton;
using compiler::StateId;

/// A value that is made when some thread first asks for it.
template <class T>
class Lazy {
 public:
  template <class Make>
  const T& get(const Make& make) const {
    std::call_once(once_, [&] { value_.emplace(make()); });
    return *value_;
  }

 private:
  mutable std::once_flag once_;
  mutable std::optional<T> value_;
};

class Model {
 public:
  static const Model& of(const testing::Language& language) noexcept { return *language.model_; }

  /// `parsed_as` is given if `parse` has this rule, and so knows the components.
  Model(compiler::Grammar grammar, RuleId start, Graph graph, std::optional<Rule> parsed_as,
        const testing::NamedRule* named_rule);

  const compiler::Grammar& grammar() const { return grammar_; }
  const Graph& graph() const { return graph_; }
  RuleId start() const { return start_; }
  std::optional<Rule> parsed_as() const { return parsed_as_; }
  /// Null unless the library has a function of its own for this rule.
  const testing::NamedRule* named_rule() const { return named_rule_; }
  /// Whether that function refuses some texts that the grammar takes.
  bool goes_beyond_grammar() const {
    return named_rule_ != nullptr && !named_rule_->beyond_grammar.empty();
  }

  const std::string& name_of(RuleId rule) const { return grammar_[rule].name; }
  /// Such as "RFC 3986 3.2.2", or empty.
  const std::string& section_of(RuleId rule) const { return sections_[rule]; }
  const std::string& protocol_name() const { return protocol_name_; }

  /// There is none if the grammar is recursive or too large.
  const Result<Automaton, compiler::GrammarError>& automaton() const;
  bool is_recursive() const;

  /// It captures nothing.
  const compiler::Parser& parser() const;
  /// It captures the rules that `Language::parse` gives by default.
  const compiler::Parser& tree_parser() const;

  /// Sets what `vector`, a request to parse, must give. Returns false if that is not known.
  bool set_expectation(testing::Vector& vector) const;

  /// The rule that reads the last byte of the longest valid prefix of `text`. Needs the automaton.
  RuleId rule_reading(std::string_view text) const;

  /// Strings for a fuzzer to insert.
  const std::vector<std::string>& dictionary() const;

 private:
  compiler::Grammar grammar_;
  RuleId start_;
  Graph graph_;
  std::optional<Rule> parsed_as_;
  const testing::NamedRule* named_rule_;
  std::vector<std::string> sections_;
  std::string protocol_name_;
  Lazy<Result<Automaton, compiler::GrammarError>> automaton_;
  Lazy<std::unique_ptr<compiler::Parser>> parser_;
  Lazy<std::unique_ptr<compiler::Parser>> tree_parser_;
  Lazy<std::vector<std::string>> dictionary_;
};

/// With the message "file:line:column: cause".
Error error_from(const compiler::GrammarError& error);

}  // namespace urigram::vectors

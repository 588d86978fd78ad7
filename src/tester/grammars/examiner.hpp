#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <urigram/testing/language.hpp>
#include <vector>

#include "tester/judging/subject.hpp"

namespace urigram::testing {

/// An input on which a parser and a grammar differ.
struct Disagreement {
  std::string input;
  Kind kind = Kind::crash;
  Answer expected{};
  Reply reply{};
  /// The rule that it is put down to. For a valid input that was not parsed, `blame` finds it.
  std::string rule{};
};

/// Asks a parser about texts, compares its answers with a grammar's, and finds the rule at fault.
class Examiner {
 public:
  /// One for each input; `nullopt` if they agree or it was not asked.
  using Observations = std::vector<std::optional<Disagreement>>;

  enum class Keep : bool { kind, kind_and_rule };

  Examiner(Subject& subject, Language language);

  /// Passes over the inputs that are like several that broke the parser.
  Observations survey(std::span<const std::string> inputs);

  /// From the inside out, each rule's match is replaced by a text of that rule which the parser has
  /// taken. The rule whose replacement mends the input is at fault; a bisection finds it.
  void blame(std::span<Disagreement> disagreements);

  /// A shortest input with a like disagreement. `nullopt` if it was a hang that does not happen
  /// again.
  std::optional<Disagreement> shrunk(Disagreement disagreement, Keep keep = Keep::kind_and_rule);

  /// Valid inputs that the parser has taken, among which is each rule that it has taken.
  const std::vector<std::string>& accepted() const { return accepted_; }

  std::size_t asked() const { return asked_; }
  std::size_t passed_over() const { return passed_over_; }
  /// Why the parser cannot be tested any further, if it cannot.
  const std::string& problem() const { return problem_; }

 private:
  struct Record {
    std::size_t breakdowns = 0;
    std::size_t answers = 0;
  };

  std::vector<Reply> ask(std::span<const std::string> inputs, Patience patience);
  Observations observe(std::span<const std::string> inputs);
  std::optional<Disagreement> compare(const std::string& input, Reply reply);
  std::optional<Disagreement> compare_components(const std::string& input, Reply reply) const;
  std::optional<Disagreement> compare_captures(const std::string& input, Reply reply);
  void learn_from(const std::string& input);
  const Disagreement* trigger_in(std::string_view input) const;
  std::optional<Disagreement> trigger_of(Disagreement breakdown);
  std::string shape_of(const std::string& input) const;
  std::string with_accepted_parts(const std::string& input, std::span<const RuleMatch> parts) const;
  std::string_view culprit_within(std::span<const RuleMatch> parts) const;
  std::vector<std::string> shorter_than(const std::string& input) const;

  Subject& subject_;
  Language language_;
  Losses losses_;
  /// For each rule, its shortest match in an input that the parser has taken.
  std::map<std::string_view, std::string> accepted_parts_;
  std::vector<std::string> accepted_;
  /// By the rules that an answer captures.
  std::map<std::vector<std::string>, Result<Language>> capturing_;
  /// Shortest inputs that broke the parser.
  std::vector<Disagreement> triggers_;
  /// By `shape_of`, from the first breakdown on.
  std::map<std::string, Record> records_;
  Patience patience_ = Patience::full;
  std::size_t asked_ = 0;
  std::size_t passed_over_ = 0;
  /// The cost of the breakdowns so far, in which a hang counts several times.
  std::size_t restarts_ = 0;
  std::string problem_;
};

}  // namespace urigram::testing

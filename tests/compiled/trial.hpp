#pragma once

// Holds compiled headers, the run-time parser and the oracle to the same verdict, offset and
// captures. For the tests and the fuzzer.

#include <cstddef>
#include <string>
#include <vector>

#include "tests/compiled/batch.hpp"
#include "tests/oracle/random_grammar.hpp"

namespace urigram::oracle {

struct Subject {
  /// What a failure calls it.
  std::string description;
  compiler::Grammar grammar;
  compiler::RuleId start;
  std::vector<compiler::RuleId> captures;
  std::vector<std::string> texts{};
  std::size_t max_states = compiler::CompileOptions().max_states;
};

/// Small and ambiguous, with short texts.
Subject random_subject(const Chooser& choose, Recursion recursion);

/// Runs of random sets of bytes, with escapes, and texts that are long enough for the searches.
Subject subject_with_runs(const Chooser& choose);

class Trial {
 public:
  /// Throws `compiler::GrammarError` if the compiler refuses it.
  void add(const Subject& subject);

  /// Builds the headers with these flags, and describes the first disagreement, if there is one.
  std::string disagreement(const std::vector<std::string>& flags);

  std::size_t valid_texts() const { return valid_texts_; }

 private:
  struct Case {
    std::size_t header;
    std::string text;
    compiler::Match expected;
    bool compares_captures;
  };

  Batch batch_;
  std::vector<std::string> descriptions_;
  std::vector<Case> cases_;
  std::string parser_fault_;
  std::size_t valid_texts_ = 0;
};

}  // namespace urigram::oracle

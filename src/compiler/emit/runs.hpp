#pragma once

// Most bytes of a text keep the automaton in one state and touch no register: a run, such as a
// path. A search finds the end of a run far sooner than a branch for each byte does. Short cycles
// back to the state, such as "%20" or a character of UTF-8, stay inside the search.

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compiler/emit/tdfa.hpp"

namespace urigram::compiler {

/// Writes the C that tests bytes and searches runs, and collects the definitions that it needs.
/// Their names start with `$_`.
class Searches {
 public:
  /// Whether `edge` is one that the search of `state` takes wherever it can.
  static bool is_loop(const Tdfa::Edge& edge, Tdfa::StateId state);

  /// The function that gives the end of the state's run, if it has one.
  std::optional<std::string> search_for(const Tdfa& tdfa, Tdfa::StateId state);

  /// An expression that tells whether the expression `byte` is in the set.
  std::string test(const ByteSet& bytes, const std::string& byte);

  std::string definitions() const;

 private:
  /// The sets of the bytes that lead from a state back to it.
  using Cycle = std::vector<ByteSet>;

  std::string vector_test(const ByteSet& bytes);
  std::string plain_search(const ByteSet& run);
  std::string cycle_search(const ByteSet& run, const std::vector<Cycle>& cycles);
  /// Gives the name of the function with this text, in which `$function` stands for the name.
  std::string define(const std::string& text);

  /// Each has one bit in a table of 256 bytes.
  std::vector<ByteSet> tabulated_;
  std::map<std::string, std::string> names_;
  std::string functions_;
};

}  // namespace urigram::compiler

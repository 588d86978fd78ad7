#pragma once

// Differential testing of parsers against each other. urigram's own answer plays no part, so it
// works on invalid inputs too.
//
// Every parser reads every input. For each pair that clashes on one, the search looks for an
// earlier confusion of that pair whose shape the input contains. If there is none, the input is
// shrunk with the two parsers as judges, and becomes a confusion of its own. At the end, those of a
// pair that differ only in a detail are joined.

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "tester/confusions/compared_parser.hpp"
#include "tester/confusions/confusion.hpp"
#include "tester/confusions/shape.hpp"

namespace urigram::testing {

class ConfusionSearch {
 public:
  /// Up to `jobs` parsers are asked at once.
  explicit ConfusionSearch(std::span<Subject* const> subjects, std::size_t jobs = 1);

  void examine(std::span<const std::string> inputs);

  /// The worst first, and among those the ones that divide the most pairs.
  std::vector<Confusion> confusions() const;

  bool is_cut_short(std::size_t parser) const { return parsers_[parser].is_cut_short(); }

 private:
  /// One for each of `pairs_`.
  using Clashes = std::vector<Clash>;

  struct Entry {
    Confusion confusion;
    Shape shape;
    Clashes clashes;
    /// For each pair, whether an input was put down to it.
    std::vector<bool> explains;
  };
  /// The shape of an entry's input, or of an input that shrank to it.
  struct Pattern {
    Shape shape;
    std::size_t entry;
  };

  bool is_needed_for(std::size_t pair, const Entry& entry) const;
  std::vector<std::vector<std::size_t>> causes_of(std::size_t pair) const;
  /// For each input, the claims of each parser.
  std::vector<std::vector<Claims>> read(std::span<const std::string> inputs);
  Clashes clashes_in(std::span<const Claims> claims) const;
  void explain(const std::string& input, Clashes unexplained);
  /// These two return the index of an entry.
  std::size_t shrink(const std::string& input, std::size_t pair, Clash clash);
  std::size_t entry_for(const std::string& input, Component component);

  std::size_t jobs_;
  std::vector<ComparedParser> parsers_;
  std::vector<std::pair<std::size_t, std::size_t>> pairs_;
  std::vector<Entry> entries_;
  /// By the head of the shape.
  std::map<std::string, std::vector<Pattern>> patterns_;
};

}  // namespace urigram::testing

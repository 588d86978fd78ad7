#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "compiler/emit/runs.hpp"

namespace urigram::compiler {

/// Writes the C that tests bytes and searches runs, and collects the definitions that it needs.
/// Their names start with `$_`.
class Searches {
 public:
  /// The name of a function of (p, begin, end) that gives the end of the run at p.
  std::string search(const Run& run);

  /// An expression that tells whether the expression `byte` is in the set.
  std::string test(const ByteSet& bytes, const std::string& byte);

  std::string definitions() const;

 private:
  /// The name of the table that has a bit for the set, and that bit.
  std::pair<std::string, std::string> bit_of(const ByteSet& bytes);
  std::string four_tests(const ByteSet& bytes);
  /// These name a function of a block. The first marks the bytes of the set in a block, and the
  /// second those of the set and of the cycles in a mask.
  std::string vector_test(const ByteSet& bytes);
  std::string mask_test(const ByteSet& bytes, const std::vector<Cycle>& cycles);
  std::string plain_search(const ByteSet& run);
  std::string sweep(const ByteSet& bytes, const std::vector<Cycle>& cycles);
  std::string cycle_search(const Run& run);
  /// `linkage` is INLINE, or APART for code that few texts reach.
  std::string define_search(const std::string& linkage, const std::string& body);
  /// Gives the name of the function with this text, in which `$function` stands for the name.
  std::string define(const std::string& stem, const std::string& text);

  std::vector<ByteSet> tabulated_;
  std::map<std::string, std::string> names_;
  std::string functions_;
};

}  // namespace urigram::compiler

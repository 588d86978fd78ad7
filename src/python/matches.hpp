#pragma once

// `urigram.Match`: what a rule of a grammar, or of a scheme's profile, matched.

#include <cstddef>
#include <map>
#include <string_view>
#include <vector>

#include "python/text.hpp"

namespace urigram::python {

/// Makes the list for the matches in one text, in time linear in both.
class MatchList {
 public:
  explicit MatchList(const Text& text);

  /// Takes a range of `RuleMatch` or `SchemeField`.
  template <class Matches>
  py::list of(const Matches& matches) {
    py::list list;
    for (const auto& [rule, text, offset, depth] : matches) {
      list.append(match(rule, offset, offset + text.size(), depth));
    }
    return list;
  }

 private:
  py::object match(std::string_view rule, std::size_t begin, std::size_t end, std::size_t depth);

  py::object source_;
  /// For each offset in the UTF-8, its index in the `str`. Empty if those are the same.
  std::vector<std::size_t> indices_;
  /// By the address of the name in the grammar, so that the matches of a rule share one `str`.
  std::map<const char*, py::object> rule_names_;
};

void define_match(py::module_& module);

}  // namespace urigram::python

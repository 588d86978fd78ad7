#pragma once

// The valid texts that can stand around a node of the grammar.
//
// An ambiguous grammar can hide a fault in one setting: any IPv4address is also a reg-name, and
// "/" "/" "a" is a path as well as an authority. So a node has several, lean ones and full ones.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "vectors/model/model.hpp"

namespace urigram::vectors {

struct Setting {
  std::string before;
  std::string after;
  /// The innermost named rule there.
  RuleId rule;
};

class Settings {
 public:
  /// A lean text is the shortest. A full one has the longest alternatives and the greatest counts,
  /// as far as it stays short.
  enum class Filling : bool { lean, full };

  Settings(const Model& model, Filling filling);

  const std::string& text_of(NodeId id) const { return texts_[id]; }
  std::string copies(NodeId id, std::uint64_t count) const;
  std::string joined(const Node& sequence, std::size_t begin, std::size_t end) const;

  /// One for each use of the nearest `forks` nodes, from `id` up, that have several.
  std::vector<Setting> around(NodeId id, int forks) const;

 private:
  std::vector<Setting> first_around(NodeId id, int forks, std::size_t enough) const;
  std::string full_text_of(const Node& node) const;
  void narrow(Setting& setting, Use use) const;

  const Graph& graph_;
  RuleId start_;
  std::vector<std::string> texts_;
};

}  // namespace urigram::vectors

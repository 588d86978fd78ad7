#pragma once

// The valid texts that can stand around a node of the grammar.
//
// An ambiguous grammar can hide a fault in one context: any IPv4address is also a reg-name, and
// "/" "/" "a" is a path as well as an authority. So a node has several, lean ones and full ones.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "vectors/model/model.hpp"

namespace urigram::vectors {

struct Context {
  std::string before;
  std::string after;
  /// The innermost named rule there.
  RuleId rule;
};

class Contexts {
 public:
  /// A lean text is the shortest. A full one has the longest alternatives and the greatest counts,
  /// as far as it stays short.
  enum class Filling : bool { lean, full };

  Contexts(const Model& model, Filling filling);

  const std::string& text_of(NodeId id) const { return texts_[id]; }
  std::string copies(NodeId id, std::uint64_t count) const;
  std::string joined(const Node& sequence, std::size_t begin, std::size_t end) const;

  /// The contexts of `id`. A fork is a node with several uses: each use is followed at the first
  /// `forks` forks above `id`, and only the first use after that.
  std::vector<Context> around(NodeId id, int forks) const;

 private:
  std::vector<Context> first_around(NodeId id, int forks, std::size_t enough) const;
  std::string full_text_of(const Node& node) const;
  void narrow(Context& context, Use use) const;

  const Graph& graph_;
  RuleId start_;
  std::vector<std::string> texts_;
};

}  // namespace urigram::vectors

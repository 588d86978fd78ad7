#pragma once

#include <cstdint>
#include <vector>

namespace urigram::compiler {

/// For each vertex of a directed graph, those that its edges lead to.
using Adjacency = std::vector<std::vector<std::uint32_t>>;

/// The vertices that all lead to each other, as the rules of one recursion do.
struct StrongComponent {
  /// Lower than that of any other component that this one leads to.
  std::uint32_t rank;
  bool has_cycle;
};

/// For each vertex, its component.
std::vector<StrongComponent> strong_components(const Adjacency& graph);

}  // namespace urigram::compiler

// Kosaraju's algorithm, which finds the components in topological order and in linear time.

#include "compiler/analysis/strong_components.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace urigram::compiler {
namespace {

// Appends what `root` leads to and is not yet visited, each after all that it leads to.
void append_in_postorder(const Adjacency& graph, std::uint32_t root, std::vector<bool>& is_visited,
                         std::vector<std::uint32_t>& order) {
  if (is_visited[root]) return;
  is_visited[root] = true;
  std::vector<std::pair<std::uint32_t, std::size_t>> path{{root, 0}};
  while (!path.empty()) {
    auto& [vertex, done] = path.back();
    if (done == graph[vertex].size()) {
      order.push_back(vertex);
      path.pop_back();
    } else if (const std::uint32_t next = graph[vertex][done++]; !is_visited[next]) {
      is_visited[next] = true;
      path.emplace_back(next, 0);
    }
  }
}

}  // namespace

std::vector<StrongComponent> strong_components(const Adjacency& graph) {
  Adjacency backwards(graph.size());
  std::vector<bool> is_visited(graph.size());
  std::vector<std::uint32_t> order;
  for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
    for (const std::uint32_t next : graph[vertex]) backwards[next].push_back(vertex);
    append_in_postorder(graph, vertex, is_visited, order);
  }
  is_visited.flip();
  std::vector<StrongComponent> components(graph.size());
  for (std::uint32_t rank = 0; rank < order.size(); ++rank) {
    std::vector<std::uint32_t> members;
    append_in_postorder(backwards, order[order.size() - 1 - rank], is_visited, members);
    for (const std::uint32_t member : members) {
      const bool has_cycle = members.size() > 1 || std::ranges::count(graph[member], member) != 0;
      components[member] = {rank, has_cycle};
    }
  }
  return components;
}

}  // namespace urigram::compiler

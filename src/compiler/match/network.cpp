#include "compiler/match/network.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "compiler/analysis/strong_components.hpp"

namespace urigram::compiler {
namespace {

void order_edges(Network& network) {
  std::vector<Network::EdgeId>& order = network.edge_order;
  order.resize(network.edges.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](Network::EdgeId a, Network::EdgeId b) {
    return network.edges[a].from < network.edges[b].from;
  });
  std::uint32_t next = 0;
  for (Network::NodeId id = 0; id < network.nodes.size(); ++id) {
    network.nodes[id].first_edge = next;
    while (next < order.size() && network.edges[order[next]].from == id) ++next;
    network.nodes[id].last_edge = next;
  }
}

void find_lookaheads(Network& network) {
  std::vector<Network::Node>& nodes = network.nodes;
  for (Network::Node& node : nodes) node.lookahead.reset();
  nodes[network.routines[Network::main].exit].lookahead.set(end_of_text);
  // For each node, those that lead to it without reading.
  Adjacency sources(nodes.size());
  for (const Network::Edge& edge : network.edges) {
    if (edge.calls()) {
      sources[network.routines[edge.label].entry].push_back(edge.from);
      sources[edge.to].push_back(network.routines[edge.label].exit);
    } else if (edge.kind == Network::Edge::Kind::empty) {
      sources[edge.to].push_back(edge.from);
    } else {
      nodes[edge.from].lookahead |= network.byte_sets[edge.label];
    }
  }
  std::vector<Network::NodeId> pending(nodes.size());
  std::iota(pending.begin(), pending.end(), 0);
  while (!pending.empty()) {
    const Network::NodeId node = pending.back();
    pending.pop_back();
    for (const Network::NodeId source : sources[node]) {
      if ((nodes[node].lookahead & ~nodes[source].lookahead).none()) continue;
      nodes[source].lookahead |= nodes[node].lookahead;
      pending.push_back(source);
    }
  }
}

// For each routine, those that it can call before it reads a byte.
Adjacency first_calls(const Network& network) {
  Adjacency callees(network.routines.size());
  std::vector<bool> is_reached(network.nodes.size());
  std::vector<Network::NodeId> pending;
  pending.reserve(network.routines.size());
  for (const Network::Routine& routine : network.routines) pending.push_back(routine.entry);
  while (!pending.empty()) {
    const Network::NodeId node = pending.back();
    pending.pop_back();
    for (const Network::EdgeId id : network.edges_from(node)) {
      const Network::Edge& edge = network.edges[id];
      if (edge.calls()) callees[network.nodes[node].routine].push_back(edge.label);
      if (!network.is_nullable(edge) || is_reached[edge.to]) continue;
      is_reached[edge.to] = true;
      pending.push_back(edge.to);
    }
  }
  return callees;
}

void rank_routines(Network& network) {
  const std::vector<StrongComponent> components = strong_components(first_calls(network));
  for (Network::RoutineId id = 0; id < components.size(); ++id) {
    network.routines[id].rank = components[id].rank;
    network.routines[id].is_left_recursive = components[id].has_cycle;
  }
}

void classify_symbols(Network& network) {
  network.class_of.fill(0);
  network.class_count = 1;
  for (const SymbolSet& set : network.byte_sets) {
    // Each class splits into the bytes that are in the set and the others. 0 is "not yet seen".
    std::vector<std::uint16_t> halves(2 * network.class_count);
    std::uint16_t count = 0;
    for (Symbol byte = 0; byte < end_of_text; ++byte) {
      std::uint16_t& half = halves[2 * network.class_of[byte] + (set[byte] ? 1 : 0)];
      if (half == 0) half = ++count;
      network.class_of[byte] = half - 1;
    }
    network.class_count = count;
  }
  network.class_of[end_of_text] = static_cast<std::uint16_t>(network.class_count++);
}

}  // namespace

void analyze(Network& network) {
  order_edges(network);
  find_lookaheads(network);
  rank_routines(network);
  classify_symbols(network);
}

Network reversed(Network network) {
  for (Network::Edge& edge : network.edges) std::swap(edge.from, edge.to);
  for (Network::Routine& routine : network.routines) std::swap(routine.entry, routine.exit);
  analyze(network);
  return network;
}

}  // namespace urigram::compiler

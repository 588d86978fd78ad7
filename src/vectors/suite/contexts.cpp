#include "vectors/suite/contexts.hpp"

#include <algorithm>
#include <utility>

#include "vectors/suite/collector.hpp"

namespace urigram::vectors {
namespace {

constexpr std::size_t max_full_size = 100;
constexpr std::size_t max_contexts_per_use = 32;

}  // namespace

Contexts::Contexts(const Model& model, Filling filling)
    : graph_(model.graph()), start_(model.start()), texts_(graph_.size()) {
  std::size_t total = 0;
  for (const NodeId id : graph_.reachable()) {
    // Each part of a sequence is set among all the others, which takes time even if they are empty.
    const Node& node = graph_[id];
    const std::size_t parts = node.kind == Node::Kind::sequence ? node.children.size() : 0;
    total += node.shortest_size + parts * parts;
    if (total > Collector::max_bytes) throw Collector::TooLarge{};
    texts_[id] = graph_.shortest(id);
  }
  // A node comes after its children, but for those by which a rule uses itself.
  for (NodeId id = 0; filling == Filling::full && id < graph_.size(); ++id) {
    if (graph_[id].shortest_size >= max_full_size) continue;
    std::string text = full_text_of(graph_[id]);
    if (text.size() > texts_[id].size() && text.size() <= max_full_size)
      texts_[id] = std::move(text);
  }
}

std::string Contexts::full_text_of(const Node& node) const {
  if (node.kind == Node::Kind::sequence) return joined(node, 0, node.children.size());
  if (node.kind == Node::Kind::repetition) {
    return copies(node.children.front(), node.max <= 8 ? node.max : std::max(node.min, 1U));
  }
  std::string longest;
  for (const NodeId child : node.children) {
    if (texts_[child].size() > longest.size()) longest = texts_[child];
  }
  return longest;
}

std::string Contexts::copies(NodeId id, std::uint64_t count) const {
  std::string text;
  for (; count > 0 && !texts_[id].empty() && text.size() <= Node::max_size; --count)
    text += texts_[id];
  return text;
}

std::string Contexts::joined(const Node& sequence, std::size_t begin, std::size_t end) const {
  std::string text;
  for (std::size_t i = begin; i < end; ++i) text += texts_[sequence.children[i]];
  return text;
}

std::vector<Context> Contexts::around(NodeId id, int forks) const {
  return first_around(id, forks, max_contexts_per_use * max_contexts_per_use);
}

// Stops at the use that gives more than `enough`.
std::vector<Context> Contexts::first_around(NodeId id, int forks, std::size_t enough) const {
  if (id == graph_.root()) return {{"", "", start_}};
  const std::vector<Use>& uses = graph_[id].uses;
  std::vector<Context> contexts;
  for (const Use use : uses) {
    std::vector<Context> outer =
        first_around(use.parent, forks - (uses.size() > 1 ? 1 : 0), max_contexts_per_use);
    outer.resize(std::min(outer.size(), max_contexts_per_use));
    for (Context& context : outer) narrow(contexts.emplace_back(std::move(context)), use);
    if (forks <= 0 || contexts.size() > enough) break;
  }
  return contexts;
}

void Contexts::narrow(Context& context, Use use) const {
  const Node& parent = graph_[use.parent];
  if (graph_.is_named(parent.rule)) context.rule = parent.rule;
  if (parent.kind == Node::Kind::repetition && parent.min > 1) {
    context.after.insert(0, copies(parent.children.front(), parent.min - 1));
  }
  if (parent.kind == Node::Kind::sequence) {
    context.before += joined(parent, 0, use.index);
    context.after.insert(0, joined(parent, use.index + 1, parent.children.size()));
  }
}

}  // namespace urigram::vectors

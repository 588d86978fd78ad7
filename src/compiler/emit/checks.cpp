#include "compiler/emit/checks.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace urigram::compiler {
namespace {

using NodeIds = std::vector<Thompson::NodeId>;

// The steps that a check may take: under a second.
constexpr std::size_t max_steps = 50'000'000;

// Two copies of the automaton read the same text, breadth first. The ends of a capture alternate,
// so two ways differ in it exactly if, between some two bytes, they pass different numbers of ends.
class AmbiguitySearch {
 public:
  AmbiguitySearch(const Thompson& nfa, std::size_t capture) : nfa_(nfa), capture_(capture) {}

  Ambiguity run() {
    pairs_.push_back({nfa_.start, nfa_.start});
    for (std::size_t i = 0; i < pairs_.size(); ++i) {
      const Pair pair = pairs_[i];
      const std::vector<Stop>& others = stops_from(pair.second);
      for (const Stop& one : stops_from(pair.first)) {
        steps_ += others.size();
        if (steps_ > max_steps) return {.gave_up = true};
        for (const Stop& other : others) {
          const bool differ = pair.differ || one.ends != other.ends;
          const bool accept = one.node == Thompson::accept && other.node == Thompson::accept;
          if (differ && accept) return {text_of(i)};
          read(nfa_.nodes[one.node], nfa_.nodes[other.node], differ, i);
        }
      }
    }
    return {};
  }

 private:
  struct Stop {
    Thompson::NodeId node;
    std::size_t ends;
  };
  struct Pair {
    Thompson::NodeId first;
    Thompson::NodeId second;
    bool differ = false;
    std::size_t parent = 0;
    ByteSet bytes{};
  };

  void read(const Thompson::Node& one, const Thompson::Node& other, bool differ,
            std::size_t parent) {
    const ByteSet shared = one.bytes & other.bytes;
    if (shared.none()) return;
    steps_ += 20;
    const auto [first, second] = std::minmax(one.successors.front(), other.successors.front());
    const std::uint64_t key = std::uint64_t{first} << 33U | second << 1U | (differ ? 1U : 0U);
    if (seen_.insert(key).second) pairs_.push_back({first, second, differ, parent, shared});
  }

  // Two numbers of ends for a node are enough: one of them differs from any third.
  const std::vector<Stop>& stops_from(Thompson::NodeId from) {
    const auto [entry, is_new] = stops_.try_emplace(from);
    if (!is_new) return entry->second;
    std::unordered_map<Thompson::NodeId, std::set<std::size_t>> reached;
    for (std::vector<Stop> pending{{from, 0}}; !pending.empty(); steps_ += 20) {
      const Stop stop = pending.back();
      pending.pop_back();
      if (reached[stop.node].size() == 2 || !reached[stop.node].insert(stop.ends).second) continue;
      if (nfa_.stops_at(stop.node)) {
        entry->second.push_back(stop);
        continue;
      }
      const Thompson::Node& node = nfa_.nodes[stop.node];
      const std::size_t ends = stop.ends + (node.capture == capture_ ? 1 : 0);
      for (const Thompson::NodeId next : node.successors) pending.push_back({next, ends});
    }
    return entry->second;
  }

  std::string text_of(std::size_t pair) const {
    std::string text;
    for (; pair != 0; pair = pairs_[pair].parent) {
      // The search starts at the small letters, which are the easiest to read.
      std::size_t byte = 0;
      for (const std::size_t from : {0, int{' '}, int{'0'}, int{'a'}}) {
        const ByteSet rest = pairs_[pair].bytes >> from;
        const std::vector<Range> ranges = ranges_of(rest);
        if (from == 0 || (!ranges.empty() && from + ranges.front().first <= 'z')) {
          byte = from + ranges.front().first;
        }
      }
      text += static_cast<char>(byte);
    }
    return {text.rbegin(), text.rend()};
  }

  const Thompson& nfa_;
  std::size_t capture_;
  std::vector<Pair> pairs_;
  std::unordered_set<std::uint64_t> seen_;
  std::unordered_map<Thompson::NodeId, std::vector<Stop>> stops_;
  std::size_t steps_ = 0;
};

}  // namespace

Thompson::Thompson(const RegexPtr& regex)
    : nodes(1), start(regex ? add(*regex, accept) : add({})) {}

Thompson::NodeId Thompson::add(Node node) {
  nodes.push_back(std::move(node));
  return static_cast<NodeId>(nodes.size() - 1);
}

// Builds from the end backwards, and gives the entry.
Thompson::NodeId Thompson::add(const Regex& regex, NodeId next) {
  const auto& children = regex.children;
  NodeId entry = next;
  switch (regex.kind) {
    case Regex::Kind::bytes: return add({{next}, regex.bytes});
    case Regex::Kind::capture:
      return add({{add(*children.front(), add({{next}, {}, regex.capture}))}, {}, regex.capture});
    case Regex::Kind::sequence:
      for (std::size_t i = children.size(); i-- > 0;) entry = add(*children[i], entry);
      return entry;
    case Regex::Kind::choice: {
      Node fork;
      for (const RegexPtr& child : children) fork.successors.push_back(add(*child, next));
      return add(std::move(fork));
    }
    case Regex::Kind::repeat: break;
  }
  const Regex& element = *children.front();
  std::uint32_t required = regex.min;
  if (regex.max == Expression::unbounded) {
    const NodeId loop = add({});
    const NodeId again = add(element, loop);
    nodes[loop].successors = {again, next};
    entry = required == 0 ? loop : again;
    required -= required == 0 ? 0 : 1;
  } else {
    for (auto i = regex.min; i < regex.max; ++i) entry = add({{add(element, entry), next}});
  }
  for (; required > 0; --required) entry = add(element, entry);
  return entry;
}

bool Thompson::has_capture(std::size_t capture) const {
  return std::any_of(nodes.begin(), nodes.end(),
                     [capture](const Node& node) { return node.capture == capture; });
}

Alphabet alphabet_of(const Thompson& nfa) {
  Alphabet classes{~ByteSet()};
  std::unordered_set<ByteSet> seen;
  for (const Thompson::Node& node : nfa.nodes) {
    if (!seen.insert(node.bytes).second) continue;
    for (std::size_t i = classes.size(); i-- > 0;) {
      const ByteSet inside = classes[i] & node.bytes;
      if (inside.none() || inside == classes[i]) continue;
      classes[i] ^= inside;
      classes.push_back(inside);
    }
  }
  return classes;
}

// A state of re2c's is a list of nodes in order of priority, not a set.
bool determinizes_within(const Thompson& nfa, const Alphabet& alphabet, std::size_t max_states) {
  std::set<NodeIds> states;
  std::vector<const NodeIds*> unexplored;
  std::vector<std::size_t> seen(nfa.nodes.size());
  std::size_t visit = 0;
  std::size_t steps = 0;
  const auto add_closure = [&](NodeIds pending) {
    NodeIds state;
    for (++visit; !pending.empty(); ++steps) {
      const Thompson::NodeId id = pending.back();
      pending.pop_back();
      if (std::exchange(seen[id], visit) == visit) continue;
      const NodeIds& successors = nfa.nodes[id].successors;
      if (nfa.stops_at(id)) {
        state.push_back(id);
      } else {
        pending.insert(pending.end(), successors.rbegin(), successors.rend());
      }
    }
    const auto [entry, is_new] = states.insert(std::move(state));
    if (is_new) unexplored.push_back(&*entry);
  };

  std::vector<char32_t> samples;
  for (const ByteSet& bytes : alphabet) samples.push_back(ranges_of(bytes).front().first);
  add_closure({nfa.start});
  while (!unexplored.empty()) {
    if (states.size() > max_states || steps > max_steps) return false;
    const NodeIds& state = *unexplored.back();
    unexplored.pop_back();
    for (const char32_t byte : samples) {
      NodeIds entries;
      for (std::size_t i = state.size(); i-- > 0;) {
        const Thompson::Node& node = nfa.nodes[state[i]];
        if (node.bytes[byte]) entries.push_back(node.successors.front());
      }
      if (!entries.empty()) add_closure(std::move(entries));
    }
  }
  return true;
}

Ambiguity find_ambiguity(const Thompson& nfa, std::size_t capture) {
  return AmbiguitySearch(nfa, capture).run();
}

}  // namespace urigram::compiler

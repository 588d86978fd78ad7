// Puts each node of the grammar in the shortest text that has it, and tries its edges there.

#include <algorithm>

#include "vectors/suite/families.hpp"

namespace urigram::vectors {
namespace {

constexpr std::size_t max_boundary_size = 70'000;

/// What stands around a node in a valid text, and the innermost named rule there.
struct Setting {
  std::string before;
  std::string after;
  RuleId rule;
};

class Boundaries {
 public:
  explicit Boundaries(Collector& suite) : suite_(suite), graph_(suite.model().graph()) {}

  void add_all() {
    for (const NodeId id : graph_.reachable()) {
      const Node& node = graph_[id];
      if (node.shortest_size > max_boundary_size) continue;
      // A set such as DIGIT has uses everywhere, and those should not use up the forks.
      for (Setting& setting : settings_of(id, node.kind == Node::Kind::character ? 3 : 2)) {
        setting_ = std::move(setting);
        add(graph_.shortest(id), "the shortest text of an alternative");
        if (node.kind == Node::Kind::character) add_values(node);
        if (node.kind == Node::Kind::repetition) add_counts(node);
        if (node.kind == Node::Kind::sequence) add_slips(node);
      }
    }
  }

 private:
  static constexpr std::size_t max_settings_per_use = 32;

  // An ambiguous grammar can hide a fault in one setting: any IPv4address is also a reg-name.
  // So this tries every use at the nearest `forks` nodes that have several.
  std::vector<Setting> settings_of(NodeId id, int forks) const {
    if (id == graph_.root()) return {{"", "", suite_.model().start()}};
    const Node& node = graph_[id];
    std::vector<Setting> settings;
    for (const Use use : node.uses) {
      std::vector<Setting> outer = settings_of(use.parent, forks - (node.uses.size() > 1 ? 1 : 0));
      outer.resize(std::min(outer.size(), max_settings_per_use));
      for (Setting& setting : outer) settings.push_back(narrowed(std::move(setting), use));
      if (forks <= 0) break;
    }
    return settings;
  }

  Setting narrowed(Setting setting, Use use) const {
    const Node& parent = graph_[use.parent];
    if (graph_.is_named(parent.rule)) setting.rule = parent.rule;
    if (parent.kind == Node::Kind::repetition && parent.min > 1) {
      setting.after.insert(0, copies(parent.children.front(), parent.min - 1));
    }
    if (parent.kind == Node::Kind::sequence) {
      setting.before += joined(parent, 0, use.index);
      setting.after.insert(0, joined(parent, use.index + 1, parent.children.size()));
    }
    return setting;
  }

  std::string copies(NodeId id, std::uint64_t count) const {
    std::string text;
    for (; count > 0 && graph_[id].shortest_size > 0; --count) graph_.append_shortest(id, text);
    return text;
  }

  std::string joined(const Node& sequence, std::size_t begin, std::size_t end) const {
    std::string text;
    for (std::size_t i = begin; i < end; ++i) graph_.append_shortest(sequence.children[i], text);
    return text;
  }

  void add(const std::string& text, std::string_view why) {
    suite_.add(setting_.before + text + setting_.after, setting_.rule, why);
  }

  void add_values(const Node& set) {
    for (const char byte : set.bytes) add({byte}, "a member of a set");
    for (const Range& range : set.values) {
      for (const char32_t value :
           {range.first - 1, 0 + range.first, 0 + range.last, range.last + 1}) {
        if (value == UINT32_MAX) continue;
        std::string text;
        graph_.append(value, text);
        add(text, "an end of a range, or the value beyond it");
      }
    }
  }

  void add_counts(const Node& repetition) {
    const NodeId child = repetition.children.front();
    if (!graph_[child].has_text()) return;
    const std::uint64_t min = repetition.min;
    const bool is_bounded = repetition.max != compiler::Expression::unbounded;
    const std::uint64_t max = is_bounded ? repetition.max : min + 2;
    for (const std::uint64_t count : {min == 0 ? 0 : min - 1, min, min + 1, max, max + 1}) {
      if (count * graph_[child].shortest_size > max_boundary_size) continue;
      add(copies(child, count), "an end of a count, or the count beyond it");
    }
  }

  void add_slips(const Node& sequence) {
    const std::size_t size = sequence.children.size();
    for (std::size_t i = 0; i < size; ++i) {
      add(joined(sequence, 0, i) + joined(sequence, i + 1, size), "a part left out");
      add(joined(sequence, 0, i + 1) + joined(sequence, i, size), "a part doubled");
    }
  }

  Collector& suite_;
  const Graph& graph_;
  Setting setting_{};
};

}  // namespace

void add_boundaries(Collector& suite) { Boundaries(suite).add_all(); }

}  // namespace urigram::vectors

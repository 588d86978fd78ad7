#include "vectors/model/graph.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "compiler/analysis/values.hpp"
#include "generated/characters.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram::vectors {

using compiler::Expression;
using compiler::GrammarError;

class Graph::Builder {
 public:
  explicit Builder(const compiler::Grammar& grammar) : grammar_(grammar), rules_(grammar.size()) {
    graph_.encoding_ = grammar.encoding;
    graph_.is_named_.resize(grammar.size());
  }

  Graph build(RuleId start) && {
    const NodeId root = rule(start);
    measure();
    if (!nodes()[root].has_text()) {
      fail(start, grammar_[start].position,
           grammar_[start].name + " matches no text of up to " + std::to_string(Node::max_size) +
               " bytes");
    }
    link_uses(root);
    name_rules(start);
    return std::move(graph_);
  }

 private:
  // Texts are written by recursion.
  static constexpr std::size_t max_depth = 1000;
  // A choice holds a copy of each set among its alternatives, so a large one counts at every use.
  static constexpr std::size_t max_copied_ranges = 2'000'000;

  struct RuleNode {
    std::optional<NodeId> id;
    bool is_used_again = false;
  };

  std::vector<Node>& nodes() { return graph_.nodes_; }

  [[noreturn]] void fail(RuleId in, compiler::Position at, const std::string& cause) const {
    throw GrammarError{grammar_[in].file, at, cause};
  }

  NodeId add(Node node) {
    nodes().push_back(std::move(node));
    return static_cast<NodeId>(nodes().size() - 1);
  }

  NodeId rule(RuleId id) {
    RuleNode& known = rules_[id];
    known.is_used_again = known.id.has_value();
    if (known.id) return *known.id;
    // A recursive rule needs a node before its body has one.
    known.id = add({.rule = id});
    const NodeId body = expression(grammar_[id].body, id);
    nodes()[*known.id].children = {body};
    if (!known.is_used_again) known.id = body;
    return *known.id;
  }

  NodeId expression(const Expression& source, RuleId in) {
    if (++depth_ > max_depth) {
      fail(in, source.position, "the grammar nests over " + std::to_string(max_depth) + " deep");
    }
    const NodeId id = translate(source, in);
    --depth_;
    return id;
  }

  NodeId translate(const Expression& source, RuleId in) {
    switch (source.kind) {
      case Expression::Kind::alternation: return choice(source, in);
      case Expression::Kind::concatenation:
        return add({.rule = in, .children = children_of(source, in)});
      case Expression::Kind::repetition:
        if (source.max == 0) return add({.rule = in});
        return add({Node::Kind::repetition, in, children_of(source, in), source.min, source.max});
      case Expression::Kind::reference: return rule(source.rule);
      case Expression::Kind::terminal: return character(source.ranges, in);
      case Expression::Kind::prose: break;
    }
    fail(in, source.position, "<" + source.text + "> is prose; replace it with rules");
  }

  std::vector<NodeId> children_of(const Expression& source, RuleId in) {
    std::vector<NodeId> children;
    children.reserve(source.children.size());
    for (const Expression& child : source.children) children.push_back(expression(child, in));
    return children;
  }

  NodeId choice(const Expression& source, RuleId in) {
    Node choice{.kind = Node::Kind::choice, .rule = in};
    std::vector<Range> values;
    for (const NodeId id : children_of(source, in)) {
      const Node& node = nodes()[id];
      if ((copied_ranges_ += node.values.size()) > max_copied_ranges) {
        fail(in, source.position,
             "the alternatives have over " + std::to_string(max_copied_ranges) +
                 " ranges of values in all");
      }
      values.insert(values.end(), node.values.begin(), node.values.end());
      for (const char byte : node.bytes) {
        if (choice.bytes.find(byte) == std::string::npos) choice.bytes += byte;
      }
      if (node.kind != Node::Kind::character) choice.children.push_back(id);
    }
    if (!values.empty() || choice.children.empty()) {
      const NodeId set = character(compiler::merged(std::move(values)), in);
      if (choice.children.empty()) return set;
      choice.children.push_back(set);
    }
    sort_by_plainness(choice.bytes);
    return add(std::move(choice));
  }

  NodeId character(const std::vector<Range>& values, RuleId in) {
    const bool is_utf8 = grammar_.encoding == compiler::Encoding::utf8;
    const Range unencodable = is_utf8 ? Range{0xD800, 0xDFFF} : Range{0x100, 0x10FFFF};
    Node node{.kind = Node::Kind::character, .rule = in};
    node.values = compiler::without(values, {unencodable});
    for (const Range& range : node.values) {
      for (char32_t c = range.first; c <= range.last && graph_.size_of(c) == 1; ++c) {
        node.bytes += static_cast<char>(c);
      }
    }
    sort_by_plainness(node.bytes);
    node.is_byte = !node.values.empty() && graph_.size_of(node.values.back().last) == 1;
    return add(std::move(node));
  }

  // Sizes only fall, so this ends, and following `shortest_child` never goes round in a circle.
  void measure() {
    std::vector<std::size_t> heights(nodes().size());
    for (bool fell = true; std::exchange(fell, false);) {
      for (NodeId id = 0; id < nodes().size(); ++id) {
        Node& node = nodes()[id];
        const Shortest found = shortest_of(node, heights);
        if (found.size >= node.shortest_size || found.height > max_depth) continue;
        node.shortest_size = found.size;
        node.shortest_child = found.child;
        heights[id] = found.height + 1;
        fell = true;
      }
    }
  }

  struct Shortest {
    std::uint64_t size = 0;
    std::size_t height = 0;
    NodeId child = 0;
  };

  Shortest shortest_of(const Node& node, const std::vector<std::size_t>& heights) const {
    if (node.kind == Node::Kind::character) {
      return {node.values.empty() ? node.shortest_size : graph_.size_of(node.values[0].first)};
    }
    const auto size = [this](NodeId id) { return graph_[id].shortest_size; };
    if (node.kind == Node::Kind::choice) {
      const NodeId best = *std::min_element(node.children.begin(), node.children.end(),
                                            [&](NodeId a, NodeId b) { return size(a) < size(b); });
      return {size(best), heights[best], best};
    }
    const std::uint64_t times = node.kind == Node::Kind::repetition ? node.min : 1;
    Shortest total;
    for (const NodeId child : node.children) {
      total.size += times * size(child);
      if (times != 0) total.height = std::max(total.height, heights[child]);
    }
    return total;
  }

  void link_uses(NodeId root) {
    std::vector<NodeId>& reached = graph_.reachable_;
    reached = {root};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const std::vector<NodeId>& children = nodes()[reached[next]].children;
      for (std::uint32_t index = 0; index < children.size(); ++index) {
        Node& child = nodes()[children[index]];
        if (!child.has_text()) continue;
        if (child.uses.empty() && children[index] != root) reached.push_back(children[index]);
        child.uses.push_back({reached[next], index});
      }
    }
  }

  // A rule such as `pchar`, a wide set or an escape, says less about a text than the rule around
  // it.
  static bool is_character_like(const Node& node) {
    return node.kind == Node::Kind::character || node.bytes.size() > 32;
  }

  void name_rules(RuleId start) {
    for (RuleId id = 0; id < rules_.size(); ++id) {
      if (!rules_[id].id) continue;
      const Node& node = nodes()[*rules_[id].id];
      if (id != start && (node.uses.empty() || is_character_like(node))) continue;
      graph_.is_named_[id] = true;
      graph_.named_.push_back(*rules_[id].id);
    }
  }

  const compiler::Grammar& grammar_;
  Graph graph_;
  std::vector<RuleNode> rules_;
  std::size_t depth_ = 0;
  std::size_t copied_ranges_ = 0;
};

Result<Graph, GrammarError> Graph::of(const compiler::Grammar& grammar, RuleId start) {
  try {
    return Builder(grammar).build(start);
  } catch (GrammarError& error) {
    return std::move(error);
  }
}

std::size_t Graph::size_of(char32_t value) const {
  return encoding_ == compiler::Encoding::utf8 ? utf8::size_of(value) : 1;
}

void Graph::append(char32_t value, std::string& out) const {
  if (encoding_ == compiler::Encoding::utf8) return utf8::append(out, value);
  out += static_cast<char>(value);
}

void Graph::append_shortest(NodeId id, std::string& out) const {
  const Node& node = nodes_[id];
  if (node.shortest_size == 0) return;
  switch (node.kind) {
    case Node::Kind::character:
      if (node.bytes.empty()) return append(node.values.front().first, out);
      return out.push_back(node.bytes.front());
    case Node::Kind::choice: return append_shortest(node.shortest_child, out);
    case Node::Kind::sequence:
      for (const NodeId child : node.children) append_shortest(child, out);
      return;
    case Node::Kind::repetition:
      for (std::uint32_t i = 0; i < node.min; ++i) append_shortest(node.children.front(), out);
  }
}

std::string Graph::shortest(NodeId id) const {
  std::string text;
  append_shortest(id, text);
  return text;
}

bool is_plainer(char a, char b) {
  const auto rank = [](char c) {
    const int kind = chars::alpha.contains(c)   ? (c == ascii::to_lower(c) ? 0 : 2)
                     : chars::digit.contains(c) ? 1
                     : chars::vchar.contains(c) ? 3
                     : chars::sp.contains(c)    ? 4
                                                : 5;
    return std::pair(kind, static_cast<unsigned char>(c));
  };
  return rank(a) < rank(b);
}

void sort_by_plainness(std::string& bytes) { std::sort(bytes.begin(), bytes.end(), is_plainer); }

}  // namespace urigram::vectors

#include "tester/grammars/answers.hpp"

#include <algorithm>

#include "vectors/model/model.hpp"

namespace urigram::testing {
namespace {

bool may_hold(const vectors::Graph& graph, vectors::RuleId rule, char byte) {
  std::vector<bool> is_seen(graph.size());
  std::vector<vectors::NodeId> waiting;
  for (const vectors::NodeId id : graph.named()) {
    if (graph[id].rule == rule) waiting.push_back(id);
  }
  while (!waiting.empty()) {
    const vectors::Node& node = graph[waiting.back()];
    waiting.pop_back();
    if (node.bytes.find(byte) != std::string::npos) return true;
    for (const vectors::NodeId child : node.children) {
      if (!is_seen[child]) waiting.push_back(child);
      is_seen[child] = true;
    }
  }
  return false;
}

}  // namespace

const std::string& protocol_name(const Language& language) {
  return vectors::Model::of(language).protocol_name();
}

Answer answer_by(const Language& language, std::string_view input) {
  auto tree = language.parse(input);
  // A verdict may be had where the tree is too costly.
  const Status status = tree ? Status() : language.check(input);
  if (!status) return {.error = status.error().message(), .offset = status.error().offset};
  Answer answer{.ok = true};
  if (!tree) return answer;
  for (const RuleMatch& match : in_post_order(*std::move(tree))) {
    if (match.depth == 0) continue;
    auto& captures = answer.captures;
    const auto known = std::find_if(captures.begin(), captures.end(),
                                    [&](const Capture& each) { return each.rule == match.rule; });
    if (known != captures.end()) {
      known->text = match.text;
    } else {
      captures.push_back({std::string(match.rule), std::string(match.text)});
    }
  }
  return answer;
}

std::vector<RuleMatch> in_post_order(std::vector<RuleMatch> tree) {
  auto ended = tree.begin();
  std::vector<RuleMatch> open;
  for (const RuleMatch& match : tree) {
    for (; open.size() > match.depth; open.pop_back()) *ended++ = open.back();
    open.push_back(match);
  }
  std::copy(open.rbegin(), open.rend(), ended);
  return tree;
}

std::string rule_broken_by(const Language& language, std::string_view input, std::size_t offset) {
  const vectors::Model& model = vectors::Model::of(language);
  const std::string_view prefix = input.substr(0, offset);
  if (offset < input.size() && offset > 0 && model.automaton()) {
    const vectors::RuleId last = model.rule_reading(prefix);
    if (may_hold(model.graph(), last, input[offset])) return model.name_of(last);
  }
  const auto expectation = model.parser().expectation_after(prefix);
  return model.name_of(expectation ? expectation->rule : model.start());
}

}  // namespace urigram::testing

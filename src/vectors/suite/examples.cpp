// Vectors that differ from a real input in one place. A grammar seldom says all: RFC 3339's allows
// month 00, so a parser of dates refuses its shortest texts before it comes to the part under test.

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>
#include <urigram/testing/suite.hpp>

#include "vectors/suite/contexts.hpp"
#include "vectors/suite/families.hpp"
#include "vectors/suite/texts.hpp"

namespace urigram::vectors {
namespace {

using testing::RuleMatch;

constexpr std::size_t max_variations = 20'000;
constexpr std::size_t max_variation_bytes = std::size_t{16} << 20U;
/// In one example: the most bytes that are changed, and the most matches of one rule.
constexpr std::size_t max_places = 64;
constexpr std::size_t max_matches_of_a_rule = 3;
/// The most texts of a rule that are taken from the examples, and from the grammar.
constexpr std::size_t max_stand_ins = 8;

struct ParsedExample {
  std::string_view text;
  std::vector<RuleMatch> matches;
};

class Variations {
 public:
  explicit Variations(Collector& suite) : suite_(suite), model_(suite.model()) {
    const Contexts full(model_, Contexts::Filling::full);
    const Graph& graph = model_.graph();
    for (const NodeId id : graph.named()) {
      std::set<std::string>& texts = from_grammar_[model_.name_of(graph[id].rule)];
      texts = {graph.shortest(id), full.text_of(id)};
      if (graph[id].kind != Node::Kind::choice) continue;
      for (const NodeId child : graph[id].children) {
        if (graph[child].has_text() && texts.size() < max_stand_ins) {
          texts.insert(graph.shortest(child));
        }
      }
    }
  }

  /// Returns whether the example has a rule that no earlier one has.
  bool learn(const ParsedExample& example) {
    const std::size_t rules = from_examples_.size();
    for (const RuleMatch& match : example.matches) {
      std::set<std::string_view>& texts = from_examples_[match.rule];
      if (texts.size() < max_stand_ins) texts.insert(match.text);
    }
    return from_examples_.size() > rules;
  }

  void vary(const ParsedExample& example) {
    text_ = example.text;
    std::map<std::string_view, std::size_t> times;
    for (const RuleMatch& match : example.matches) {
      if (match.depth > 0 && ++times[match.rule] <= max_matches_of_a_rule) vary_match(match);
    }
    for (std::size_t at = 0; at <= text_.size(); at += 1 + text_.size() / max_places) {
      const auto innermost =
          std::find_if(example.matches.rbegin(), example.matches.rend(), [at](const auto& match) {
            return match.offset <= at && at < match.offset + match.text.size();
          });
      rule_ = innermost == example.matches.rend() ? model_.start() : id_of(*innermost);
      vary_byte(at);
    }
  }

  bool is_full() const { return count_ >= max_variations || bytes_ >= max_variation_bytes; }

 private:
  RuleId id_of(const RuleMatch& match) const {
    return model_.grammar().find(match.rule).value_or(model_.start());
  }

  void vary_match(const RuleMatch& match) {
    rule_ = id_of(match);
    const std::size_t size = match.text.size();
    for (const std::string_view other : from_examples_[match.rule]) {
      add(match.offset, size, other, "an example with a part from another");
    }
    for (const std::string& other : from_grammar_[match.rule]) {
      add(match.offset, size, other, "an example with a part from the grammar");
    }
    add(match.offset, size, "", "an example with a part left out");
    add(match.offset, 0, match.text, "an example with a part doubled");
  }

  void vary_byte(std::size_t at) {
    static const Texts insertions = {"0", "9", "a", "Z", " ", "-", "\n", {'\0'}, "\u0661"};
    for (const std::string& insertion : insertions) {
      add(at, 0, insertion, "an example with a character added");
    }
    if (at == text_.size()) return;
    add(at, text_.size(), "", "an example cut short");
    add(at, 1, "", "an example with a byte left out");
    add(at, 0, text_.substr(at, 1), "an example with a character added");
    Texts others = insertions;
    constexpr int case_bit = 'a' ^ 'A';
    for (const int byte : {text_[at] - 1, text_[at] + 1, text_[at] ^ case_bit}) {
      others.emplace_back(1, static_cast<char>(byte));
    }
    for (const std::string& other : others) add(at, 1, other, "an example with a byte changed");
  }

  void add(std::size_t at, std::size_t size, std::string_view with, std::string_view why) {
    if (is_full()) return;
    ++count_;
    bytes_ += text_.size() + with.size();
    suite_.add(std::string(text_).replace(at, size, with), rule_, why);
  }

  Collector& suite_;
  const Model& model_;
  std::map<std::string_view, std::set<std::string_view>> from_examples_;
  std::map<std::string_view, std::set<std::string>> from_grammar_;
  std::string_view text_;
  RuleId rule_ = 0;
  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
};

void add_variations(Collector& suite, const testing::Language& language,
                    std::span<const std::string> examples) {
  Variations variations(suite);
  // There may be room to vary only some, so those that show a new rule come first.
  std::vector<std::string_view> order;
  std::vector<std::string_view> others;
  for (const std::string& text : examples) {
    auto matches = language.parse(text);
    if (matches) (variations.learn({text, *std::move(matches)}) ? order : others).push_back(text);
  }
  order.insert(order.end(), others.begin(), others.end());
  for (const std::string_view text : order) {
    if (auto matches = language.parse(text)) variations.vary({text, *std::move(matches)});
    if (variations.is_full()) return suite.leave_out("some changes to the examples, for its size");
  }
}

}  // namespace
}  // namespace urigram::vectors

namespace urigram::testing {

std::vector<Vector> example_suite(const Language& language, std::span<const std::string> examples,
                                  std::vector<std::string>* left_out) {
  vectors::Collector suite(vectors::Model::of(language));
  try {
    for (const std::string& text : examples) suite.add(text, suite.model().start(), "an example");
    vectors::add_variations(suite, language, examples);
  } catch (const vectors::Collector::TooLarge&) {
    suite.leave_out_the_rest();
  }
  if (left_out != nullptr) *left_out = suite.left_out();
  return std::move(suite).finish();
}

std::vector<Vector> default_suite(const Language& language, std::span<const std::string> examples,
                                  SuiteSize size, std::vector<std::string>* left_out) {
  std::vector<std::string> lacks;
  std::vector<Vector> rest = *default_suite(language, SuiteSize::full, &lacks);
  std::vector<Vector> suite = example_suite(language, examples, left_out);
  if (left_out != nullptr) left_out->insert(left_out->end(), lacks.begin(), lacks.end());
  const vectors::Model& model = vectors::Model::of(language);
  if (size == SuiteSize::compact) {
    // A fifth of the room is for the examples themselves, and as much again for changes to them.
    constexpr std::size_t share = vectors::max_compact_vectors / 5;
    const auto changed = suite.begin() + static_cast<std::ptrdiff_t>(
                                             std::min({examples.size(), suite.size(), share}));
    const auto chosen = vectors::compacted({changed, suite.end()}, model, share);
    suite.erase(changed, suite.end());
    suite.insert(suite.end(), chosen.begin(), chosen.end());
  }
  std::unordered_set<std::string> ids;
  for (const Vector& vector : suite) ids.insert(vector.id);
  std::erase_if(rest, [&](const Vector& vector) { return ids.contains(vector.id); });
  if (size == SuiteSize::compact) {
    rest = vectors::compacted(std::move(rest), model, vectors::max_compact_vectors - suite.size());
  }
  std::move(rest.begin(), rest.end(), std::back_inserter(suite));
  return suite;
}

}  // namespace urigram::testing

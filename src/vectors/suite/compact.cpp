// Greedy set cover: each vector has traits, and the one whose new traits weigh most is taken next.

#include "vectors/suite/families.hpp"

#include <algorithm>
#include <boost/unordered/unordered_flat_set.hpp>
#include <cstdint>
#include <queue>

#include "vectors/model/identity.hpp"
#include "vectors/random/generators.hpp"

namespace urigram::vectors {
namespace {

using testing::Vector;

constexpr std::size_t max_compact_input = 600;

struct Trait {
  std::uint64_t key;
  std::size_t weight;
};

using TraitKeys = boost::unordered_flat_set<std::uint64_t>;

class TraitList {
 public:
  template <class... Parts>
  void add(std::size_t weight, Parts... parts) {
    std::uint64_t key = weight;
    ((key = Prng::mixed(key + 1) ^ static_cast<std::uint64_t>(parts)), ...);
    const auto is_same = [key](const Trait& trait) { return trait.key == key; };
    if (std::none_of(traits_.begin(), traits_.end(), is_same)) traits_.push_back({key, weight});
  }

  std::size_t weight_beyond(const TraitKeys& covered) const {
    std::size_t total = 0;
    for (const Trait& trait : traits_) total += covered.contains(trait.key) ? 0 : trait.weight;
    return total;
  }

  void cover(TraitKeys& covered) const {
    for (const Trait& trait : traits_) covered.insert(trait.key);
  }

 private:
  std::vector<Trait> traits_;
};

// A valid input shows that each of its bytes may stand where it does, and an invalid one that one
// byte may not, provided that the rest is in order.
void add_grammar_traits(const Vector& vector, const Automaton& minimal, TraitList& traits) {
  const std::string& input = vector.request.input;
  const std::uint64_t rule = hash_of({.input = vector.exercises});
  StateId state = minimal.starts.front();
  for (std::size_t i = 0; i < input.size(); ++i) {
    const auto byte = static_cast<std::uint8_t>(input[i]);
    const StateId target = minimal.next(state, byte);
    if (target == Automaton::dead) {
      const std::string_view rest = std::string_view(input).substr(i + 1);
      if (!minimal.states[minimal.after(state, rest)].accepting) return;
      traits.add(5, rule, minimal.byte_class[byte]);
      return traits.add(3, state);
    }
    if (vector.expect.ok) traits.add(2, state, target);
    if (vector.expect.ok) traits.add(1, rule, byte);
    state = target;
  }
  traits.add(4, state);
}

TraitList traits_of(const Vector& vector, const Automaton* minimal) {
  const testing::Request& request = vector.request;
  const auto* truth = std::get_if<bool>(&vector.expect.output);
  const std::uint64_t kind = hash_of({.input = vector.why,
                                      .level = request.level,
                                      .component = request.component,
                                      .to = request.to,
                                      .from = request.from}) +
                             (truth != nullptr && *truth ? 2 : vector.expect.ok);
  TraitList traits;
  traits.add(1000, kind);
  traits.add(6, kind, hash_of({.input = vector.exercises}));
  if (minimal != nullptr) {
    add_grammar_traits(vector, *minimal, traits);
    return traits;
  }
  traits.add(7, kind, hash_of({.input = request.base}));
  for (std::size_t i = 0; i < request.input.size(); ++i) {
    traits.add(1, kind, hash_of({.input = request.input.substr(i, 3)}));
  }
  return traits;
}

}  // namespace

std::vector<Vector> compacted(std::vector<Vector> suite, const Model& model, std::size_t most) {
  std::erase_if(
      suite, [](const Vector& vector) { return vector.request.input.size() > max_compact_input; });
  std::optional<Automaton> minimal;
  if (!suite.empty() && suite.front().request.op == testing::Op::parse && model.automaton()) {
    minimal = minimize(*model.automaton());
  }
  std::vector<TraitList> traits;
  TraitKeys covered;
  // Ordered by weight, which may be out of date but is never too low. Of equals the later vector
  // wins, as it is easier to read.
  std::priority_queue<std::pair<std::size_t, std::size_t>> candidates;
  for (std::size_t i = 0; i < suite.size(); ++i) {
    traits.push_back(traits_of(suite[i], minimal ? &*minimal : nullptr));
    candidates.emplace(traits.back().weight_beyond(covered), i);
  }
  std::vector<std::size_t> chosen;
  while (!candidates.empty() && chosen.size() < most) {
    const auto [old_weight, i] = candidates.top();
    candidates.pop();
    const std::size_t weight = traits[i].weight_beyond(covered);
    if (weight == old_weight) {
      traits[i].cover(covered);
      chosen.push_back(i);
    } else if (weight > 0) {
      candidates.emplace(weight, i);
    }
  }
  std::sort(chosen.begin(), chosen.end());
  std::vector<Vector> compact;
  compact.reserve(chosen.size());
  for (const std::size_t i : chosen) compact.push_back(std::move(suite[i]));
  return compact;
}

}  // namespace urigram::vectors

#include "tester/triage/consequences.hpp"

#include <algorithm>
#include <set>

#include "generated/characters.hpp"
#include "tester/triage/grouping.hpp"

namespace urigram::testing {
namespace {

/// The delimiter that is all there is to the example, if it makes the parser misread the input.
std::optional<char> misread_delimiter(const Example& example) {
  const Cause& cause = example.cause;
  const bool is_misread = cause.kind == Kind::different_host || cause.kind == Kind::wrong_result;
  if (cause.op != Op::parse || !is_misread || !cause.slot || !cause.trait.is_character) {
    return std::nullopt;
  }
  std::string odd = *example.specimen[*cause.slot];
  std::erase(odd, example.specimen.filler(*cause.slot));
  if (cause.place == Place::path) std::erase(odd, '/');
  if (odd.size() != 1 || !chars::gen_delims.contains(odd[0])) return std::nullopt;
  return odd[0];
}

/// Shrinking would have taken the delimiter out, had the example not needed it.
bool follows_from(const Example& example, const Example& root, char delimiter) {
  const Kind kind = example.cause.kind;
  if (example.cause.op != Op::parse || kind < root.cause.kind || kind == Kind::representation) {
    return false;
  }
  const Component origin = root.cause.slot->component;
  return std::any_of(answered_components.begin(), answered_components.end(), [&](Component part) {
    // A search that runs on into the path runs on past it too.
    const bool in_reach = part == origin || (origin >= Component::path && part > origin);
    return in_reach &&
           example.specimen[{0, part}].value_or("").find(delimiter) != std::string::npos;
  });
}

}  // namespace

std::map<const Example*, const Example*> consequences_among(
    std::span<const Example* const> examples) {
  std::vector<const Example*> worst_first(examples.begin(), examples.end());
  std::stable_sort(worst_first.begin(), worst_first.end(), [](const Example* a, const Example* b) {
    return a->cause.kind < b->cause.kind;
  });
  std::map<const Example*, const Example*> roots;
  for (const Example* root : worst_first) {
    const std::optional<char> delimiter = misread_delimiter(*root);
    if (!delimiter || roots.contains(root)) continue;
    const Heading own = headings_for(root->cause).front();
    std::set<Heading> headings = {own};
    std::map<const Example*, const Example*> followers;
    for (const Example* example : examples) {
      if (!follows_from(*example, *root, *delimiter)) continue;
      const Heading heading = headings_for(example->cause).front();
      headings.insert(heading);
      if (heading != own) followers[example] = root;
    }
    if (headings.size() > most_findings) roots.merge(followers);
  }
  return roots;
}

}  // namespace urigram::testing

#include "tester/triage/explanation.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "text/ascii.hpp"

namespace urigram::testing {
namespace {

Explanation explanation_of(Choice choice) {
  const auto named = [choice](const char* title, const char* section, const char* reason) {
    return Explanation{std::string(name_of(choice)), title, section, reason};
  };
  switch (choice) {
    case Choice::loose_resolution:
      return named("ignores a reference's scheme if it is the base's", "RFC 3986 5.2.2",
                   "The RFC permits this loose resolution for the sake of older parsers.");
    case Choice::base_fragment:
      return named("refuses a base that has a fragment", "RFC 3986 5.1",
                   "A base must be stripped of its fragment, which may be left to the caller.");
    case Choice::base_dot_segments:
      return named("removes the dot segments of the base first", "RFC 3986 5.2.1",
                   "Normalizing the base is optional.");
    case Choice::path_guard:
      return named("has another way than '/.' to keep a path from reading as an authority",
                   "RFC 3986 3.3",
                   "Without an authority a path cannot start with '//'. The RFC names no remedy.");
    case Choice::dot_segments:
      return named("has another rule for dot segments in a rootless path or a relative reference",
                   "RFC 3986 6.2.2.3",
                   "A rootless path may be opaque, and a relative reference has no normal form.");
    case Choice::relative_normal_form:
      return named("refuses relative references", "RFC 3986 6.1",
                   "References are to be resolved before they are compared.");
    case Choice::unseen_characters:
      return named("decodes characters that cannot be seen", "RFC 3987 3.2",
                   "Which characters are unfit to be shown is left to the implementation.");
    default:
      return named(
          "knows fewer of a scheme's equivalent spellings", "RFC 3986 6.2.3",
          "Beyond the default port and empty path of HTTP, scheme-based normalization is open.");
  }
}

bool is_lax_parse(const Example& example) {
  return example.cause.op == Op::parse && example.cause.kind == Kind::accepted_invalid;
}

/// Parsers check these in code of their own, and the other components with sets of characters.
bool has_check_of_its_own(Region region) {
  return region == Region::scheme || region == Region::port || is_literal(region);
}

/// Whether a region accepts so much that it has no check, rather than one with a few holes.
bool is_unchecked(Region region, const std::vector<const Example*>& accepted) {
  std::set<std::string> characters;
  std::set<std::string> families;
  for (const Example* example : accepted) {
    const Cause& cause = example->cause;
    // Shrinking ends at `[b]`, or at the port `b`, if anything at all may stand there.
    if (region == Region::ipv6 && example->test_case[{0, Component::host}]->size() <= 3)
      return true;
    if (region == Region::port && cause.trait.family == letter_family) return true;
    if (!cause.trait.is_character) continue;
    characters.insert(cause.trait.description);
    families.insert(cause.trait.family);
  }
  if (has_check_of_its_own(region))
    return characters.size() > (region == Region::ip_future ? 1 : 2);
  // Without punctuation, a few holes such as controls and broken escapes are faults of their own.
  return characters.size() > 6 && families.size() > 2 &&
         families.contains(std::string(punctuation_family));
}

std::string id_of_missing_check(Region region) {
  const std::string_view name = name_of(region);
  return std::string(no_validation_id) + '-' + ascii::lower_cased(name.substr(0, name.find(' ')));
}

Explanation lack_of_checks(const std::set<Region>& regions) {
  const Region first = *regions.begin();
  const bool is_one_check = regions.size() == 1 && has_check_of_its_own(first);
  std::vector<std::string> names;
  names.reserve(regions.size());
  for (const Region region : regions) names.emplace_back(name_of(region));
  return {is_one_check ? id_of_missing_check(first) : std::string(no_validation_id),
          "does not validate the " + list_of(names, "or"),
          section_of(regions.size() == 1 ? first : Region::anywhere),
          "It accepts many kinds of text that the grammar does not allow there."};
}

/// The explanation for each region that has no check. A parser that does not even check the path
/// only splits its input, and whatever else it leaves unchecked is part of that.
std::map<Region, Explanation> missing_checks(const std::vector<const Example*>& accepted) {
  std::map<Region, std::vector<const Example*>> by_region;
  for (const Example* example : accepted) by_region[example->cause.region].push_back(example);
  std::set<Region> unchecked;
  for (const auto& [region, examples] : by_region) {
    if (is_unchecked(region, examples)) unchecked.insert(region);
  }
  const bool only_splits = unchecked.contains(Region::path);
  if (only_splits && by_region.contains(Region::scheme)) unchecked.insert(Region::scheme);
  if (only_splits && unchecked.contains(Region::ipv6) && by_region.contains(Region::ip_future)) {
    unchecked.insert(Region::ip_future);
  }
  std::set<Region> together = unchecked;
  if (!only_splits) std::erase_if(together, has_check_of_its_own);
  std::map<Region, Explanation> explanations;
  for (const Region region : unchecked) {
    explanations[region] = lack_of_checks(together.contains(region) ? together : std::set{region});
  }
  return explanations;
}

}  // namespace

std::string list_of(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string list;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i != 0) list += i + 1 < items.size() ? ", " : ' ' + std::string(conjunction) + ' ';
    list += items[i];
  }
  return list;
}

std::vector<std::optional<Explanation>> explain(std::span<const Example* const> examples) {
  std::vector<std::optional<Explanation>> explanations = explain_by_habits(examples);
  std::vector<const Example*> accepted;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    if (!explanations[i] && is_lax_parse(*examples[i])) accepted.push_back(examples[i]);
  }
  const std::map<Region, Explanation> missing = missing_checks(accepted);
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const Example& example = *examples[i];
    if (explanations[i]) continue;
    if (example.symptom.choice != Choice::none) {
      explanations[i] = explanation_of(example.symptom.choice);
    } else if (is_lax_parse(example) && missing.contains(example.cause.region)) {
      explanations[i] = missing.at(example.cause.region);
    } else {
      explanations[i] = step_that_differs(example);
    }
  }
  return explanations;
}

std::vector<std::string> explanation_ids_for(const Example& example) {
  if (example.symptom.choice != Choice::none) return {explanation_of(example.symptom.choice).id};
  std::vector<std::string> ids;
  for (const auto& entry : example.habits) ids.emplace_back(id_of_habit(entry.first));
  if (const std::optional<Explanation> step = step_that_differs(example)) ids.push_back(step->id);
  if (is_lax_parse(example)) {
    ids.emplace_back(no_validation_id);
    ids.push_back(id_of_missing_check(example.cause.region));
  }
  return ids;
}

}  // namespace urigram::testing

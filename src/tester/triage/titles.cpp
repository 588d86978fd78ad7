#include <set>
#include <urigram/display.hpp>

#include "tester/triage/explanation.hpp"
#include "tester/triage/presentation.hpp"

namespace urigram::testing {
namespace {

/// Such as "'^' in the path or query".
std::string trigger_of(const Bucket& bucket, std::span<const Example* const> members) {
  std::set<Region> regions;
  for (const Example* member : members) regions.insert(member->cause.region);
  std::vector<std::string> names;
  names.reserve(regions.size());
  for (const Region region : regions) names.emplace_back(name_of(region));
  if (bucket.op == Op::expand) names = {"template"};
  // A breakdown that shows twice is not looked for in the other regions.
  if (is_breakdown(bucket.kind) && members.size() > 1 && members[0]->cause.trait.is_character) {
    names = {"input"};
  }
  // These phrases are hashed into ids, so they are reworded only here.
  std::string phrase = bucket.phrase;
  if (phrase.starts_with("dots and slashes")) phrase.replace(0, 16, "dot or empty segments");
  if (phrase.starts_with("shapes with")) phrase.replace(0, 6, "inputs");
  const std::size_t blank = phrase.rfind("{}");
  return blank == std::string::npos ? phrase : phrase.replace(blank, 2, list_of(names, "or"));
}

std::string change_of_form(Aspect aspect) {
  switch (aspect) {
    case Aspect::empty: return "confuses empty and absent in ";
    case Aspect::brackets: return "drops the brackets of ";
    case Aspect::decoding: return "decodes or escapes ";
    case Aspect::letter_case: return "changes the case of ";
    default: return "respells ";
  }
}

ComponentText part_of(const Answer& answer, Component component) {
  if (const auto* output = std::get_if<std::string>(&answer.output)) {
    return split_components(*output)[component];
  }
  return text_in(answer[component]);
}

std::string misreading_in(const Example& example, const std::string& trigger) {
  const Component component = example.symptom.component;
  if (component == Component::none) return "gives a wrong result for " + trigger;
  const std::string right =
      part_of(expectation(example.test_case.request()), component).value_or("");
  const std::string given = part_of(example.reply.answer, component).value_or("");
  const std::string noun(name_of(component));
  constexpr std::size_t longest_quoted = 40;
  if (right.size() > longest_quoted || given.size() > longest_quoted) {
    return "changes the " + noun + ", given " + trigger;
  }
  const auto quoted = [](const std::string& text) { return " '" + printable(text) + "'"; };
  const std::string effect = given.empty() ? "drops the " + noun + quoted(right)
                             : right.empty()
                                 ? "finds the " + noun + quoted(given) + " where there is none"
                                 : "turns the " + noun + quoted(right) + " into" + quoted(given);
  const bool shows_trigger = example.cause.location == Location{0, component};
  return shows_trigger ? effect : effect + ", given " + trigger;
}

}  // namespace

std::string title_of(const Bucket& bucket, std::span<const Example* const> members,
                     const Example& shown) {
  const std::string trigger = trigger_of(bucket, members);
  switch (bucket.kind) {
    case Kind::crash: return "crashes on " + trigger;
    case Kind::hang: return "hangs on " + trigger;
    case Kind::bad_answer: return "breaks the protocol on " + trigger;
    case Kind::refused_valid: return "refuses " + trigger;
    case Kind::accepted_invalid: return "accepts " + trigger;
    case Kind::representation: return change_of_form(bucket.aspect) + trigger;
    default: return misreading_in(shown, trigger);
  }
}

}  // namespace urigram::testing

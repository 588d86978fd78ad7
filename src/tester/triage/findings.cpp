// The part of the triage that turns examples into findings for people to read.

#include <algorithm>
#include <urigram/display.hpp>

#include "tester/triage/abridgement.hpp"
#include "tester/triage/consequences.hpp"
#include "tester/triage/simpler_values.hpp"
#include "tester/triage/simplifier.hpp"
#include "tester/triage/triage.hpp"

namespace urigram::testing {
namespace {

std::string list_of_places(const std::vector<const Example*>& members) {
  std::set<Place> places;
  for (const Example* member : members) places.insert(member->cause.place);
  std::string list;
  std::size_t left = places.size();
  for (const Place place : places) {
    list += name_of(place);
    --left;
    list += left == 0 ? "" : left == 1 ? " or " : ", ";
  }
  return list;
}

std::string title_of(const Heading& heading, const std::vector<const Example*>& members) {
  std::string title = heading.phrase;
  if (const std::size_t blank = title.rfind("{}"); blank != std::string::npos) {
    // A breakdown that shows twice is not looked for in the other places.
    const bool is_anywhere =
        is_breakdown(heading.kind) && members.size() > 1 && members[0]->cause.trait.is_character;
    title.replace(blank, 2, is_anywhere ? "input" : list_of_places(members));
  }
  return title;
}

/// The best example can be read and typed, is short, and has few deviations.
auto rank_of(const Example& example) {
  const Request& request = example.specimen.request();
  auto [deviations, odd_values, size, rank] = complexity_of(example.specimen);
  const Place place = example.cause.place;
  // A lone path is shown without its slash.
  if (place == Place::path && deviations == 1 && size > 1) {
    --size;
    rank.erase(0, simplicity_rank("/", 0).size());
  }
  const bool is_awkward = printable(request.input) != request.input;
  return std::tuple(is_awkward, size, rank, deviations, place < Place::path, place,
                    request.input + ' ' + request.base + request.other,
                    request.rule != "uri-reference", request.rule);
}

Finding::Variant variant_of(const Example& example) {
  Finding::Variant variant{example.specimen.request(), {}};
  for (const Heading& heading : headings_for(example.cause)) variant.ids.push_back(heading.id());
  return variant;
}

}  // namespace

std::map<Heading, Triage::Group> Triage::grouped() const {
  std::vector<const Example*> examples;
  for (const Example& example : quarantine_.breakdowns()) examples.push_back(&example);
  for (const auto& entry : examples_) examples.push_back(&entry.second);
  std::map<const Example*, const Example*> roots = consequences_among(examples);
  std::erase_if(roots, [this](const auto& entry) {
    const std::vector<Heading> own = headings_for(entry.first->cause);
    return std::any_of(own.begin(), own.end(),
                       [this](const Heading& each) { return established_.contains(each); });
  });
  std::map<const Example*, std::size_t> consequences;
  for (const auto& [example, root] : roots) consequences[root] += example->count;
  std::erase_if(examples, [&](const Example* example) { return roots.contains(example); });
  std::vector<const Cause*> causes;
  causes.reserve(examples.size());
  for (const Example* example : examples) causes.push_back(&example->cause);

  const std::vector<Heading> headings = group(causes, established_);
  std::map<Heading, Group> groups;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    groups[headings[i]].members.push_back(examples[i]);
    groups[headings[i]].consequences += consequences[examples[i]];
  }
  return groups;
}

void Triage::settle() {
  for (const auto& entry : grouped()) established_.insert(entry.first);
}

Finding Triage::describe(const Heading& heading, const std::vector<const Example*>& members) {
  std::map<decltype(rank_of(*members[0])), const Example*> ranked;
  Finding finding;
  for (const Example* member : members) {
    ranked.try_emplace(rank_of(*member), member);
    finding.count += member->count;
  }
  const Example& simplest = *ranked.begin()->second;
  std::set<std::pair<Place, std::string>> causes;
  for (const auto& entry : ranked) {
    const Cause& cause = entry.second->cause;
    if (causes.emplace(cause.place, cause.trait.mark).second)
      finding.variants.push_back(variant_of(*entry.second));
  }
  finding.id = heading.id();
  finding.symptom = simplest.symptom;
  finding.title = title_of(heading, members);
  finding.section = section_of(simplest.cause, simplest.specimen.request());
  std::tie(finding.request, finding.reply) = abridged(simplest, subject_, losses_);
  finding.expected = answer(finding.request);
  finding.count = std::max(finding.count, members.size());
  return finding;
}

Finding Triage::finding_for(const Example& example) {
  return describe(headings_for(example.cause).front(), {&example});
}

std::vector<Finding> Triage::findings() {
  std::vector<Finding> all;
  for (const auto& [heading, its] : grouped()) {
    all.push_back(describe(heading, its.members));
    all.back().count += its.consequences;
  }
  return all;
}

}  // namespace urigram::testing

// The part of the triage that turns examples into findings for people to read.

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <urigram/display.hpp>
#include <utility>

#include "generated/characters.hpp"
#include "tester/triage/cause.hpp"
#include "tester/triage/grouping.hpp"
#include "tester/triage/presentation.hpp"
#include "tester/triage/shrinker.hpp"
#include "tester/triage/triage.hpp"

namespace urigram::testing {
namespace {

/// The delimiter, if the example is a misreading that one delimiter causes, as in `#@`.
std::optional<char> misread_delimiter(const Example& example) {
  const Cause& cause = example.cause;
  const bool is_misread = cause.kind == Kind::different_host || cause.kind == Kind::wrong_result;
  if (cause.op != Op::parse || !is_misread || !cause.location || !cause.trait.is_character) {
    return std::nullopt;
  }
  std::string odd = *example.test_case[*cause.location];
  std::erase(odd, example.test_case.filler(*cause.location));
  if (cause.region == Region::path) std::erase(odd, '/');
  if (odd.size() != 1 || !chars::gen_delims.contains(odd[0])) return std::nullopt;
  return odd[0];
}

/// Whether the example holds the root's delimiter. If so it depends on it, or shrinking would have
/// removed it.
bool follows_from(const Example& example, const Example& root, char delimiter) {
  const Kind kind = example.cause.kind;
  if (example.cause.op != Op::parse || kind < root.cause.kind || kind == Kind::representation) {
    return false;
  }
  const Component origin = root.cause.location->component;
  return std::any_of(answered_components.begin(), answered_components.end(), [&](Component part) {
    // A parser that looks for the delimiter as far as the path looks in the query and fragment too.
    const bool in_reach = part == origin || (origin >= Component::path && part > origin);
    return in_reach &&
           example.test_case[{0, part}].value_or("").find(delimiter) != std::string::npos;
  });
}

/// A parser that splits at the wrong delimiter goes wrong in as many ways as there are texts to put
/// around it: a different host here, a refusal there. Where that would make too many findings, this
/// maps each such example to the one that shows the delimiter alone.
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
    const Bucket own = buckets_for(root->cause).front();
    std::set<Bucket> buckets = {own};
    std::map<const Example*, const Example*> followers;
    for (const Example* example : examples) {
      if (!follows_from(*example, *root, *delimiter)) continue;
      const Bucket bucket = buckets_for(example->cause).front();
      buckets.insert(bucket);
      if (bucket != own) followers[example] = root;
    }
    if (buckets.size() > most_findings) roots.merge(followers);
  }
  return roots;
}

/// The best example shows the worst effect, can be read and typed, is short, and has few
/// deviations.
auto rank_of(const Example& example) {
  const Request& request = example.test_case.request();
  auto [deviations, odd_values, size, rank] = complexity_of(example.test_case);
  const Region region = example.cause.region;
  // A path's slash comes with the baseline.
  if (region == Region::path && deviations == 1 && size > 1) {
    --size;
    rank.erase(0, simplicity_rank("/", 0).size());
  }
  const bool is_awkward = printable(request.input) != request.input;
  const Kind kind = example.symptom.kind;
  return std::tuple(kind == Kind::representation, kind == Kind::refused_valid, request.op, kind,
                    is_awkward, region < Region::path, size, rank, deviations, region,
                    request.input + ' ' + request.base + request.other,
                    request.rule != "uri-reference", request.rule);
}

Finding::Variant variant_of(const Example& example) {
  const Request& request = example.test_case.request();
  Finding::Variant variant{request, request, explanation_ids_for(example),
                           std::string(name_of(example.cause.region)),
                           example.symptom.kind == Kind::representation};
  for (const Bucket& bucket : buckets_for(example.cause)) variant.ids.push_back(bucket.id());
  const Answer& answer = example.reply.answer;
  if (request.op == Op::parse || !answer.ok) return variant;
  for (const Symptom& other : judge(request, expectation(request), answer, {})) {
    const bool hid_it = other.choice != Choice::none || other < example.symptom;
    if (hid_it && other != example.symptom) variant.hidden_by.push_back(other.kind);
  }
  return variant;
}

/// One example of each cause, best first. Reports show only the first few, so each kind of effect
/// and each region has its turn before any has a second.
std::vector<const Example*> representatives_of(const std::vector<const Example*>& members) {
  std::map<decltype(rank_of(*members[0])), std::vector<const Example*>> ranked;
  for (const Example* member : members) ranked[rank_of(*member)].push_back(member);
  std::set<Bucket> causes;
  std::map<std::tuple<Op, Kind, Region>, std::size_t> turns;
  std::multimap<std::size_t, const Example*> by_turn;
  for (const auto& entry : ranked) {
    for (const Example* example : entry.second) {
      const Cause& cause = example->cause;
      if (!causes.insert(buckets_for(cause).front()).second) continue;
      by_turn.emplace(turns[{cause.op, cause.kind, cause.region}]++, example);
    }
  }
  std::vector<const Example*> representatives;
  representatives.reserve(by_turn.size());
  for (const auto& entry : by_turn) representatives.push_back(entry.second);
  return representatives;
}

}  // namespace

std::vector<Triage::Group> Triage::grouped() const {
  std::vector<const Example*> examples;
  for (const Example& example : quarantine_.breakdowns()) examples.push_back(&example);
  for (const auto& entry : examples_) examples.push_back(&entry.second);
  std::map<const Example*, const Example*> roots = consequences_among(examples);
  std::erase_if(roots, [this](const auto& entry) {
    const std::vector<Bucket> own = buckets_for(entry.first->cause);
    return std::any_of(own.begin(), own.end(),
                       [this](const Bucket& each) { return established_.contains(each); });
  });
  // A misreading that needs one scheme, such as `file`, causes nothing under another.
  std::map<const Example*, const Example*> former_roots;
  for (const auto& [example, root] : roots) {
    const Location scheme{0, Component::scheme};
    const TestCase& origin = root->test_case;
    if (origin[scheme] && origin[scheme] != origin.baseline_value(scheme) &&
        example->test_case[scheme] != origin[scheme])
      former_roots[example] = root;
  }
  for (const auto& entry : former_roots) roots.erase(entry.first);
  std::map<const Example*, std::size_t> consequences;
  for (const auto& [example, root] : roots) consequences[root] += example->count;
  std::erase_if(examples, [&](const Example* example) { return roots.contains(example); });

  const std::vector<std::optional<Explanation>> explanations = explain(examples);
  std::vector<const Cause*> unexplained;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    if (!explanations[i]) unexplained.push_back(&examples[i]->cause);
  }
  const std::vector<Bucket> buckets = group(unexplained, established_);
  auto bucket = buckets.begin();
  std::map<std::string, Group> by_id;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    Group& its = by_id[explanations[i] ? explanations[i]->id : bucket->id()];
    its.explanation = explanations[i];
    if (!explanations[i]) its.bucket = *bucket++;
    its.members.push_back(examples[i]);
    its.consequences += consequences[examples[i]];
    const auto add_former_ids = [&](const Cause& cause) {
      for (const Bucket& each : buckets_for(cause)) its.former_ids.push_back(each.id());
    };
    if (former_roots.contains(examples[i])) add_former_ids(former_roots.at(examples[i])->cause);
    if (examples[i]->apparent_cause) add_former_ids(*examples[i]->apparent_cause);
  }
  std::vector<Group> groups;
  groups.reserve(by_id.size());
  for (auto& entry : by_id) groups.push_back(std::move(entry.second));
  return groups;
}

void Triage::settle() {
  for (const Group& each : grouped()) {
    if (!each.explanation) established_.insert(each.bucket);
  }
}

Finding Triage::describe(const Group& group) {
  const std::vector<const Example*> examples = representatives_of(group.members);
  const Example shown = lifelike(*examples[0], subject_, losses_);
  Finding finding;
  finding.symptom = shown.symptom;
  finding.request = shown.test_case.request();
  finding.expected = answer(finding.request);
  finding.reply = shown.reply;
  finding.title = std::string(name_of(finding.request.op)) + ' ';
  if (const std::optional<Explanation>& explanation = group.explanation) {
    finding.id = explanation->id;
    finding.title += explanation->title.empty()
                         ? title_of(buckets_for(shown.cause).front(), {&examples[0], 1}, shown)
                         : explanation->title;
    finding.section = explanation->section;
    finding.reason = explanation->reason;
    finding.is_one_behaviour = !finding.id.starts_with(no_validation_id);
  } else {
    finding.id = group.bucket.id();
    finding.title += title_of(group.bucket, group.members, shown);
    finding.section = section_of(shown.cause, examples[0]->test_case.request());
  }
  for (const Example* example : examples) finding.variants.push_back(variant_of(*example));
  for (Finding::Variant& variant : finding.variants) {
    variant.ids.insert(variant.ids.end(), group.former_ids.begin(), group.former_ids.end());
  }
  finding.variants[0].request = finding.request;
  // Each try of an input that breaks the parser costs a restart or a wait.
  const std::size_t made_lifelike = is_breakdown(shown.symptom.kind) ? 0 : variants_shown;
  for (std::size_t i = 1; i <= made_lifelike && i < examples.size(); ++i) {
    finding.variants[i].request = lifelike(*examples[i], subject_, losses_).test_case.request();
  }
  for (const Example* member : group.members) finding.count += member->count;
  finding.count = std::max(finding.count, group.members.size()) + group.consequences;
  return finding;
}

Finding Triage::finding_for(const Example& example) {
  const std::vector<const Example*> alone = {&example};
  return describe({explain(alone)[0], buckets_for(example.cause).front(), alone});
}

std::vector<Finding> Triage::findings() {
  std::vector<Finding> all;
  for (const Group& each : grouped()) all.push_back(describe(each));
  const auto order_of = [](const Finding& finding) {
    return std::tie(finding.symptom.choice, finding.symptom.kind, finding.request.op,
                    finding.section, finding.id);
  };
  std::sort(all.begin(), all.end(),
            [&](const Finding& a, const Finding& b) { return order_of(a) < order_of(b); });
  return all;
}

}  // namespace urigram::testing

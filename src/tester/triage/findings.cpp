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
#include "tester/triage/shrinker.hpp"
#include "tester/triage/triage.hpp"

namespace urigram::testing {
namespace {

class Trimmer {
 public:
  Trimmer(Subject& subject, const Losses& losses, const Example& example)
      : subject_(subject),
        losses_(losses),
        symptom_(example.symptom),
        deviations_(example.test_case.deviations()),
        test_case_(example.test_case),
        control_(example.test_case.baseline()),
        request_(example.test_case.request()),
        reply_(example.reply) {}

  std::pair<Request, Reply> trim() && {
    if (request_.op != Op::parse || deviations_.empty()) return {request_, reply_};
    try_value(Component::scheme, std::nullopt);
    try_value(Component::host, std::nullopt);
    try_value(Component::path, "");
    try_value(Component::scheme, std::nullopt);
    try_value(Component::host, "");
    try_value(Component::scheme, "b");
    if (!test_case_[{0, Component::host}] && request_.input.starts_with('/') &&
        request_.input.size() > 1) {
      try_input(request_.input.substr(1));
    }
    try_first_letter();
    return {request_, reply_};
  }

 private:
  std::optional<Reply> reply_with_symptom(const Request& request) {
    // Unless a hang is what we look for, a busy machine must not change the input that is shown.
    const Patience patience = symptom_.kind == Kind::hang ? Patience::brief : Patience::full;
    std::vector<Reply> replies = subject_.ask({&request, 1}, patience);
    if (replies.empty()) return std::nullopt;
    const Reply& reply = replies[0];
    const std::vector<Symptom> shown = symptoms_of(request, reply, losses_);
    if (std::count(shown.begin(), shown.end(), symptom_) == 0) return std::nullopt;
    return reply;
  }

  bool try_input(std::string input) {
    Request request = request_;
    request.input = std::move(input);
    if (request == request_ || !is_read_alike(request)) return false;
    std::optional<Reply> reply = reply_with_symptom(request);
    if (!reply) return false;
    request_ = std::move(request);
    if (!is_breakdown(symptom_.kind)) reply_ = std::move(*reply);
    return true;
  }

  /// Whether no scheme or host has appeared, as one does when `/a:` loses its slash.
  bool is_read_alike(const Request& request) const {
    const Parts before = split_parts(request_.input);
    const Parts after = split_parts(request.input);
    return (before[Component::scheme] || !after[Component::scheme]) &&
           (before[Component::host] || !after[Component::host]);
  }

  void try_value(Component component, const Part& value) {
    const Location location{0, component};
    if (!test_case_[location] || std::count(deviations_.begin(), deviations_.end(), location) != 0)
      return;
    const std::optional<TestCase> shorter = test_case_.with(location, value);
    const std::optional<TestCase> control = control_.with(location, value);
    if (!shorter || !control || (*shorter)[location] != value) return;
    if (reply_with_symptom(control->request()) || !try_input(shorter->request().input)) return;
    test_case_ = *shorter;
    control_ = *control;
  }

  void try_first_letter() {
    std::string input;
    for (const std::string_view token : tokens_of(request_.input)) {
      input += token == "b" ? "a" : token == "B" ? "A" : token;
    }
    try_input(std::move(input));
  }

  Subject& subject_;
  const Losses& losses_;
  Symptom symptom_;
  std::vector<Location> deviations_;
  TestCase test_case_;
  TestCase control_;
  Request request_;
  Reply reply_;
};

/// Shortens an example for the report, `http://b/^` to `^`, by removing what it shares with the
/// baseline. The shorter input could trigger another fault, such as refusing any input without a
/// scheme. So each removal is also made in the baseline (the control), and is kept only if that
/// still passes.
std::pair<Request, Reply> trimmed_for_report(const Example& example, Subject& subject,
                                             const Losses& losses) {
  return Trimmer(subject, losses, example).trim();
}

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

std::string list_of_regions(const std::vector<const Example*>& members) {
  std::set<Region> regions;
  for (const Example* member : members) regions.insert(member->cause.region);
  std::string list;
  std::size_t left = regions.size();
  for (const Region region : regions) {
    list += name_of(region);
    --left;
    list += left == 0 ? "" : left == 1 ? " or " : ", ";
  }
  return list;
}

std::string title_of(const Bucket& bucket, const std::vector<const Example*>& members) {
  std::string title = bucket.phrase;
  if (const std::size_t blank = title.rfind("{}"); blank != std::string::npos) {
    // A breakdown that shows twice is not looked for in the other regions.
    const bool is_anywhere =
        is_breakdown(bucket.kind) && members.size() > 1 && members[0]->cause.trait.is_character;
    title.replace(blank, 2, is_anywhere ? "input" : list_of_regions(members));
  }
  return title;
}

/// The best example can be read and typed, is short, and has few deviations.
auto rank_of(const Example& example) {
  const Request& request = example.test_case.request();
  auto [deviations, odd_values, size, rank] = complexity_of(example.test_case);
  const Region region = example.cause.region;
  // A lone path is shown without its slash.
  if (region == Region::path && deviations == 1 && size > 1) {
    --size;
    rank.erase(0, simplicity_rank("/", 0).size());
  }
  const bool is_awkward = printable(request.input) != request.input;
  return std::tuple(is_awkward, size, rank, deviations, region < Region::path, region,
                    request.input + ' ' + request.base + request.other,
                    request.rule != "uri-reference", request.rule);
}

Finding::Variant variant_of(const Example& example) {
  Finding::Variant variant{example.test_case.request(), {}};
  for (const Bucket& bucket : buckets_for(example.cause)) variant.ids.push_back(bucket.id());
  return variant;
}

}  // namespace

std::map<Bucket, Triage::Group> Triage::grouped() const {
  std::vector<const Example*> examples;
  for (const Example& example : quarantine_.breakdowns()) examples.push_back(&example);
  for (const auto& entry : examples_) examples.push_back(&entry.second);
  std::map<const Example*, const Example*> roots = consequences_among(examples);
  std::erase_if(roots, [this](const auto& entry) {
    const std::vector<Bucket> own = buckets_for(entry.first->cause);
    return std::any_of(own.begin(), own.end(),
                       [this](const Bucket& each) { return established_.contains(each); });
  });
  std::map<const Example*, std::size_t> consequences;
  for (const auto& [example, root] : roots) consequences[root] += example->count;
  std::erase_if(examples, [&](const Example* example) { return roots.contains(example); });
  std::vector<const Cause*> causes;
  causes.reserve(examples.size());
  for (const Example* example : examples) causes.push_back(&example->cause);

  const std::vector<Bucket> buckets = group(causes, established_);
  std::map<Bucket, Group> groups;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    groups[buckets[i]].members.push_back(examples[i]);
    groups[buckets[i]].consequences += consequences[examples[i]];
  }
  return groups;
}

void Triage::settle() {
  for (const auto& entry : grouped()) established_.insert(entry.first);
}

Finding Triage::describe(const Bucket& bucket, const std::vector<const Example*>& members) {
  std::map<decltype(rank_of(*members[0])), const Example*> ranked;
  Finding finding;
  for (const Example* member : members) {
    ranked.try_emplace(rank_of(*member), member);
    finding.count += member->count;
  }
  const Example& simplest = *ranked.begin()->second;
  std::set<std::pair<Region, std::string>> causes;
  for (const auto& entry : ranked) {
    const Cause& cause = entry.second->cause;
    if (causes.emplace(cause.region, cause.trait.description).second)
      finding.variants.push_back(variant_of(*entry.second));
  }
  finding.id = bucket.id();
  finding.symptom = simplest.symptom;
  finding.title = title_of(bucket, members);
  finding.section = section_of(simplest.cause, simplest.test_case.request());
  std::tie(finding.request, finding.reply) = trimmed_for_report(simplest, subject_, losses_);
  finding.expected = answer(finding.request);
  finding.count = std::max(finding.count, members.size());
  return finding;
}

Finding Triage::finding_for(const Example& example) {
  return describe(buckets_for(example.cause).front(), {&example});
}

std::vector<Finding> Triage::findings() {
  std::vector<Finding> all;
  for (const auto& [bucket, its] : grouped()) {
    all.push_back(describe(bucket, its.members));
    all.back().count += its.consequences;
  }
  return all;
}

}  // namespace urigram::testing

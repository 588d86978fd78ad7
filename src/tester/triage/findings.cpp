// The part of the triage that turns examples into findings for people to read.

#include <algorithm>
#include <urigram/display.hpp>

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

/// Takes the baseline's components out of an example, since they only distract. A control, which
/// lacks the cause, loses them too, and must not begin to show the symptom: else the shorter input
/// could owe it to another fault.
class Abridger {
 public:
  Abridger(Subject& subject, const Losses& losses, const Example& example)
      : subject_(subject),
        losses_(losses),
        symptom_(example.symptom),
        deviations_(example.specimen.deviations()),
        specimen_(example.specimen),
        control_(example.specimen.baseline()),
        request_(example.specimen.request()),
        reply_(example.reply) {}

  std::pair<Request, Reply> abridge() && {
    if (request_.op != Op::parse || deviations_.empty()) return {request_, reply_};
    try_value(Component::scheme, std::nullopt);
    try_value(Component::host, std::nullopt);
    try_value(Component::path, "");
    try_value(Component::scheme, std::nullopt);
    try_value(Component::host, "");
    try_value(Component::scheme, "b");
    if (!specimen_[{0, Component::host}] && request_.input.starts_with('/') &&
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

  /// `/:` and `:` differ by more than a slash.
  bool is_read_alike(const Request& request) const {
    const Parts before = split_parts(request_.input);
    const Parts after = split_parts(request.input);
    return (before[Component::scheme] || !after[Component::scheme]) &&
           (before[Component::host] || !after[Component::host]);
  }

  void try_value(Component component, const Part& value) {
    const Slot slot{0, component};
    if (!specimen_[slot] || std::count(deviations_.begin(), deviations_.end(), slot) != 0) return;
    const std::optional<Specimen> shorter = specimen_.with(slot, value);
    const std::optional<Specimen> control = control_.with(slot, value);
    if (!shorter || !control || (*shorter)[slot] != value) return;
    if (reply_with_symptom(control->request()) || !try_input(shorter->request().input)) return;
    specimen_ = *shorter;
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
  std::vector<Slot> deviations_;
  Specimen specimen_;
  Specimen control_;
  Request request_;
  Reply reply_;
};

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
  std::tie(finding.request, finding.reply) = Abridger(subject_, losses_, simplest).abridge();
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

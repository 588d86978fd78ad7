#include "tester/triage/triage.hpp"

#include <algorithm>
#include <utility>

#include "tester/triage/simplifier.hpp"
#include "vectors/model/identity.hpp"

namespace urigram::testing {
namespace {

std::string line_of(const Request& request) {
  std::string line;
  write_line(request, line);
  return line;
}

bool is_about_validity(Kind kind) {
  return kind == Kind::refused_valid || kind == Kind::accepted_invalid;
}

}  // namespace

/// A disagreement on its way down.
struct Triage::Descent {
  Descent(Specimen specimen, Probe& start)
      : simplifier(std::move(specimen), Simplifier::Steps::cautious), probe(&start) {
    start.is_begun = true;
  }

  Simplifier simplifier;
  Probe* probe;
  /// The step that is being tried.
  std::optional<Specimen> candidate;
  Probe* candidate_probe = nullptr;
};

Triage::Triage(Subject& subject, const Losses& losses)
    : subject_(subject), losses_(losses), quarantine_(subject) {}

std::optional<Symptom> Triage::worst_symptom(const Request& request, const Answer& expected,
                                             const Answer& actual) const {
  for (const Symptom& symptom : judge(request, expected, actual, losses_)) {
    if (request.op != Op::parse || !ever_present_ ||
        std::count(ever_present_->begin(), ever_present_->end(), symptom) == 0) {
      return symptom;
    }
  }
  return std::nullopt;
}

void Triage::examine_baseline(const Request& request) {
  const Specimen baseline = Specimen(request).baseline();
  const Request& plain = baseline.request();
  const std::optional<Answer> actual = quarantine_.ask({&plain, 1})[0];
  ever_present_.emplace();
  if (!actual || !actual->ok) return;
  *ever_present_ = judge(plain, expectation(plain), *actual, losses_);
  for (const Symptom& symptom : *ever_present_) {
    const auto filed =
        examples_.try_emplace({line_of(plain), symptom}, baseline, symptom, Reply{*actual});
    new_examples_.push_back(&filed.first->second);
  }
}

Triage::Probe& Triage::probe_for(const Request& request) {
  return probes_[vectors::hash_of(request)];
}

std::vector<const Example*> Triage::examine(const Batch& batch) {
  constexpr std::size_t most_probes = 500'000;
  if (probes_.size() > most_probes) probes_.clear();
  if (!ever_present_ && !batch.requests.empty() && batch.requests[0].op == Op::parse) {
    examine_baseline(batch.requests[0]);
  }

  const std::vector<std::optional<Answer>> answers = quarantine_.ask(batch.requests);
  std::vector<Probe*> roots;
  std::vector<Descent> descents;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (!answers[i]) continue;
    ++inputs_;
    const auto symptom = worst_symptom(batch.requests[i], batch.expected[i], *answers[i]);
    if (!symptom) continue;
    Probe& probe = *roots.emplace_back(&probe_for(batch.requests[i]));
    if (probe.is_begun) continue;
    probe = {symptom, true};
    descents.emplace_back(Specimen(batch.requests[i]), probe);
  }
  descend(begin_with_projections(std::move(descents)));

  disagreements_ += roots.size();
  for (const Probe* probe : roots) {
    while (probe->simpler != nullptr) probe = probe->simpler;
    if (probe->example != nullptr) ++probe->example->count;
  }
  return std::exchange(new_examples_, {});
}

void Triage::observe(std::span<const Request> requests, std::span<Probe* const> probes) {
  const std::vector<std::optional<Answer>> answers = quarantine_.ask(requests);
  for (std::size_t i = 0; i < answers.size(); ++i) {
    probes[i]->is_answered = true;
    if (!answers[i]) continue;
    probes[i]->symptom = worst_symptom(requests[i], expectation(requests[i]), *answers[i]);
  }
}

/// An input shows only its worst fault. Its deviations, each on its own, show the others.
std::vector<Triage::Descent> Triage::begin_with_projections(std::vector<Descent> descents) {
  std::vector<Request> requests;
  std::vector<Probe*> probes;
  for (const Descent& descent : descents) {
    for (const Specimen& projection : descent.simplifier.projections()) {
      Probe& probe = probe_for(projection.request());
      if (std::exchange(probe.is_answered, true)) continue;
      requests.push_back(projection.request());
      probes.push_back(&probe);
    }
  }
  observe(requests, probes);
  for (std::size_t i = 0; i < probes.size(); ++i) {
    if (probes[i]->symptom) descents.emplace_back(Specimen(std::move(requests[i])), *probes[i]);
  }
  return descents;
}

void Triage::descend(std::vector<Descent> descents) {
  std::vector<Descent*> waiting;
  waiting.reserve(descents.size());
  for (Descent& descent : descents) waiting.push_back(&descent);
  while (!waiting.empty() && !quarantine_.is_closed()) {
    std::erase_if(waiting, [this](Descent* descent) { return !advance(*descent); });
    std::vector<Request> requests;
    std::vector<Probe*> probes;
    for (const Descent* descent : waiting) {
      if (std::exchange(descent->candidate_probe->is_answered, true)) continue;
      requests.push_back(descent->candidate->request());
      probes.push_back(descent->candidate_probe);
    }
    observe(requests, probes);
  }
}

/// Goes on until it needs an answer from the parser, and says whether it does.
bool Triage::advance(Descent& descent) {
  while (true) {
    if (!descent.candidate) {
      descent.candidate = descent.simplifier.next();
      if (!descent.candidate) break;
      descent.candidate_probe = &probe_for(descent.candidate->request());
    }
    Probe& step = *descent.candidate_probe;
    if (!step.is_answered) return true;
    if (step.symptom != descent.probe->symptom) {
      descent.candidate.reset();
      continue;
    }
    descent.probe->simpler = &step;
    if (step.is_begun) return false;
    descent = Descent(std::move(*descent.candidate), step);
  }
  file(descent.simplifier.specimen(), *descent.probe);
  return false;
}

void Triage::file(const Specimen& minimal, Probe& probe) {
  const Request& request = minimal.request();
  const std::pair key(line_of(request), *probe.symptom);
  auto filed = examples_.find(key);
  if (filed == examples_.end()) {
    if (request.op != Op::parse && is_parse_fault(minimal, key.second)) return;
    const std::optional<Answer> actual = quarantine_.ask({&request, 1})[0];
    if (!actual) return;
    filed = examples_.try_emplace(key, minimal, key.second, Reply{*actual}).first;
    new_examples_.push_back(&filed->second);
  }
  probe.example = &filed->second;
}

/// Whether another op goes wrong only because it misreads an operand, which `parse` shows too.
bool Triage::is_parse_fault(const Specimen& minimal, const Symptom& symptom) {
  const Request& request = minimal.request();
  for (const Slot slot : minimal.deviations()) {
    const std::string& operand = slot.operand == 0         ? request.input
                                 : request.op == Op::equal ? request.other
                                                           : request.base;
    const Request parse = parse_request(subject_.greeting(), operand);
    if (!supports(subject_.greeting(), parse)) return false;
    const std::optional<Answer> actual = quarantine_.ask({&parse, 1})[0];
    if (!actual) continue;
    for (const Symptom& shown : judge(parse, expectation(parse), *actual, losses_)) {
      const bool is_same = is_about_validity(shown.kind) || is_about_validity(symptom.kind)
                               ? shown.kind == symptom.kind
                               : shown.kind != Kind::representation || shown == symptom;
      if (is_same && worst_symptom(parse, expectation(parse), *actual)) return true;
    }
  }
  return false;
}

}  // namespace urigram::testing

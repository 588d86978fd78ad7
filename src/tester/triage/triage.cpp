#include "tester/triage/triage.hpp"

#include <algorithm>
#include <utility>

#include "tester/triage/shrinker.hpp"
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

/// Whether a step of shrinking keeps the symptom. A choice may turn out to be a fault on the way,
/// as when a base is refused even without its fragment.
bool keeps_symptom(Symptom before, const std::optional<Symptom>& after) {
  if (after && after->choice == Choice::none) before.choice = Choice::none;
  return after == before;
}

}  // namespace

/// A disagreement that is being shrunk.
struct Triage::Reduction {
  Reduction(TestCase test_case, Probe& start)
      : shrinker(std::move(test_case), Shrinker::Steps::cautious), probe(&start) {
    start.is_begun = true;
  }

  Shrinker shrinker;
  Probe* probe;
  /// The step that is being tried.
  std::optional<TestCase> candidate;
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
  const TestCase baseline = TestCase(request).baseline();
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
  std::vector<Reduction> reductions;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (!answers[i]) continue;
    ++inputs_;
    const auto symptom = worst_symptom(batch.requests[i], batch.expected[i], *answers[i]);
    if (!symptom) continue;
    Probe& probe = *roots.emplace_back(&probe_for(batch.requests[i]));
    if (probe.is_begun) continue;
    probe = {symptom, true};
    reductions.emplace_back(TestCase(batch.requests[i]), probe);
  }
  reduce(begin_with_projections(std::move(reductions)));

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

/// An input may trigger several faults but shows only the worst. So each of its deviations is also
/// tried alone in the baseline.
std::vector<Triage::Reduction> Triage::begin_with_projections(std::vector<Reduction> reductions) {
  std::vector<Request> requests;
  std::vector<Probe*> probes;
  for (const Reduction& reduction : reductions) {
    for (const TestCase& projection : reduction.shrinker.projections()) {
      Probe& probe = probe_for(projection.request());
      if (std::exchange(probe.is_answered, true)) continue;
      requests.push_back(projection.request());
      probes.push_back(&probe);
    }
  }
  observe(requests, probes);
  for (std::size_t i = 0; i < probes.size(); ++i) {
    if (probes[i]->symptom) reductions.emplace_back(TestCase(std::move(requests[i])), *probes[i]);
  }
  return reductions;
}

void Triage::reduce(std::vector<Reduction> reductions) {
  std::vector<Reduction*> waiting;
  waiting.reserve(reductions.size());
  for (Reduction& reduction : reductions) waiting.push_back(&reduction);
  while (!waiting.empty() && !quarantine_.is_closed()) {
    std::erase_if(waiting, [this](Reduction* reduction) { return !advance(*reduction); });
    std::vector<Request> requests;
    std::vector<Probe*> probes;
    for (const Reduction* reduction : waiting) {
      if (std::exchange(reduction->candidate_probe->is_answered, true)) continue;
      requests.push_back(reduction->candidate->request());
      probes.push_back(reduction->candidate_probe);
    }
    observe(requests, probes);
  }
}

/// Goes on until it needs an answer from the parser, and says whether it does.
bool Triage::advance(Reduction& reduction) {
  while (true) {
    if (!reduction.candidate) {
      reduction.candidate = reduction.shrinker.next();
      if (!reduction.candidate) break;
      reduction.candidate_probe = &probe_for(reduction.candidate->request());
    }
    Probe& step = *reduction.candidate_probe;
    if (!step.is_answered) return true;
    if (!keeps_symptom(*reduction.probe->symptom, step.symptom)) {
      reduction.candidate.reset();
      continue;
    }
    reduction.probe->simpler = &step;
    if (step.is_begun) return false;
    reduction = Reduction(std::move(*reduction.candidate), step);
  }
  file(reduction.shrinker.test_case(), *reduction.probe);
  return false;
}

void Triage::file(const TestCase& minimal, Probe& probe) {
  const Request& request = minimal.request();
  const std::pair key(line_of(request), *probe.symptom);
  auto filed = examples_.find(key);
  if (filed == examples_.end()) {
    const bool is_choice = key.second.choice != Choice::none;
    if (request.op != Op::parse && !is_choice && is_parse_fault(minimal, key.second)) return;
    const std::optional<Answer> actual = quarantine_.ask({&request, 1})[0];
    if (!actual) return;
    filed = examples_.try_emplace(key, minimal, key.second, Reply{*actual}).first;
    // A parser may refuse all relative references, say, but not only those with some character.
    if (!actual->ok && filed->second.cause.trait.is_character &&
        key.second.choice != Choice::path_guard) {
      filed->second.symptom.choice = Choice::none;
    }
    find_hidden_cause(filed->second);
    try_habits(filed->second);
    new_examples_.push_back(&filed->second);
  }
  probe.example = &filed->second;
}

/// Shrinking follows the worst symptom alone. If a parser drops the port of every `file:` URI, and
/// also takes the host of `file://b:1` for a drive, it stops at `file://0:1`, `file://bb:1` and so
/// on. The odd host is then no cause: the plain one has the same symptom, behind a worse one.
void Triage::find_hidden_cause(Example& example) {
  const Cause& cause = example.cause;
  if (cause.op != Op::parse || cause.kind != Kind::wrong_result || !cause.location) return;
  if (cause.location->component == example.symptom.component) return;
  const TestCase& odd = example.test_case;
  const std::optional<TestCase> plain = odd.with(*cause.location, odd.plain_value(*cause.location));
  if (!plain) return;
  const std::optional<Answer> actual = quarantine_.ask({&plain->request(), 1})[0];
  if (!actual) return;
  const std::vector<Symptom> shown = symptoms_of(plain->request(), {*actual}, losses_);
  if (std::count(shown.begin(), shown.end(), example.symptom) == 0) return;
  example.apparent_cause = std::exchange(example.cause, cause_of(*plain, example.symptom, *actual));
}

void Triage::try_habits(Example& example) {
  for (const Rewriting& rewriting : rewritings_of(example)) {
    const std::optional<Answer> answer = quarantine_.ask({&rewriting.request, 1})[0];
    const auto evidence = answer ? weigh(example, rewriting, *answer, losses_) : std::nullopt;
    if (evidence) example.habits[rewriting.habit] = *evidence;
  }
}

bool Triage::departs_on(const Request& request) {
  const std::optional<Answer> actual = quarantine_.ask({&request, 1})[0];
  Losses excused = request.op == Op::parse ? losses_ : Losses{};
  excused.limits = {};
  return actual && !judge(request, expectation(request), *actual, excused).empty();
}

/// Whether another op goes wrong only because it misreads an operand, which `parse` shows too.
bool Triage::is_parse_fault(const TestCase& minimal, const Symptom& symptom) {
  const Request& request = minimal.request();
  if (request.op == Op::expand) return false;  // A template is no reference.
  for (const Location location : minimal.deviations()) {
    const std::string& operand = location.operand == 0     ? request.input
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

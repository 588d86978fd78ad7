#include "tester/running/session.hpp"

#include <algorithm>
#include <future>

#include "tester/reports/report.hpp"

namespace urigram::testing {
namespace {

/// Large enough to keep the pipe full, and small enough to send again one by one after a crash.
constexpr std::size_t batch_size = 512;
/// Shrinking an input takes many times its size in memory, and a whole batch shrinks at once.
constexpr std::size_t batch_bytes = std::size_t{1} << 20U;

Greeting narrowed(Greeting greeting, const Plan& plan) {
  const auto lacks = [](const auto& list, auto value) {
    return !list.empty() && std::find(list.begin(), list.end(), value) == list.end();
  };
  std::erase_if(greeting.ops, [&](Op op) { return lacks(plan.ops, op); });
  const std::vector<Rule> rules = rules_of(greeting);
  greeting.rules.clear();
  for (const Rule rule : rules) {
    if (!lacks(plan.rules, rule)) greeting.rules.push_back(protocol_name(rule));
  }
  if (greeting.rules.empty()) greeting.ops.clear();
  return greeting;
}

std::string ops_and_rules(const Greeting& greeting) {
  std::string list;
  for (const Op op : greeting.ops) list.append(" ").append(name_of(op));
  for (const std::string& rule : greeting.rules) list += ' ' + rule;
  return list;
}

}  // namespace

Session::Session(Subject& subject, const Losses& losses, const Plan& plan,
                 const Interrupt& interrupt, Progress& progress)
    : wanted_(narrowed(subject.greeting(), plan)),
      plan_(plan),
      interrupt_(interrupt),
      progress_(progress),
      triage_(subject, losses) {}

bool Session::should_stop() const {
  return interrupt_.is_raised() || triage_.quarantine().is_closed();
}

void Session::examine(const Batch& batch) {
  const std::size_t inputs = triage_.inputs();
  const std::size_t disagreements = triage_.disagreements();
  triage_.examine(batch);
  progress_.inputs += triage_.inputs() - inputs;
  progress_.disagreements += triage_.disagreements() - disagreements;
}

std::size_t Session::examine_all(std::span<const Request> requests) {
  std::size_t unsupported = 0;
  for (auto next = requests.begin(); next != requests.end() && !should_stop();) {
    Batch batch;
    std::size_t bytes = 0;
    for (; next != requests.end() && batch.requests.size() < batch_size && bytes < batch_bytes;
         ++next) {
      if (!supports(wanted_, *next)) {
        ++unsupported;
        continue;
      }
      batch.add(*next);
      bytes += next->input.size() + next->base.size() + next->other.size();
    }
    examine(batch);
  }
  return unsupported;
}

void Session::run_suites(Suites& suites) {
  for (const auto& [op, rule] : topics_of(wanted_)) {
    if (!should_stop()) examine_all(suites.of(op, rule));
  }
}

std::size_t Session::run_users_inputs(std::span<const KnownFailure> known) {
  std::size_t unsupported = examine_all(plan_.requests);
  std::vector<Request> requests;
  requests.reserve(known.size());
  for (const KnownFailure& entry : known) requests.push_back(entry.request);
  examine_all(std::exchange(requests, {}));
  for (const std::string& input : plan_.inputs) {
    requests.push_back(parse_request(wanted_, input));
    if (requests.size() >= batch_size) unsupported += examine_all(std::exchange(requests, {}));
  }
  return unsupported + examine_all(requests);
}

void Session::fuzz() {
  if (plan_.fuzz_time.count() <= 0 || wanted_.ops.empty() || should_stop()) return;
  FuzzInputs supply(wanted_, plan_.inputs, plan_.seed);
  const auto make_batch = [&] { return supply.next_batch(batch_size); };
  const Clock::time_point start = Clock::now();
  for (Batch batch = make_batch(); Clock::now() - start < plan_.fuzz_time && !should_stop();) {
    std::future<Batch> next = std::async(std::launch::async, make_batch);
    examine(batch);
    batch = next.get();
  }
}

Standing Session::standing_of(const Finding& finding, std::span<const KnownFailure> known) const {
  const Kind kind = finding.symptom.kind;
  if (!plan_.strict && finding.symptom.choice != Choice::none) return Standing::choice;
  if (!plan_.strict && kind == Kind::representation) return Standing::harmless;
  if (!plan_.strict && !is_breakdown(kind) && claims_another_standard(wanted_))
    return Standing::differs;
  return is_known(finding, known, plan_.strict) ? Standing::known : Standing::fails;
}

/// A stored entry may be for what an earlier urigram took for a fault: a loss or limit that the
/// parser declares, or an answer that has since become urigram's own. The parser has not changed,
/// so that must not fail its run.
bool Session::is_excused(const KnownFailure& entry) {
  const Request& request = entry.request;
  const auto is_changed_ruling = [&](const Alternative& other) {
    return other.choice == Choice::dot_segments && entry.id != name_of(other.choice);
  };
  const std::vector<Alternative> others = alternatives_to(request, expectation(request));
  return std::any_of(others.begin(), others.end(), is_changed_ruling) ||
         triage_.departs_on(request);
}

void Session::run(Suites& suites, ParserReport& report) {
  const Clock::time_point start = Clock::now();
  std::vector<KnownFailure> known = plan_.known;
  std::erase_if(known, [&](const KnownFailure& entry) { return entry.parser != report.name; });

  run_suites(suites);
  triage_.settle();
  report.not_asked = run_users_inputs(known);
  const bool has_asked_all = !should_stop();
  fuzz();

  report.findings = triage_.findings();
  for (Finding& finding : report.findings) finding.standing = standing_of(finding, known);
  for (const KnownFailure& entry : known) {
    const bool was_asked = has_asked_all && supports(wanted_, entry.request);
    if (was_asked && is_stale(entry, report.findings) && !is_excused(entry))
      report.stale.push_back(entry);
  }
  report.inputs = triage_.inputs();
  report.disagreements = triage_.disagreements();
  report.passed_over = triage_.quarantine().passed_over();
  report.seconds = std::chrono::duration<double>(Clock::now() - start).count();
  if (interrupt_.is_raised()) {
    report.outcome = ParserReport::Outcome::interrupted;
  } else if (triage_.quarantine().is_closed()) {
    report.outcome = ParserReport::Outcome::broken;
    report.problem = "it breaks down too often to go on; fix its crashes and hangs first";
  } else if (report.inputs == 0 && report.findings.empty()) {
    report.outcome = ParserReport::Outcome::nothing_to_ask;
    report.problem = "there is no input for the ops and rules that it declares";
  } else if (report.not_asked != 0 &&
             report.not_asked == plan_.requests.size() + plan_.inputs.size()) {
    report.outcome = ParserReport::Outcome::nothing_to_ask;
    report.problem = "none of your " + std::to_string(report.not_asked) + " inputs was asked; " +
                     "they are outside the ops and rules tested:" + ops_and_rules(wanted_);
  }
}

}  // namespace urigram::testing

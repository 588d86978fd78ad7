#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <urigram/display.hpp>
#include <urigram/testing/fuzz.hpp>
#include <urigram/testing/mutator.hpp>

#include "tester/reports/report.hpp"
#include "tester/reports/wording.hpp"
#include "tester/triage/triage.hpp"

namespace urigram::testing {
namespace {

class CallbackSubject final : public Subject {
 public:
  CallbackSubject(ParserFuzzer::Parse parse, Greeting declared)
      : parse_(std::move(parse)), greeting_(std::move(declared)) {}

  const Greeting& greeting() const override { return greeting_; }

  std::vector<Reply> ask(std::span<const Request> requests, Patience /*patience*/) override {
    std::vector<Reply> replies;
    for (const Request& request : requests) {
      const std::vector<char> exact(request.input.begin(), request.input.end());
      replies.push_back({parse_({exact.empty() ? "" : exact.data(), exact.size()})});
    }
    return replies;
  }

 private:
  ParserFuzzer::Parse parse_;
  Greeting greeting_;
};

template <class Value>
Value value_or_throw(Result<Value> result, const std::string& what) {
  if (!result) throw std::invalid_argument(what + ": " + result.error().message());
  return std::move(*result);
}

std::string known_failures_from_environment() {
  const char* const path = std::getenv("URIGRAM_KNOWN_FAILURES");
  if (path == nullptr) return "";
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::invalid_argument("URIGRAM_KNOWN_FAILURES: cannot read " + printable(path));
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string description_of(const Finding& finding, const std::string& parser) {
  std::string text = finding.title + " (" + finding.section + ")\n";
  for (const auto& [label, detail] : details_of(finding))
    text.append("  ").append(label).append(": " + detail + '\n');
  return text + "To pass over it, add this line to the file that URIGRAM_KNOWN_FAILURES names:\n" +
         write_known_failures({{{.name = parser, .findings = {finding}}}}, {});
}

}  // namespace

struct ParserFuzzer::State {
  State(Parse parse, Greeting greeting, std::string_view known_failures)
      : subject(std::move(parse), std::move(greeting)),
        rule(rules_of(subject.greeting()).front()),
        known(value_or_throw(read_known_failures(known_failures), "the known failures")),
        triage(subject, value_or_throw(Losses::declared(subject.greeting()), "the greeting")),
        mutator(rule) {
    std::erase_if(
        known, [&](const KnownFailure& entry) { return entry.parser != subject.greeting().name; });
  }

  CallbackSubject subject;
  Rule rule;
  std::vector<KnownFailure> known;
  Triage triage;
  Mutator mutator;
};

ParserFuzzer::ParserFuzzer(Parse parse, Greeting greeting, std::string_view known_failures)
    : state_(std::make_unique<State>(std::move(parse), std::move(greeting), known_failures)) {}

ParserFuzzer::ParserFuzzer(Parse parse, Greeting greeting)
    : ParserFuzzer(std::move(parse), std::move(greeting), known_failures_from_environment()) {}

ParserFuzzer::~ParserFuzzer() = default;

std::optional<std::string> ParserFuzzer::examine(std::string_view input) {
  Batch batch;
  batch.add({.input = std::string(input), .rule = protocol_name(state_->rule)});
  for (const Example* example : state_->triage.examine(batch)) {
    if (example->symptom.kind == Kind::representation) continue;
    const Finding finding = state_->triage.finding_for(*example);
    if (!is_known(finding, state_->known))
      return description_of(finding, state_->subject.greeting().name);
  }
  return std::nullopt;
}

int ParserFuzzer::test_one_input(const std::uint8_t* data, std::size_t size) {
  if (const auto description = examine({reinterpret_cast<const char*>(data), size})) {
    std::fprintf(stderr, "urigram: %s", description->c_str());
    std::abort();
  }
  return 0;
}

std::size_t ParserFuzzer::mutate(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                 unsigned seed) {
  return state_->mutator.mutate(data, size, max_size, seed);
}

}  // namespace urigram::testing

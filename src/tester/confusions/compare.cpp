#include "tester/confusions/compare.hpp"

#include <algorithm>
#include <memory>
#include <random>
#include <urigram/testing/mutator.hpp>
#include <urigram/testing/suite.hpp>

#include "tester/confusions/probes.hpp"
#include "tester/confusions/search.hpp"
#include "tester/running/adapter.hpp"
#include "text/utf8.hpp"

namespace urigram::testing {
namespace {

constexpr std::size_t inputs_at_once = 512;
/// Longer inputs test limits, and only cost time here.
constexpr std::size_t longest_built_in = 60;

bool can_be_compared(const ParserReport& parser) {
  using Outcome = ParserReport::Outcome;
  return (parser.outcome == Outcome::complete || parser.outcome == Outcome::nothing_to_ask) &&
         parser.greeting.components &&
         supports(parser.greeting, parse_request(parser.greeting, ""));
}

std::vector<std::string> inputs_to_compare(const Plan& plan) {
  std::vector<std::string> inputs = confusion_probes();
  for (Vector& vector : default_suite(Op::parse, Rule::uri_reference, plan.suite_size)) {
    std::string& input = vector.request.input;
    if (input.size() <= longest_built_in && utf8::valid_prefix(input) == input.size()) {
      inputs.push_back(std::move(input));
    }
  }
  inputs.insert(inputs.end(), plan.inputs.begin(), plan.inputs.end());
  for (const Request& request : plan.requests) inputs.push_back(request.input);
  return inputs;
}

}  // namespace

Confusions compare_parsers(const Report& report, const Setup& setup, const Plan& plan,
                           const Interrupt& interrupt,
                           const std::function<void(std::size_t)>& tick) {
  Confusions found;
  std::vector<std::unique_ptr<Adapter>> adapters;
  std::vector<Subject*> subjects;
  for (const ParserReport& parser : report.parsers) {
    if (!can_be_compared(parser) || interrupt.is_raised()) continue;
    auto adapter = Adapter::start(parser.command, setup.timeout, interrupt);
    if (!adapter) {
      found.cut_short.push_back(parser.name);
      continue;
    }
    found.parsers.push_back(parser.name);
    subjects.push_back(adapters.emplace_back(std::move(*adapter)).get());
  }
  if (subjects.size() < 2) return found;

  ConfusionSearch search(subjects, setup.jobs);
  const auto examine = [&](std::span<const std::string> batch) {
    search.examine(batch);
    found.inputs += batch.size();
    tick(found.inputs);
  };
  const std::vector<std::string> inputs = inputs_to_compare(plan);
  while (found.inputs < inputs.size() && !interrupt.is_raised()) {
    const std::span rest = std::span(inputs).subspan(found.inputs);
    examine(rest.first(std::min(rest.size(), inputs_at_once)));
  }

  const Mutator mutator;
  std::mt19937_64 random(plan.seed);
  for (const auto start = Clock::now();
       Clock::now() - start < plan.fuzz_time && !interrupt.is_raised();) {
    std::vector<std::string> batch(inputs_at_once);
    for (std::string& input : batch) {
      input = inputs[random() % inputs.size()];
      mutator.mutate(input, random());
    }
    examine(batch);
  }

  found.list = search.confusions();
  for (std::size_t i = 0; i < subjects.size() && !interrupt.is_raised(); ++i) {
    if (search.is_cut_short(i)) found.cut_short.push_back(found.parsers[i]);
  }
  return found;
}

}  // namespace urigram::testing

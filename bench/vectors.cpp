// Random vectors with their expected answers, mutations, and the default suites. It needs no
// corpus.

#include <cstdint>
#include <numeric>
#include <urigram/testing/mutator.hpp>
#include <urigram/testing/random.hpp>
#include <urigram/testing/suite.hpp>

#include "bench/support/race.hpp"

int main() {
  using namespace urigram;
  using namespace urigram::testing;
  std::vector<std::uint64_t> indices(20'000);
  std::iota(indices.begin(), indices.end(), 0);

  for (const Rule rule : {Rule::uri_reference, Rule::iri_reference}) {
    RandomVectors random(rule);
    RandomVectors long_random(rule, {.max_length = 2000});
    RandomVectors resolutions(Op::resolve, rule);
    const Mutator mutator(rule);
    std::string text;
    bench::Race(std::string(name_of(rule)), indices)
        .add("random vector", [&](std::uint64_t i) { return random.at(i).expect.ok; })
        .add("the same, as a JSON line",
             [&](std::uint64_t i) {
               text.clear();
               write_line(random.at(i), text);
               return text.size();
             })
        .add("of up to 2000 bytes", [&](std::uint64_t i) { return long_random.at(i).expect.ok; })
        .add("for resolve", [&](std::uint64_t i) { return resolutions.at(i).expect.ok; })
        .add("mutation",
             [&](std::uint64_t i) {
               text = "http://user@example.com:8080/a/b?q=1#f";
               mutator.mutate(text, i);
               return text.size();
             })
        .run(11);
  }

  const std::vector<Rule> rules{Rule::uri_reference};
  bench::Race("URI-reference", rules)
      .add("default suite", [](Rule rule) { return default_suite(Op::parse, rule); })
      .add("compact suite",
           [](Rule rule) { return default_suite(Op::parse, rule, SuiteSize::compact); })
      .run(3);
}

#include <algorithm>
#include <optional>
#include <urigram/testing/random.hpp>
#include <urigram/testing/suite.hpp>

#include "vectors/suite/families.hpp"
#include "vectors/suite/tour.hpp"

namespace urigram::testing {
namespace {

using vectors::Collector;

// These take the place of the automaton's transitions where there is none, or it is too large.
void add_random_texts(Collector& suite, const Language& language) {
  const vectors::Model& model = suite.model();
  RandomVectors random(language);
  for (int i = 0; i < 5000; ++i) {
    const Vector& vector = random.next();
    suite.add(vector.request.input, model.grammar().find(vector.exercises).value_or(model.start()),
              "a random text, or one with a slip");
  }
}

// Gives nothing if the grammar has no automaton, or the suite would be past a limit.
std::optional<Collector> complete_suite(const vectors::Model& model) try {
  if (model.is_recursive()) return std::nullopt;
  Collector suite(model);
  if (model.parsed_as()) {
    suite.reserve(50'000);
    add_special_cases(suite);
    add_delimiters(suite);
    add_pairs(suite);
    add_hosts(suite);
    add_characters(suite);
    add_lengths(suite);
  }
  if (model.goes_beyond_grammar()) add_host_names(suite);
  if (!add_transitions(suite)) return std::nullopt;
  add_boundaries(suite);
  return suite;
} catch (const Collector::TooLarge&) {
  return std::nullopt;
}

Collector smaller_suite(const Language& language) {
  constexpr std::size_t max_transitions = 100'000;
  constexpr std::size_t contexts_in_all = 8000;
  const vectors::Model& model = vectors::Model::of(language);
  Collector suite(model);
  try {
    if (!model.is_recursive() && add_transitions_alone(suite, max_transitions)) {
      suite.leave_out("the Wp method and trying every byte, since the automaton is too large");
    } else {
      suite.leave_out(std::string("the transitions of an automaton, since the grammar is ") +
                      (model.is_recursive() ? "recursive" : "too large") +
                      " (random texts take their place)");
      add_random_texts(suite, language);
    }
    add_boundaries(suite,
                   std::max<std::size_t>(1, contexts_in_all / model.graph().reachable().size()));
  } catch (const Collector::TooLarge&) {
    suite.leave_out_the_rest();
  }
  return suite;
}

std::vector<Vector> finished(Collector suite, SuiteSize size) {
  const vectors::Model& model = suite.model();
  std::vector<Vector> full = std::move(suite).finish();
  return size == SuiteSize::full ? std::move(full) : compacted(std::move(full), model);
}

}  // namespace

std::vector<Vector> default_suite(Op op, Rule rule, SuiteSize size) {
  const Language language(rule);
  Collector suite(vectors::Model::of(language));
  switch (op) {
    case Op::parse: return *default_suite(language, size);
    case Op::resolve:
    case Op::relativize: add_resolution(suite, op); break;
    case Op::normalize:
    case Op::equal: add_normalization(suite, op); break;
    case Op::set:
    case Op::decode:
    case Op::repair: add_editing(suite, op); break;
    case Op::expand: add_expansions(suite); break;
    case Op::convert: add_conversions(suite); add_documents(suite);
  }
  return finished(std::move(suite), size);
}

Result<std::vector<Vector>> default_suite(const Language& language, SuiteSize size,
                                          std::vector<std::string>* left_out) {
  std::optional<Collector> suite = complete_suite(vectors::Model::of(language));
  if (!suite) suite.emplace(smaller_suite(language));
  if (left_out != nullptr) *left_out = suite->left_out();
  return finished(*std::move(suite), size);
}

}  // namespace urigram::testing

#include <urigram/testing/random.hpp>
#include <urigram/testing/suite.hpp>

#include "vectors/suite/families.hpp"
#include "vectors/suite/tour.hpp"

namespace urigram::testing {
namespace {

using vectors::Collector;

// What takes the place of the automaton's transitions in a recursive grammar.
void add_random_texts(Collector& suite, const Language& language) {
  RandomVectors random(language);
  for (int i = 0; i < 5000; ++i) {
    const Vector& vector = random.next();
    suite.add(vector.request.input,
              vectors::Model::of(language)
                  .grammar()
                  .find(vector.exercises)
                  .value_or(vectors::Model::of(language).start()),
              "a random text, or one with a slip");
  }
}

Status add_parsing(Collector& suite, const Language& language) {
  const vectors::Model& model = vectors::Model::of(language);
  if (model.parsed_as()) {
    suite.reserve(50'000);
    add_special_cases(suite);
    add_delimiters(suite);
    add_hosts(suite);
    add_characters(suite);
    add_lengths(suite);
  }
  if (!model.automaton() && model.is_recursive()) {
    add_random_texts(suite, language);
  } else if (Status added = add_transitions(suite); !added) {
    return added;
  }
  add_boundaries(suite);
  return {};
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
    case Op::convert: add_conversions(suite); add_documents(suite);
  }
  return finished(std::move(suite), size);
}

Result<std::vector<Vector>> default_suite(const Language& language, SuiteSize size) {
  Collector suite(vectors::Model::of(language));
  try {
    if (const Status added = add_parsing(suite, language); !added) return added.error();
  } catch (const Collector::TooLarge&) {
    return too_large(vectors::Model::of(language),
                     std::to_string(Collector::max_vectors) + " vectors or " +
                         std::to_string(Collector::max_bytes >> 20U) + " MiB");
  }
  return finished(std::move(suite), size);
}

}  // namespace urigram::testing

// What `urigram compile` writes, built and run beside the run-time parser and the oracle.

#include <boost/test/unit_test.hpp>
#include <urigram/testing/random.hpp>

#include "tests/compiled/trial.hpp"
#include "tests/support/files.hpp"
#include "vectors/model/model.hpp"

namespace urigram::oracle {
namespace {

using Names = std::vector<std::string>;

boost::unit_test::decorator::precondition needs_compilers() {
  return boost::unit_test::precondition([](auto) { return can_build_headers(); });
}

// Both kinds of vector test, where the processor has them, and the plain code.
void check_each_search(Trial& trial) {
  for (const char* flag : {"-O0", "-march=native", "-DURIGRAM_NO_VECTORS"}) {
    BOOST_TEST_CONTEXT(flag) { BOOST_TEST(trial.disagreement({flag}) == ""); }
  }
}

Subject subject_of(const std::string& path, const std::string& rule, const Names& captures) {
  const auto language = testing::Language::from_abnf(test::read_file(path), {rule, path});
  BOOST_REQUIRE_MESSAGE(language, (language ? "" : language.error().message()));
  const vectors::Model& model = vectors::Model::of(*language);
  Subject subject{path + ": " + rule, model.grammar(), model.start(), {}};
  for (const std::string& name : captures) {
    subject.captures.push_back(model.grammar().find(name).value());
  }
  testing::RandomVectors random(*language, {.max_length = 150});
  for (int i = 0; i < 300; ++i) subject.texts.push_back(random.next().request.input);
  return subject;
}

BOOST_AUTO_TEST_SUITE(headers, *needs_compilers())

BOOST_AUTO_TEST_CASE(random_grammars) {
  const Chooser choose = seeded_chooser(1);
  Trial trial;
  for (int i = 0; i < 240; ++i) {
    try {
      trial.add(random_subject(choose, i % 2 == 0 ? Recursion::none : Recursion::any));
    } catch (const compiler::GrammarError& error) {
      BOOST_TEST((error.cause.find("no loop") != std::string::npos ||
                  error.cause.find("too large") != std::string::npos),
                 error.cause);
    }
  }
  BOOST_TEST(trial.valid_texts() > 3000U);
  BOOST_TEST(trial.disagreement({}) == "");
}

BOOST_AUTO_TEST_CASE(random_runs) {
  const Chooser choose = seeded_chooser(3);
  Trial trial;
  for (int i = 0; i < 20; ++i) trial.add(subject_with_runs(choose));
  BOOST_TEST(trial.valid_texts() > 1000U);
  check_each_search(trial);
}

BOOST_AUTO_TEST_CASE(references) {
  Trial trial;
  Subject uri = subject_of(test::source_path("grammar/uri.abnf"), "URI-reference",
                           {"scheme", "host", "IPv4address", "segment", "query"});
  // The list of matches keeps a level of checkpoints for each power of 256.
  for (const std::size_t size : {255, 256, 257, 65'535, 65'536, 65'537, 140'000}) {
    std::string& path = uri.texts.emplace_back();
    for (std::size_t i = 0; path.size() < size; ++i) path += "/" + std::string(1 + i % 7, 'a');
    path.resize(size);
  }
  trial.add(uri);
  trial.add(subject_of(test::source_path("grammar/iri.abnf"), "IRI", {"ihost", "iquery"}));
  check_each_search(trial);
}

BOOST_AUTO_TEST_CASE(grammars_of_others, *test::needs_shared()) {
  const std::tuple<const char*, const char*, Names> rules[] = {
      {"grammars/sip.abnf", "hostport", {"domainlabel", "port"}},
      {"grammars/toml.abnf", "string", {"escaped", "ml-basic-body"}},
      {"grammars/toml.abnf", "key", {"simple-key"}},
      {"grammars/cddl.abnf", "number", {"fraction", "exponent"}},
      {"grammars/dhall.abnf", "temporal-literal", {"time-hour", "time-offset"}},
      {"grammars/odata.abnf", "durationValue", {"SIGN"}},
      {"specs/rfc3966.txt", "telephone-uri", {"par"}},
      {"specs/rfc6570.txt", "URI-Template", {"varspec", "operator"}},
      {"specs/rfc8141.txt", "namestring", {"NID", "NSS", "r-component", "q-component"}},
      {"specs/rfc9110.txt", "Accept", {"media-range", "parameter", "weight"}},
      {"specs/rfc9110.txt", "HTTP-date", {"day", "month", "hour"}}};
  Trial trial;
  for (const auto& [file, rule, captures] : rules) {
    trial.add(subject_of(test::shared_path(file), rule, captures));
  }
  BOOST_TEST(trial.valid_texts() > 1000U);
  BOOST_TEST(trial.disagreement({}) == "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace urigram::oracle

// Runs files of vectors through the protocol: each request and answer is written and read again.

#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <urigram/testing/protocol.hpp>

#include "tests/support/files.hpp"

namespace urigram::testing {
namespace {

void run_vector(const std::string& line) {
  const Result<Vector> vector = read_vector(line);
  BOOST_TEST_REQUIRE(vector.has_value(), line);
  std::string request;
  write_line(vector->request, request);
  std::string reply;
  write_line(answer(*read_request(request)), reply);
  BOOST_TEST(matches(*vector, *read_answer(reply)), line << "\n  got " << reply);
  BOOST_TEST(matches(*vector, expectation(vector->request)), line);
}

std::size_t run_folder(const std::string& folder) {
  std::size_t count = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() != ".jsonl") continue;
    for (const std::string& line : test::read_lines(file.path())) {
      run_vector(line);
      ++count;
    }
  }
  return count;
}

}  // namespace

BOOST_AUTO_TEST_CASE(own_cases) { BOOST_TEST(run_folder(test::source_path("tests/cases")) >= 170); }

BOOST_AUTO_TEST_CASE(the_releases_lines_are_read_whole) {
  const auto check = [](const std::string& line, auto read) {
    std::string written;
    write_line(*read(line), written);
    BOOST_TEST(written == line + '\n');
  };
  const auto vectors = test::read_lines(test::source_path("tests/release/vectors.jsonl"));
  for (const std::string& line : vectors) check(line, read_vector);
  const auto answers = test::read_lines(test::source_path("tests/release/answers.jsonl"));
  check(answers.at(0), read_greeting);
  for (std::size_t i = 1; i < answers.size(); ++i) check(answers[i], read_answer);
}

BOOST_AUTO_TEST_CASE(public_suites, *test::needs_shared()) {
  BOOST_TEST(run_folder(test::shared_path("suites")) >= 291);
}

}  // namespace urigram::testing

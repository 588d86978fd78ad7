#include "tester/reports/report.hpp"

#include <boost/test/unit_test.hpp>
#include <cstdlib>
#include <urigram/testing/fuzz.hpp>
#include <urigram/testing/mutator.hpp>

#include "tests/support/files.hpp"
#include "tests/tester/planted.hpp"

namespace urigram::test {
namespace {

using namespace testing;

std::string known_failures_of(PlantedParser parser, const Plan& plan = {}) {
  return write_known_failures({{test_parser(parser, plan)}}, {});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(known_failures)

BOOST_AUTO_TEST_CASE(only_new_findings_and_stale_entries_fail) {
  const std::string file =
      known_failures_of(parser_with({"empty port", "unwise anywhere", "no tilde"}));
  const Plan plan{.known = *read_known_failures(file)};
  PlantedParser later = parser_with({"unwise anywhere", "no tilde", "parameters"});
  const ParserReport report = test_parser(later, plan);
  for (const Finding& finding : report.findings) {
    BOOST_TEST((finding.standing == (finding.request.input == "http://example.com/my;page"
                                         ? Standing::fails
                                         : Standing::known)),
               finding.title);
  }
  BOOST_TEST_REQUIRE(report.stale.size() == 1U);
  BOOST_TEST(report.stale[0].request.input == "http://b:/b");
  BOOST_TEST(write_known_failures({{report}}, plan.known) == known_failures_of(later));
}

BOOST_AUTO_TEST_CASE(an_entry_that_no_suite_reaches_is_not_stale) {
  PlantedParser parser({{"rare", Kind::refused_valid, {}, [](const Request& request, Reply& reply) {
                           if (request.input.find("zqz") != std::string::npos) reply = {};
                         }}});
  BOOST_TEST(known_failures_of(parser).empty());
  const std::string file = known_failures_of(parser, {.inputs = {"http://a/1zqz2"}});
  const ParserReport report = test_parser(parser, {.known = *read_known_failures(file)});
  BOOST_TEST(report.stale.empty());
  BOOST_TEST((report.findings.at(0).standing == Standing::known));
}

BOOST_AUTO_TEST_CASE(a_file_is_read_as_people_save_it) {
  const std::string entry = R"({"input":"a","op":"parse","later":1,"id":"x","parser":"p"})";
  BOOST_TEST(read_known_failures("\uFEFF" + entry + "\r\n \r\n  " + entry)->size() == 2U);
  BOOST_TEST(read_known_failures(entry + '\r' + entry)->size() == 2U);
  for (const std::string& text : {'[' + entry + ']', "{\n" + entry.substr(1)}) {
    BOOST_TEST(read_known_failures(text).error().message().starts_with("expected one whole JSON"));
  }
  BOOST_TEST(read_known_failures("{\"id\":\"\xE9\"}").error().message().find("UTF-8") !=
             std::string::npos);
  BOOST_TEST(
      read_known_failures("\xFF\xFE{").error().message().starts_with("the file is in UTF-16"));
  const auto broken = read_known_failures(entry + "\n{\"parser\":\"p\"}");
  BOOST_TEST(broken.error().offset == entry.size() + 1);
  BOOST_TEST(broken.error().message().find("id") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(the_fuzz_target_passes_over_them) {
  const PlantedParser parser = parser_with({"unwise anywhere", "big port", "host case"});
  const auto parse = [&](std::string_view input) {
    return parser.reply_to({.input = std::string(input), .rule = "uri-reference"}).answer;
  };
  ParserFuzzer fuzzer(parse, parser.declared, known_failures_of(parser_with({"unwise anywhere"})));
  BOOST_TEST(!fuzzer.examine("http://Example/a{b}?c|d"));
  const std::string description = fuzzer.examine("x://h:123456/a").value_or("");
  BOOST_TEST(description.find("\"http://example.com:65536/page\"") != std::string::npos,
             description);

  const std::string entry = description.substr(description.find("\n{") + 1);
  BOOST_TEST(!ParserFuzzer(parse, parser.declared, entry).examine("//a:99999"));
}

BOOST_AUTO_TEST_CASE(the_fuzz_target_reads_the_file_that_the_environment_names) {
  const PlantedParser parser = parser_with({"no tilde"});
  const auto parse = [&](std::string_view input) {
    return parser.reply_to({.input = std::string(input), .rule = "uri-reference"}).answer;
  };
  setenv("URIGRAM_KNOWN_FAILURES", source_path("tests/tester/absent.jsonl").c_str(), 1);
  BOOST_CHECK_THROW(ParserFuzzer(parse, parser.declared), std::invalid_argument);
  // A stored file, which must go on matching.
  setenv("URIGRAM_KNOWN_FAILURES", source_path("tests/release/known-failures.jsonl").c_str(), 1);
  ParserFuzzer fuzzer(parse, parser.declared);
  unsetenv("URIGRAM_KNOWN_FAILURES");

  std::array<std::uint8_t, 16> data = {'/', '~'};
  BOOST_TEST(fuzzer.test_one_input(data.data(), 2) == 0);
  std::string expected = "/~";
  Mutator().mutate(expected, 7, data.size());
  const std::size_t size = fuzzer.mutate(data.data(), 2, data.size(), 7);
  BOOST_TEST(std::string(data.data(), data.data() + size) == expected);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

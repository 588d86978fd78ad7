#include <boost/test/unit_test.hpp>
#include <map>
#include <set>

#include "tester/reports/wording.hpp"
#include "tests/tester/planted.hpp"

namespace urigram::test {
namespace {

using namespace testing;

std::vector<Finding> findings_for(const std::vector<std::string>& names, Plan plan = {}) {
  PlantedParser parser = parser_with(names);
  // What the full suite has, and the compact one may lack.
  plan.inputs = {"//[1:2:3:4:5:6:7:8:9]",
                 "//[1::12345]",
                 "//[::1.2.3.300]",
                 "//[::1.2.3.00]",
                 "//[1:2:3:4::5:6:7:8]",
                 "//[::.1]",
                 "//h#@x",
                 "//h#@@@",
                 "//h#@:x",
                 "//h:x#@y",
                 "//[fe80::1%25eth0]",
                 "//1.2.3.4.example",
                 "//[V1.x]",
                 "//[v1.]",
                 "//[::1.2.3.4]",
                 "//h:70000",
                 "//" + std::string(300, 'h'),
                 "/a%00",
                 "/a//b",
                 "//a%20b",
                 "/\u00E9"};
  return test_parser(parser, plan).findings;
}

std::string summary_of(const std::vector<Finding>& findings) {
  std::string text;
  for (const Finding& finding : findings)
    text += "\n  " + finding.title + ": " + shown(finding.request);
  return text;
}

bool sets_off(const Request& request, const std::string& name) {
  return !symptoms_of(request, parser_with({name}).reply_to(request), {}).empty();
}

/// Each fault has one to three findings whose input sets off that fault and no other.
void check_told_apart(const std::vector<std::string>& names) {
  const std::vector<Finding> findings = findings_for(names);
  BOOST_TEST_MESSAGE(names[0] << summary_of(findings));
  std::map<std::string, std::size_t> counts;
  for (const Finding& finding : findings) {
    std::vector<std::string> culprits = names;
    std::erase_if(culprits,
                  [&](const std::string& name) { return !sets_off(finding.request, name); });
    BOOST_TEST(culprits.size() == 1U, finding.title << ": " << shown(finding.request));
    for (const std::string& name : culprits) ++counts[name];
  }
  for (const std::string& name : names) {
    BOOST_TEST((counts[name] >= 1 && counts[name] <= 3), name << summary_of(findings));
  }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(triage)

BOOST_AUTO_TEST_CASE(a_faithful_parser_has_no_findings) {
  PlantedParser parser({});
  parser.declared = greeting();
  const ParserReport report = test_parser(parser, {.rules = {Rule::uri, Rule::iri_reference}});
  BOOST_TEST(report.inputs > 5000U);
  BOOST_TEST(summary_of(report.findings) == "");
}

BOOST_AUTO_TEST_CASE(one_fault_gives_one_finding_or_three_at_most) {
  std::size_t with_one = 0;
  for (const Fault& fault : all_faults()) {
    const std::vector<Finding> findings = findings_for({fault.name});
    BOOST_TEST_MESSAGE(fault.name << summary_of(findings));
    BOOST_TEST((!findings.empty() && findings.size() <= 3), fault.name << summary_of(findings));
    if (findings.empty()) continue;
    BOOST_TEST(name_of(findings[0].symptom.kind) == name_of(fault.kind),
               fault.name << summary_of(findings));
    for (const Finding& finding : findings)
      BOOST_TEST(sets_off(finding.request, fault.name), fault.name);
    with_one += findings.size() == 1 ? 1 : 0;
  }
  BOOST_TEST(with_one >= all_faults().size() * 4 / 5);
}

BOOST_AUTO_TEST_CASE(faults_in_one_place_are_not_merged) {
  check_told_apart({"big port", "empty port", "empty host", "capital V", "dotted IPv6",
                    "no escapes in host", "no sub-delims in host"});
  check_told_apart({"zone", "five-digit group", "big octet", "nine groups"});
  check_told_apart({"five-digit group", "big octet", "padded octet", "eight groups and a gap",
                    "closing bracket in a name"});
  check_told_apart({"anything in IPv6", "empty future"});
  check_told_apart(
      {"non-ASCII anywhere", "unchecked escapes", "space in userinfo", "controls in userinfo"});
  check_told_apart({"strips line breaks", "ends at NUL"});
  check_told_apart({"caret in pchar", "bar in path", "brackets in query", "unchecked escapes",
                    "space in userinfo", "last at sign", "digit starts scheme",
                    "underscore in scheme"});
  check_told_apart(
      {"IPv4 prefix", "final dot", "parameters", "merges slashes", "host case", "no brackets"});
  check_told_apart(
      {"keeps base fragment", "drops base query", "keeps dots if absolute", "loses final slash"});
}

BOOST_AUTO_TEST_CASE(a_broad_fault_does_not_hide_others) {
  check_told_apart({"needs scheme", "brackets in query", "no plus in scheme", "port wraps"});
  check_told_apart({"anything in fragment", "anything in port", "bar in path"});
  check_told_apart({"crash on NUL escape", "crash on bracket", "hang on controls", "no tilde"});
}

BOOST_AUTO_TEST_CASE(a_breakdown_does_not_hide_faults_in_inputs_that_look_like_its_own) {
  check_told_apart({"crash on open bracket", "five-digit group", "capital V"});
  check_told_apart({"crash on IPv4", "no sub-delims in host", "padded octet"});
  check_told_apart({"hang on a dot after the gap", "big octet"});
  const std::vector<Finding> findings =
      findings_for({"crash on final percent", "unchecked escapes"});
  BOOST_TEST(name_of(findings.back().symptom.kind) == "accepted-invalid", summary_of(findings));
}

BOOST_AUTO_TEST_CASE(the_many_symptoms_of_a_misread_delimiter_are_one_finding) {
  // The compact suite shows too few of them to be joined.
  PlantedParser parser = parser_with({"userinfo runs past the hash"});
  const std::vector<Finding> findings = test_parser(parser, {}, SuiteSize::full).findings;
  BOOST_TEST(findings.size() == 1U, summary_of(findings));
}

BOOST_AUTO_TEST_CASE(the_full_suite_finds_them_unaided) {
  PlantedParser parser =
      parser_with({"IPv4 prefix", "big port", "nine groups", "five-digit group"});
  std::string inputs;
  for (const Finding& finding : test_parser(parser, {}, SuiteSize::full).findings)
    inputs += finding.variants[0].minimal.input + ' ';
  BOOST_TEST(inputs ==
             "http://0.0.0.0b/b http://b:65536/b http://[bbbbb::]/b http://[b:b:b:b:b:b:b:b:]/b ");
}

BOOST_AUTO_TEST_CASE(inputs_look_real_and_ids_never_change) {
  // Users keep these ids in files.
  const std::map<std::string, std::string> expected = {
      {"IPv4 prefix", "http://192.0.2.1b/page different-91d2f337"},
      {"big port", "http://example.com:65536/page refused-817be872"},
      {"capital V", "http://[V7.b]/page refused-6141edf2"},
      {"bare scheme", "http: refused-59316a80"},
      {"brackets in query", "http://example.com/page?q=a[z accepted-8fd088fe"},
      {"crash on NUL escape", "http://example.com/my%00page crash-265a2a27"},
  };
  for (const auto& [name, text] : expected) {
    const Finding finding = findings_for({name}).at(0);
    BOOST_TEST(finding.request.input + ' ' + finding.id == text);
  }
}

BOOST_AUTO_TEST_CASE(ids_do_not_depend_on_the_seed) {
  const auto ids = [](const Plan& plan) {
    // Fuzzing ends after a number of questions, whatever the speed of the machine.
    Interrupt interrupt;
    std::size_t questions = 0;
    const auto count = [&](Request&) {
      if (++questions == 60'000) interrupt.raise();
    };
    PlantedParser parser({fault_named("big port"),
                          fault_named("unwise anywhere"),
                          fault_named("capital V"),
                          {"", Kind::crash, count}});
    const ParserReport report = test_parser(parser, plan, SuiteSize::compact, interrupt);
    BOOST_TEST(name_of(report.outcome) == (plan.seed == 0 ? "complete" : "interrupted"));
    std::set<std::string> all;
    for (const Finding& finding : report.findings) all.insert(finding.id);
    return all;
  };
  const std::vector<std::string> inputs = {"//h:70000", "//[V1.x]"};
  const std::set<std::string> unfuzzed = ids({.inputs = inputs});
  for (const std::uint64_t seed : {1, 2}) {
    BOOST_TEST(
        ids({.inputs = inputs, .fuzz_time = std::chrono::hours(1), .seed = seed}) == unfuzzed,
        boost::test_tools::per_element());
  }
}

BOOST_AUTO_TEST_CASE(faults_of_the_other_operations_are_shrunk_and_cited) {
  const auto citations = [](Op op, const std::function<void(Request&)>& mistake) {
    PlantedParser parser({{"", Kind::wrong_result, mistake, {}, op}});
    std::string text;
    for (const Finding& finding : test_parser(parser).findings)
      text += shown(finding.request) + ", " + finding.section + '\n';
    return text;
  };
  const auto ignore_the_level = [](Request& request) { request.level = "syntax"; };
  BOOST_TEST(
      citations(Op::equal, ignore_the_level).ends_with(" at level scheme, RFC 3986 6.2.3\n"));
  const auto never_remove = [](Request& request) { request.value = request.value.value_or(""); };
  BOOST_TEST(citations(Op::set, never_remove)
                 .find("\"http://example.com/page\" with host=null, RFC 3986 3.2.2") !=
             std::string::npos);
  const auto read_no_xml = [](Request& request) {
    if (request.from == "sri-xml") request.input.clear();
  };
  BOOST_TEST(citations(Op::convert, read_no_xml).ends_with(" to uri, draft-klensin-iri-sri-00\n"));
}

BOOST_AUTO_TEST_CASE(a_fault_that_every_input_shows_hides_no_other) {
  BOOST_TEST(summary_of(findings_for({"always a query", "host case"})) ==
             "\n  parse confuses empty and absent in the query: \"http://example.com/page\""
             "\n  parse normalizes: it changes case: \"http://wwwBexample.com/page\"");
}

BOOST_AUTO_TEST_CASE(a_huge_input_is_shrunk_in_few_steps) {
  std::size_t bytes_asked = 0;
  const auto refuse_when_long = [&](const Request& request, Reply& reply) {
    bytes_asked += request.input.size();
    if (request.input.size() > 300'000) reply = {};
  };
  PlantedParser parser({{"", Kind::refused_valid, {}, refuse_when_long}});
  const std::string input = "/" + std::string(1'000'000, 'x');
  BOOST_TEST(test_parser(parser, {.inputs = {input}}).findings.at(0).title ==
             "parse refuses a long path");
  BOOST_TEST(bytes_asked < 20 * input.size());
}

BOOST_AUTO_TEST_CASE(a_parser_that_is_only_slow_has_not_hung) {
  // It stalls once, and after that answers a tilde only if it is given its full time.
  struct SlowParser : PlantedParser {
    using PlantedParser::PlantedParser;
    std::vector<Reply> ask(std::span<const Request> requests, Patience patience) override {
      const bool is_late = patience == Patience::brief || breakdowns == 0;
      std::vector<Reply> replies;
      for (const Request& request : requests) {
        replies.push_back(reply_to(request));
        if (!is_late || request.input.find('~') == std::string::npos) continue;
        replies.back() = {{}, Kind::hang};
        ++breakdowns;
        break;
      }
      return replies;
    }
  } parser({fault_named("no tilde")});
  const ParserReport report = test_parser(parser);
  BOOST_TEST(parser.breakdowns > 1U);
  BOOST_TEST(name_of(report.findings.at(0).symptom.kind) == "refused-valid");
  BOOST_TEST(report.passed_over == 0U);
}

BOOST_AUTO_TEST_CASE(a_parser_that_keeps_breaking_down_is_given_up) {
  std::size_t questions = 0;
  const auto crash_now_and_then = [&](const Request&, Reply& reply) {
    if (++questions % 3 == 0) reply = {{}, Kind::crash};
  };
  PlantedParser parser({{"", Kind::crash, {}, crash_now_and_then}});
  const ParserReport report = test_parser(parser);
  BOOST_TEST(name_of(report.outcome) == "broken");
  BOOST_TEST(report.problem.starts_with("it breaks down too often"));
}

BOOST_AUTO_TEST_CASE(a_common_hang_costs_few_waits) {
  PlantedParser parser = parser_with({"hang on controls"});
  const ParserReport report = test_parser(parser);
  BOOST_TEST(report.passed_over > 300U);
  BOOST_TEST(parser.breakdowns < 50U);
}

BOOST_AUTO_TEST_CASE(a_parse_fault_is_not_found_again_in_other_ops) {
  Fault in_resolve{"",
                   Kind::refused_valid,
                   {},
                   [](const Request& request, Reply& reply) {
                     if ((request.input + request.base).find('~') != std::string::npos) reply = {};
                   },
                   Op::resolve};
  PlantedParser parser({fault_named("no tilde"), in_resolve});
  const Plan plan{.requests = {{.op = Op::resolve, .input = "~", .base = "a:/"}}};
  BOOST_TEST(test_parser(parser, plan).findings.size() == 1U);
}

BOOST_AUTO_TEST_CASE(standing_follows_the_greeting) {
  PlantedParser parser = parser_with({"host case", "no brackets", "empty port"});
  parser.declared.loses = {"host:case"};
  const auto standings = [&](const Plan& plan) {
    std::string text;
    for (const Finding& finding : test_parser(parser, plan).findings)
      text.append(name_of(finding.standing)) += ' ';
    return text;
  };
  BOOST_TEST(standings({}) == "fails harmless ");
  parser.declared.standard = "WHATWG URL";
  BOOST_TEST(standings({}) == "differs harmless ");
  BOOST_TEST(standings({.strict = true}) == "fails fails ");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

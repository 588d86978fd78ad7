#include <boost/test/unit_test.hpp>
#include <set>
#include <urigram/normalize.hpp>
#include <urigram/parse.hpp>

#include "tester/reports/wording.hpp"
#include "tests/tester/planted.hpp"
#include "text/ascii.hpp"

namespace urigram::test {
namespace {

using namespace testing;
using enum Component;

/// The standing and id of each finding.
std::string outcome_of(PlantedParser parser, const Plan& plan = {}) {
  std::string text;
  for (const Finding& finding : test_parser(parser, plan).findings) {
    text.append(text.empty() ? "" : ", ").append(name_of(finding.standing)) += ' ' + finding.id;
  }
  return text;
}

/// A parser that does this to each valid reference that it is given.
PlantedParser rewriting(const std::function<void(Components&)>& rewrite,
                        const std::vector<Op>& ops) {
  const auto before = [=](Request& request) {
    for (std::string* operand : {&request.input, &request.base}) {
      if (!parse(*operand)) continue;
      Components parts = split_components(*operand);
      rewrite(parts);
      *operand = join_components(parts);
    }
  };
  std::vector<Fault> faults;
  faults.reserve(ops.size());
  for (const Op op : ops) faults.push_back({"", Kind::wrong_result, before, {}, op});
  return PlantedParser(faults);
}

void drop_empty_ends(Components& parts) {
  for (const Component component : {query, fragment}) drop_if_empty(parts, component);
}

Fault loose_resolution() {
  const auto drop_scheme = [](Request& request) {
    Components reference = split_components(request.input);
    const ComponentText own = std::exchange(reference[scheme], std::nullopt);
    const ComponentText of_base = split_components(request.base)[scheme];
    if (!own || !of_base || !parse(request.input) || !ascii::equal_ignoring_case(*own, *of_base))
      return;
    std::string& rest = *reference[path];
    if (!rest.empty() && rest[0] != '/') rest.insert(0, "./");
    request.input = join_components(reference);
  };
  return {"", Kind::wrong_result, drop_scheme, {}, Op::resolve};
}

std::string choice_in(const Request& request, const Answer& given) {
  const std::vector<Symptom> symptoms = symptoms_of(request, {given}, {});
  if (symptoms.empty()) return "agrees";
  return symptoms[0].choice == Choice::none ? "fault" : std::string(name_of(symptoms[0].choice));
}

std::string choice_in(const Request& request, const std::string& output) {
  return choice_in(request, Answer{.ok = true, .output = output});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(explanations)

BOOST_AUTO_TEST_CASE(one_behaviour_is_one_finding_in_every_operation) {
  const auto normalize_all = [](Components& parts) {
    const std::string text = join_components(parts);
    if (parts[scheme]) parts = split_components(normalize(*parse(text), Level::scheme).str());
  };
  BOOST_TEST(outcome_of(rewriting(normalize_all, {Op::parse})) == "fails normalizes");
  BOOST_TEST(outcome_of(rewriting(drop_empty_ends, {Op::parse, Op::resolve, Op::normalize})) ==
             "fails drops-empty-components");
  BOOST_TEST(outcome_of(parser_with({"backslash"})) == "fails reads-backslash-as-slash");
  BOOST_TEST(outcome_of(parser_with({"merges slashes"})) == "fails merges-slashes");
  BOOST_TEST(outcome_of(parser_with({"trims"})) == "fails trims");
  BOOST_TEST(outcome_of(parser_with({"strips line breaks"})) == "fails ignores-line-breaks");
}

BOOST_AUTO_TEST_CASE(a_lifelike_input_still_shows_the_behaviour) {
  PlantedParser parser = parser_with({"trims", "anything in fragment"});
  for (const Finding& finding : test_parser(parser).findings) {
    const std::string& input = finding.request.input;
    BOOST_TEST((input.front() <= ' ' || input.back() <= ' ') == (finding.id == "trims"), input);
  }
}

BOOST_AUTO_TEST_CASE(to_refuse_only_some_relative_references_is_no_choice) {
  const auto refusing = [](const char* piece) {
    const auto refuse = [piece](const Request& request, Reply& reply) {
      if (!split_components(request.input)[scheme] &&
          request.input.find(piece) != std::string::npos)
        reply = {};
    };
    return outcome_of(PlantedParser({{"", Kind::refused_valid, {}, refuse, Op::normalize}}),
                      {.requests = {{.op = Op::normalize, .input = "/a~"}}});
  };
  BOOST_TEST(refusing("") == "choice relative-normal-form");
  BOOST_TEST(refusing("~").starts_with("fails refused-"));
}

BOOST_AUTO_TEST_CASE(a_parser_that_only_splits_has_one_finding_beside_its_other_faults) {
  const auto only_split = [](const Request& request, Reply& reply) {
    const Components parts = split_components(request.input);
    reply.answer = {.ok = true};
    for (const Component component : answered_components) {
      reply.answer[component] = parts[component] ? Value(*parts[component]) : Value(nullptr);
    }
  };
  const Fault splits{"", Kind::accepted_invalid, {}, only_split};
  BOOST_TEST(outcome_of(PlantedParser({splits})) == "fails does-not-validate");
  BOOST_TEST(
      outcome_of(PlantedParser({splits, fault_named("big port")}), {.inputs = {"//h:70000"}}) ==
      "fails refused-817be872, fails does-not-validate");

  // To have known of one missing check does not excuse the loss of the others.
  PlantedParser earlier = parser_with({"anything in fragment"});
  const Plan plan{.known =
                      *read_known_failures(write_known_failures({{test_parser(earlier)}}, {}))};
  BOOST_TEST(outcome_of(earlier, plan) == "known does-not-validate");
  BOOST_TEST(outcome_of(PlantedParser({splits}), plan) == "fails does-not-validate");
}

BOOST_AUTO_TEST_CASE(a_misreading_under_one_scheme_swallows_no_fault_under_another) {
  const auto misread = [](const Request& request, Reply& reply) {
    const Components parts = split_components(request.input);
    const auto has_colon = [&](Component part) {
      return parts[part].value_or("").find(':') != std::string::npos;
    };
    if (!reply.answer.ok) return;
    if (parts[scheme] == "file") {
      if (has_colon(path)) reply.answer[path] = std::string("drive");
    } else if (has_colon(path) || has_colon(query) || has_colon(fragment)) {
      reply = {};
    }
  };
  const std::string outcome = outcome_of(PlantedParser({{"", Kind::wrong_result, {}, misread}}),
                                         {.inputs = {"file://h/c:"}});
  BOOST_TEST(outcome.starts_with("fails wrong-"), outcome);
  BOOST_TEST(outcome.find("fails refused-") != std::string::npos, outcome);
}

BOOST_AUTO_TEST_CASE(a_fault_of_resolving_cites_its_step) {
  for (const auto& [fault, cited] : std::initializer_list<std::pair<const char*, const char*>>{
           {"keeps base fragment", "resolve carries over the base's fragment, RFC 3986 5.2.2"},
           {"drops base query", "resolve does not keep the base's query, RFC 3986 5.2.2"},
           {"keeps dots if absolute", "resolve leaves dot segments in the target, RFC 3986 5.2.4"},
           {"loses final slash",
            "resolve loses the slash that a final '.' or '..' leaves, RFC 3986 5.2.4 steps 2B and "
            "2C"},
       }) {
    PlantedParser parser = parser_with({fault});
    std::string text;
    for (const Finding& each : test_parser(parser).findings)
      text += each.title + ", " + each.section;
    BOOST_TEST(text == cited);
  }
}

BOOST_AUTO_TEST_CASE(a_declared_loss_holds_for_every_operation) {
  PlantedParser parser = rewriting(drop_empty_ends, {Op::parse, Op::resolve, Op::normalize});
  parser.declared.loses = {"empty"};
  BOOST_TEST(outcome_of(parser) == "");
  parser.declared.loses = {"query:empty"};
  BOOST_TEST(outcome_of(parser) == "fails drops-empty-components");
}

BOOST_AUTO_TEST_CASE(a_choice_fails_only_a_strict_run_and_hides_no_fault) {
  const Plan plan{.requests = {{.op = Op::resolve, .input = "http:g", .base = "http://a/b#c"}}};
  const PlantedParser loose({loose_resolution()});
  BOOST_TEST(outcome_of(loose, plan) == "choice loose-resolution");
  BOOST_TEST(outcome_of(loose, {.requests = plan.requests, .strict = true}) ==
             "fails loose-resolution");
  BOOST_TEST(outcome_of(PlantedParser({loose_resolution(), fault_named("keeps base fragment")}),
                        plan) == "fails resolve-base-fragment, choice loose-resolution");
}

BOOST_AUTO_TEST_CASE(only_what_the_rfc_permits_is_a_choice) {
  const Request guarded{.op = Op::resolve, .input = "..//c", .base = "s:/a"};
  BOOST_TEST(choice_in(guarded, "s:////c") == "path-guard");
  BOOST_TEST(choice_in(guarded, "s:/%2Fc") == "path-guard");
  BOOST_TEST(choice_in(guarded, "s://c") == "fault");
  BOOST_TEST(choice_in({.op = Op::resolve, .input = "c", .base = "s:/a#f"}, Answer{}) ==
             "base-fragment");
  BOOST_TEST(choice_in({.op = Op::resolve, .input = "c#f", .base = "s:/a"}, Answer{}) == "fault");
  BOOST_TEST(choice_in({.op = Op::resolve, .input = "t:c", .base = "s:/a"}, "s:/c") == "fault");

  const auto normalizing = [](const char* input, const char* level = "syntax") {
    return Request{.op = Op::normalize, .input = input, .level = level};
  };
  BOOST_TEST(choice_in(normalizing("s:a/./b"), "s:a/b") == "dot-segments");
  BOOST_TEST(choice_in(normalizing("../a/../b"), "../b") == "dot-segments");
  BOOST_TEST(choice_in(normalizing("/a/../%62"), "/a/../b") == "dot-segments");
  BOOST_TEST(choice_in(normalizing("//h/../."), "//h/../") == "dot-segments");
  BOOST_TEST(choice_in(normalizing("/a/../b"), "/a/b") == "fault");
  BOOST_TEST(choice_in(normalizing("s:/a/../b"), "s:/a/../b") == "fault");
  BOOST_TEST(choice_in(normalizing("http://[0::1]:80", "scheme"), "http://[0::1]/") ==
             "scheme-normal-form");
  BOOST_TEST(choice_in(normalizing("http://h:80/", "scheme"), "http://h:80/") == "fault");
  BOOST_TEST(choice_in({.op = Op::equal, .input = "s:./a", .other = "s:a"},
                       Answer{.ok = true, .output = true}) == "dot-segments");

  const Request to_iri{.op = Op::convert, .input = "s:%C2%A0%C2%AD%C3%A9%E2%80%8E", .to = "iri"};
  BOOST_TEST(choice_in(to_iri, "s:\u00A0%C2%AD\u00E9%E2%80%8E") == "unseen-characters");
  BOOST_TEST(choice_in(to_iri, "s:%C2%A0%C2%AD%C3%A9%E2%80%8E") == "fault");
  BOOST_TEST(choice_in(to_iri, "s:%C2%A0%C2%AD\u00E9\xE2\x80\x8E") == "fault");
}

BOOST_AUTO_TEST_CASE(vectors_carry_their_other_permitted_answers) {
  std::set<std::string> choices;
  for (const Op op : {Op::resolve, Op::normalize}) {
    for (const Vector& vector : default_suite(op, Rule::iri_reference, SuiteSize::full)) {
      for (const auto& [choice, permitted] : vector.permitted) {
        BOOST_TEST_REQUIRE(matches(vector, permitted));
        BOOST_TEST_REQUIRE(choice_in(vector.request, permitted) != "fault", shown(vector.request));
        if (!choices.insert(choice).second) continue;
        std::string line;
        write_line(vector, line);
        BOOST_TEST(line.find(R"("standing":"choice")") != std::string::npos);
        BOOST_TEST((*read_vector(line) == vector));
      }
    }
  }
  BOOST_TEST(choices.size() == static_cast<std::size_t>(Choice::scheme_normal_form));
}

BOOST_AUTO_TEST_CASE(a_greeting_declares_limits_and_that_it_only_validates) {
  const std::string line =
      R"({"protocol":1,"name":"p","version":"","ops":["parse"],"rules":[],"components":false,)"
      R"("limits":{"port":65535,"host_length":63}})"
      "\n";
  const Greeting declared = *read_greeting(line);
  std::string again;
  write_line(declared, again);
  BOOST_TEST(again == line);

  const Plan plan{
      .inputs = {"//h:70000", "//h:99999999999999999999999", "//" + std::string(64, 'h')}};
  PlantedParser parser = parser_with({"big port", "long host", "parameters"});
  Plan stored = plan;
  stored.known = *read_known_failures(write_known_failures({{test_parser(parser, plan)}}, {}));
  parser.declared.limits = declared.limits;
  BOOST_TEST(test_parser(parser, stored).stale.empty());
  parser.declared = declared;
  BOOST_TEST(outcome_of(parser, plan) == "");
  parser.declared.limits.port = 70000;
  BOOST_TEST(outcome_of(parser, plan) == "fails refused-817be872");

  // A limit permits a refusal, and not a wrong answer.
  PlantedParser wraps = parser_with({"port wraps"});
  wraps.declared.limits = declared.limits;
  BOOST_TEST(outcome_of(wraps, plan).starts_with("fails wrong-"));
}

BOOST_AUTO_TEST_CASE(a_long_message_ends_where_a_sentence_does) {
  const std::string text = shown(Reply{{.error = "Not a URL. It was " + std::string(900, 'x')}});
  BOOST_TEST(text == "refused: Not a URL (the JSON report has all 918 bytes of the message)");
}

BOOST_AUTO_TEST_CASE(a_long_input_is_cut_between_characters) {
  const std::string start(49, 'a');
  BOOST_TEST(shown(start + "\u00E9" + std::string(60, 'b')) == '"' + start + "\"... (111 bytes)");
}

BOOST_AUTO_TEST_CASE(a_template_is_not_reported_as_a_reference) {
  const auto take_spaces = [](Request& request) { std::erase(request.input, ' '); };
  PlantedParser parser({{"", Kind::accepted_invalid, take_spaces},
                        {"", Kind::accepted_invalid, take_spaces, {}, Op::expand}});
  const Plan plan{.ops = {Op::expand}, .requests = {{.op = Op::expand, .input = "a b"}}};
  std::set<std::string> found;
  for (const Finding& finding : test_parser(parser, plan).findings) {
    found.insert(finding.title + ", " + finding.section);
  }
  BOOST_TEST(found.contains("expand accepts a space in the template, RFC 6570 3"));
  BOOST_TEST(shown(Request{.op = Op::expand, .input = "{v}", .variables = {{"v", "a~"}}}) ==
             R"("{v}" with {"v":"a~"})");
}

BOOST_AUTO_TEST_CASE(a_fault_that_a_worse_one_hides_in_the_plainest_input_is_one_finding) {
  const auto drop_port = [](const Request& request, Reply& reply) {
    if (!reply.answer.ok || !request.input.starts_with("file:") || !text_in(reply.answer[port]))
      return;
    reply.answer[port] = nullptr;
    if (reply.answer[host] == Value("b")) reply.answer[host] = std::string("drive");
  };
  PlantedParser parser({{"", Kind::wrong_result, {}, drop_port}});
  Plan plan{.inputs = {"file://b:1/", "file://0:1/", "file://[::1]:1/", "file://%41:1/"}};
  const std::vector<Finding> findings = test_parser(parser, plan).findings;
  BOOST_TEST_REQUIRE(findings.size() == 2U);
  BOOST_TEST(findings[1].title ==
             "parse drops the port '8080', given an input with the scheme 'file' and a port");
  // The id of "'0' in the host", as urigram 0.1.1 stored it.
  plan.known = {
      {"planted", "wrong-eef5bcdb", "", {.input = "file://0:1", .rule = "uri-reference"}}};
  BOOST_TEST((test_parser(parser, plan).findings.at(1).standing == Standing::known));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

#include "protocol/json_writer.hpp"
#include "tester/reports/report.hpp"
#include "tester/reports/wording.hpp"

namespace urigram::testing {
namespace {

template <class Message>
void put_message(JsonWriter& json, std::string_view key, const Message& message) {
  json.key(key).begin_object();
  write_members(json, message);
  json.end_object();
}

void put_finding(JsonWriter& json, const ParserReport& parser, const Finding& finding) {
  constexpr std::size_t most_variants = 20;
  const Component component = finding.symptom.component;
  json.begin_object().member("id", finding.id).member("parser", parser.name);
  json.member("kind", name_of(finding.symptom.kind)).member("standing", name_of(finding.standing));
  json.member("title", finding.title).member("section", finding.section);
  json.member("op", name_of(finding.request.op)).member("input", finding.request.input);
  if (component != Component::none) json.member("component", name_of(component));
  if (!finding.reason.empty()) json.member("explanation", finding.reason);
  if (finding.symptom.choice != Choice::none)
    json.member("choice", name_of(finding.symptom.choice));
  put_message(json, "request", finding.request);
  put_message(json, "minimal", finding.variants[0].minimal);
  put_message(json, "expected", finding.expected);
  put_message(json, "actual", finding.reply.answer);
  json.key("count").number(finding.count);
  json.key("variants").begin_array();
  for (std::size_t i = 1; i < finding.variants.size() && i <= most_variants; ++i) {
    json.string(shown(finding.variants[i].request));
  }
  json.end_array().member("reproducer", reproducer_for(finding.request, parser)).end_object();
}

void put_parser(JsonWriter& json, const ParserReport& parser) {
  json.begin_object().member("name", parser.name).member("version", parser.greeting.version);
  if (!parser.greeting.standard.empty()) json.member("standard", parser.greeting.standard);
  json.key("ops").begin_array();
  for (const Op op : parser.greeting.ops) json.string(name_of(op));
  json.end_array().member("outcome", name_of(parser.outcome));
  if (!parser.problem.empty()) json.member("problem", parser.problem);
  json.key("inputs").number(parser.inputs).key("disagreements").number(parser.disagreements);
  json.key("passed_over").number(parser.passed_over).key("not_asked").number(parser.not_asked);
  json.key("milliseconds").number(static_cast<std::uint64_t>(parser.seconds * 1000));
  json.end_object();
}

void put_confusion(JsonWriter& json, const Confusion& confusion,
                   const std::vector<std::string>& names) {
  using Witness = Confusion::Witness;
  const auto put_map = [&](std::string_view key, std::optional<std::string> Witness::*component) {
    json.key(key).begin_object();
    for (const Confusion::Side& side : confusion.sides) {
      for (const Witness& witness : side) {
        const std::optional<std::string>& text = witness.*component;
        json.escaped_key(names[witness.parser]);
        text ? json.string(*text) : json.null();
      }
    }
    json.end_object();
  };
  json.begin_object().member("input", confusion.input);
  json.member("component", name_of(confusion.component));
  put_map("hosts", &Witness::host);
  put_map("schemes", &Witness::scheme);
  json.key("sides").begin_array();
  for (const Confusion::Side& side : confusion.sides) {
    json.begin_array();
    for (const Witness& witness : side) json.string(names[witness.parser]);
    json.end_array();
  }
  json.end_array().key("pairs").begin_array();
  for (const auto& [one, other] : confusion.pairs) {
    json.begin_array().string(names[one]).string(names[other]).end_array();
  }
  json.end_array().key("variants").strings(confusion.variants);
  json.key("count").number(confusion.count).end_object();
}

void put_confusions(JsonWriter& json, const Confusions& confusions) {
  json.key("compared").begin_object().key("inputs").number(confusions.inputs);
  json.key("parsers").strings(confusions.parsers);
  json.key("cut_short").strings(confusions.cut_short);
  json.end_object().key("confusions").begin_array();
  for (const Confusion& each : confusions.list) put_confusion(json, each, confusions.parsers);
  json.end_array();
}

}  // namespace

std::string json_report(const Report& report) {
  std::string out;
  JsonWriter json(out);
  json.begin_object().key("format").number(1);
  if (report.seed) json.key("seed").number(*report.seed);
  json.key("parsers").begin_array();
  for (const ParserReport& parser : report.parsers) put_parser(json, parser);
  json.end_array().key("findings").begin_array();
  for (const ParserReport& parser : report.parsers) {
    for (const Finding& finding : parser.findings) put_finding(json, parser, finding);
  }
  json.end_array().key("stale").begin_array();
  for (const ParserReport& parser : report.parsers) {
    for (const KnownFailure& entry : parser.stale) {
      json.begin_object().member("parser", entry.parser).member("id", entry.id);
      json.member("title", entry.title).end_object();
    }
  }
  json.end_array();
  if (report.confusions) put_confusions(json, *report.confusions);
  json.end_object();
  return out += '\n';
}

/// The page draws itself from the JSON report, which it holds.
std::string html_report(const Report& report) {
  constexpr std::string_view page =
#include "report_page.inc"
      ;
  constexpr std::string_view blank = "REPORT_JSON";
  std::string html(page.substr(0, page.find(blank)));
  // With no `<` in it, nothing can end the script element or open a comment.
  for (const char c : json_report(report)) html += c == '<' ? "\\u003c" : std::string_view(&c, 1);
  return html.append(page.substr(page.find(blank) + blank.size()));
}

}  // namespace urigram::testing

#include "tester/reports/report.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "tester/judging/components.hpp"
#include "tester/triage/explanation.hpp"
#include "tester/triage/grouping.hpp"
#include "text/utf8.hpp"

namespace urigram::testing {
namespace {

Result<KnownFailure> read_entry(std::string_view line) {
  JsonDocument document(line);
  if (document.root().type != JsonNode::Type::object) {
    const bool is_utf16 = utf8::has_utf16_mark(line);
    std::string message =
        "expected one whole JSON object on each line, as --write-known writes them";
    if (document.error()) message += " (" + document.error()->message() + ")";
    return Error(ErrorCode::invalid_document, document.error() ? document.error()->offset : 0,
                 Component::none, is_utf16 ? "the file is in UTF-16; save it as UTF-8" : message);
  }
  const JsonFields fields(document, document.root());
  KnownFailure entry{fields.required_text("parser"),
                     fields.required_text("id"),
                     fields.text("title").value_or(""),
                     {},
                     fields.list("within")};
  if (document.error()) return *document.error();
  Result<Request> request = read_request(line);
  if (!request) return request.error();
  entry.request = std::move(*request);
  return entry;
}

void write_entry(const KnownFailure& entry, std::string& out) {
  JsonWriter json(out);
  json.begin_object()
      .member("parser", entry.parser)
      .member("id", entry.id)
      .member("title", entry.title);
  write_members(json, entry.request);
  if (!entry.within.empty()) json.key("within").strings(entry.within);
  json.end_object();
  out += '\n';
}

/// urigram 0.1.1 took choices and declared losses for faults, and reported only the worst fault of
/// an input. So an entry that it wrote also covers the faults that it hid in the same inputs.
bool hid(const KnownFailure& entry, const Finding::Variant& variant) {
  const auto is_its_kind = [&](Kind kind) { return entry.id.starts_with(id_prefix_of(kind)); };
  return entry.request.op == variant.minimal.op &&
         std::any_of(variant.hidden_by.begin(), variant.hidden_by.end(), is_its_kind);
}

bool covers(const KnownFailure& entry, const Finding::Variant& variant) {
  const auto& within = entry.within;
  return std::find(variant.ids.begin(), variant.ids.end(), entry.id) != variant.ids.end() &&
         (within.empty() ||
          std::find(within.begin(), within.end(), variant.region) != within.end());
}

KnownFailure entry_for(const Finding& finding, const std::string& parser) {
  KnownFailure entry{parser, finding.id, finding.title, finding.variants[0].minimal};
  if (finding.id != no_validation_id) return entry;
  // So that losing a check which the parser has today is a new finding.
  std::set<std::string> regions;
  for (const Finding::Variant& variant : finding.variants) regions.insert(variant.region);
  entry.within.assign(regions.begin(), regions.end());
  return entry;
}

}  // namespace

Result<std::vector<KnownFailure>> read_known_failures(std::string_view text) {
  std::vector<KnownFailure> entries;
  for (const std::string_view line : split_at(utf8::without_byte_order_mark(text), "\r\n")) {
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    Result<KnownFailure> entry = read_entry(line);
    if (!entry) {
      Error error = entry.error();
      error.offset += static_cast<std::size_t>(line.data() - text.data());
      return error;
    }
    entries.push_back(std::move(*entry));
  }
  return entries;
}

std::string write_known_failures(const Report& report, std::span<const KnownFailure> earlier) {
  std::map<std::pair<std::string, std::string>, KnownFailure> entries;
  for (const KnownFailure& entry : earlier) entries[{entry.parser, entry.id}] = entry;
  for (const ParserReport& parser : report.parsers) {
    for (const KnownFailure& entry : parser.stale) entries.erase({entry.parser, entry.id});
    // Builds of one library share their entries.
    const std::string& name = parser.greeting.name.empty() ? parser.name : parser.greeting.name;
    for (const Finding& finding : parser.findings) {
      if (finding.standing != Standing::fails) continue;
      entries[{name, finding.id}] = entry_for(finding, name);
    }
  }
  std::string text;
  for (const auto& entry : entries) write_entry(entry.second, text);
  return text;
}

bool is_known(const Finding& finding, std::span<const KnownFailure> entries, bool strict) {
  std::size_t failing = 0;
  std::size_t covered = 0;
  for (const Finding::Variant& variant : finding.variants) {
    if (variant.is_harmless && !strict) continue;
    ++failing;
    const auto covers_it = [&](const KnownFailure& entry) {
      return covers(entry, variant) || hid(entry, variant);
    };
    if (std::any_of(entries.begin(), entries.end(), covers_it)) ++covered;
  }
  return finding.is_one_behaviour ? covered != 0 : covered == failing;
}

bool is_stale(const KnownFailure& entry, std::span<const Finding> findings) {
  return std::none_of(findings.begin(), findings.end(), [&](const Finding& finding) {
    return std::any_of(finding.variants.begin(), finding.variants.end(),
                       [&](const auto& variant) { return covers(entry, variant); });
  });
}

}  // namespace urigram::testing

#include "tester/reports/report.hpp"

#include <algorithm>
#include <map>

#include "protocol/json_reader.hpp"
#include "protocol/members.hpp"
#include "tester/judging/parts.hpp"
#include "tester/reports/wording.hpp"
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
                     {}};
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
  json.end_object();
  out += '\n';
}

bool covers(const KnownFailure& entry, const Finding::Variant& variant) {
  return std::find(variant.ids.begin(), variant.ids.end(), entry.id) != variant.ids.end();
}

}  // namespace

Result<std::vector<KnownFailure>> read_known_failures(std::string_view text) {
  std::vector<KnownFailure> entries;
  const std::size_t start =
      text.starts_with(utf8::byte_order_mark) ? utf8::byte_order_mark.size() : 0;
  for (const std::string_view line : split_at(text.substr(start), "\r\n")) {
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
    for (const Finding& finding : parser.findings) {
      if (finding.standing != Standing::fails) continue;
      entries[{parser.name, finding.id}] = {parser.name, finding.id, headline_of(finding),
                                            finding.request};
    }
  }
  std::string text;
  for (const auto& entry : entries) write_entry(entry.second, text);
  return text;
}

bool is_known(const Finding& finding, std::span<const KnownFailure> entries) {
  return std::all_of(finding.variants.begin(), finding.variants.end(), [&](const auto& variant) {
    return std::any_of(entries.begin(), entries.end(),
                       [&](const KnownFailure& entry) { return covers(entry, variant); });
  });
}

bool is_stale(const KnownFailure& entry, std::span<const Finding> findings) {
  return std::none_of(findings.begin(), findings.end(), [&](const Finding& finding) {
    return std::any_of(finding.variants.begin(), finding.variants.end(),
                       [&](const auto& variant) { return covers(entry, variant); });
  });
}

}  // namespace urigram::testing

// The run-time parser on JSON records, by the grammar in RFC 8259, which it reads from ../specs
// beside the corpora. Each input is 1,000 bytes, so 1,000,000 over a time is megabytes a second.

#include <simdjson.h>

#include <urigram/testing/language.hpp>

#include "bench/support/race.hpp"

int main(int argc, char** argv) {
  using namespace urigram;
  std::string rfc;
  for (const std::string& line : bench::read_corpus(argc, argv, "../specs/rfc8259.txt")) {
    rfc += line + '\n';
  }
  const auto json = *testing::Language::from_abnf(rfc, {.rule = "JSON-text"});
  const auto numbers = *json.capturing({"number"});

  constexpr std::size_t size = 1000;
  std::vector<std::string> documents;
  std::string document = "[null";
  std::size_t id = 0;
  for (const std::string& link : bench::read_corpus(argc, argv, "web.txt")) {
    if (link.size() > size / 2 || link.find_first_of("\"\\") != std::string::npos) continue;
    ++id;
    const std::string record = ", {\"id\": " + std::to_string(id * 7919) + ", \"link\": \"" + link +
                               "\", \"seen\": true, \"at\": [" + std::to_string(id % 90) +
                               ".25, -1e3]}";
    if (document.size() + record.size() >= size) {
      document.resize(size - 1, ' ');
      documents.push_back(std::exchange(document, "[null") + "]");
      if (!json.check(documents.back())) return 1;
      if (documents.size() == 500) break;
    }
    document += record;
  }

  simdjson::dom::parser peer;
  bench::Race("JSON records", documents)
      .add("check", [&](const std::string& text) { return json.check(text).has_value(); })
      .add("parse, one rule", [&](const std::string& text) { return numbers.parse(text)->size(); })
      .add("parse, the tree", [&](const std::string& text) { return json.parse(text)->size(); })
      .add("simdjson", [&](const std::string& text) { return peer.parse(text).error(); })
      .run(7);
}

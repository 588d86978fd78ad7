// Each way of expanding a URI template, with values cut from real links.

#include <string>
#include <urigram/parse.hpp>
#include <urigram/template.hpp>
#include <vector>

#include "bench/support/race.hpp"

namespace {

using namespace urigram;
using bench::Race;

struct Values {
  std::string a, b, c;
};

/// For each link with a path: its host, its last segment, and its query or else its whole text.
std::vector<Values> values_from(const std::vector<std::string>& links) {
  std::vector<Values> all;
  for (const std::string& link : links) {
    const Result<View> view = parse(link, Rule::iri);
    if (!view || view->host().value_or("").empty()) continue;
    std::string last;
    for (const Decoded& segment : view->decoded_segments()) last = segment.str();
    if (last.size() < 3) continue;
    all.push_back({std::string(*view->host()), last, std::string(view->query().value_or(link))});
  }
  return all;
}

void race_on_paths(const std::string& corpus, const std::vector<Values>& values) {
  constexpr std::string_view text = "/redfish/v1/Systems/{a}/Storage/{b}";
  const UriTemplate parsed(text);
  std::string buffer;
  Reference reference;
  Race(corpus + ", a path", values)
      .add("into a string",
           [&](const Values& v) {
             return parsed.expand({{"a", v.a}, {"b", v.b}}, buffer);
           })
      .add("into a Reference",
           [&](const Values& v) {
             return parsed.expand({{"a", v.a}, {"b", v.b}}, reference);
           })
      .add("one call, positional",
           [](const Values& v) { return expand("/redfish/v1/Systems/{}/Storage/{}", v.a, v.b); })
      .add("one call, named",
           [](const Values& v) {
             return expand("/redfish/v1/Systems/{a}/Storage/{b}", {{"a", v.a}, {"b", v.b}});
           })
      .run();
}

void race_on_queries(const std::string& corpus, const std::vector<Values>& values) {
  const UriTemplate parsed("https://api.example/v2/{a}/search{?b,c,page}");
  std::string buffer;
  Race(corpus + ", a query", values)
      .add("into a string",
           [&](const Values& v) {
             return parsed.expand({{"a", v.a}, {"b", v.b}, {"c", v.c}, {"page", 12}}, buffer);
           })
      .add("one call, positional",
           [](const Values& v) {
             return expand("https://api.example/v2/{}/search{?b,c,page}", v.a, v.b, v.c, 12);
           })
      .run();
}

}  // namespace

int main(int argc, char** argv) {
  for (const std::string corpus : {"web.txt", "long.txt", "iri.txt"}) {
    const std::vector<Values> values = values_from(bench::read_corpus(argc, argv, corpus));
    race_on_paths(corpus, values);
    race_on_queries(corpus, values);
  }
}

// Conversions to and from SRIs, beside what a user would write with simdjson and Boost.URL.

#include <simdjson.h>

#include <boost/url.hpp>
#include <urigram/convert.hpp>

#include "bench/support/race.hpp"

namespace {

using namespace urigram;
using Lines = std::vector<std::string>;

boost::urls::string_view for_boost(std::string_view text) { return {text.data(), text.size()}; }

void set_authority(boost::urls::url& url, simdjson::dom::object authority) {
  for (const auto [key, value] : authority) {
    if (key == "host") {
      url.set_host(for_boost(value.get_object().begin().value()));
    } else if (key == "port") {
      url.set_port_number(static_cast<std::uint16_t>(std::uint64_t(value)));
    } else if (key == "user-info") {
      url.set_userinfo(for_boost(value));
    }
  }
}

/// Takes only texts that are one string, and checks no rule of an SRI.
boost::urls::url url_by_hand(simdjson::dom::parser& parser, const std::string& document) {
  boost::urls::url url;
  for (const auto [key, value] : simdjson::dom::object(parser.parse(document)["sri"])) {
    if (key == "scheme") {
      url.set_scheme(for_boost(value));
    } else if (key == "authority") {
      set_authority(url, value);
    } else if (key == "path") {
      url.set_path(for_boost(value));
    } else if (key == "query") {
      url.set_query(for_boost(value));
    } else if (key == "fragment") {
      url.set_fragment(for_boost(value));
    }
  }
  return url;
}

Lines all_as(const Lines& lines, Form form) {
  Lines converted;
  for (const std::string& line : lines) {
    if (auto text = convert(line, form)) converted.push_back(*text);
  }
  return converted;
}

void race_json_to_uri(const std::string& corpus, const Lines& lines) {
  Lines documents = all_as(lines, Form::sri_json);
  std::erase_if(documents, [](const std::string& document) {
    return document.find(":[") != std::string::npos ||
           document.find("port\":\"") != std::string::npos;
  });
  // With room after it, simdjson need not copy a document.
  for (std::string& document : documents) {
    document.reserve(document.size() + simdjson::SIMDJSON_PADDING);
  }
  simdjson::dom::parser parser;
  bench::Race("JSON to URI, " + corpus, documents)
      .add("urigram", [](const std::string& text) { return convert(text, Form::uri); })
      .add("simdjson, Boost.URL",
           [&](const std::string& text) { return url_by_hand(parser, text); })
      .run();
}

void race_directions(const std::string& corpus, const Lines& lines) {
  const Lines json = all_as(lines, Form::sri_json);
  const Lines xml = all_as(json, Form::sri_xml);
  const Lines uris = all_as(json, Form::uri);
  const Lines iris = all_as(json, Form::iri);
  std::vector<Identifier> trees;
  std::vector<std::size_t> indices;
  for (const std::string& document : json) {
    indices.push_back(trees.size());
    trees.push_back(*read_identifier(document));
  }
  const auto direction = [](const Lines& from, Form to) {
    return [&from, to](std::size_t i) { return convert(from[i], to); };
  };
  bench::Race("SRI directions, " + corpus, indices)
      .add("JSON to URI", direction(json, Form::uri))
      .add("JSON to IRI", direction(json, Form::iri))
      .add("JSON to XML", direction(json, Form::sri_xml))
      .add("XML to URI", direction(xml, Form::uri))
      .add("URI to JSON", direction(uris, Form::sri_json))
      .add("URI to XML", direction(uris, Form::sri_xml))
      .add("IRI to JSON", direction(iris, Form::sri_json))
      .add("URI to tree", [&](std::size_t i) { return read_identifier(uris[i]); })
      .add("tree to URI", [&](std::size_t i) { return write_identifier(trees[i], Form::uri); })
      .run(5);
}

}  // namespace

int main(int argc, char** argv) {
  for (const std::string corpus : {"web.txt", "long.txt", "iri.txt"}) {
    const Lines lines = bench::read_corpus(argc, argv, corpus);
    race_json_to_uri(corpus, lines);
    race_directions(corpus, lines);
  }
}

// Scheme-aware conversion and the consumer's check, parsing included, beside uriparser and ICU.

#include <unicode/uidna.h>
#include <uriparser/Uri.h>

#include <array>
#include <string>
#include <urigram/generic_conversion.hpp>
#include <urigram/international.hpp>
#include <urigram/parse.hpp>
#include <vector>

#include "bench/support/race.hpp"

namespace {

using namespace urigram;
using bench::Race;
using Lines = std::vector<std::string>;

View view_of(const std::string& text) { return *parse(text, Rule::iri_reference); }

Lines valid_ones(Lines lines) {
  std::erase_if(lines, [](const std::string& line) { return !parse(line, Rule::iri_reference); });
  return lines;
}

bool normalize_with_uriparser(const std::string& text) {
  UriUriA uri;
  if (uriParseSingleUriExA(&uri, text.data(), text.data() + text.size(), nullptr) != 0)
    return false;
  uriNormalizeSyntaxA(&uri);
  uriFreeUriMembersA(&uri);
  return true;
}

/// uriparser takes no IRI, so it is given as many URIs from the web.
void race_on_iris(const Lines& iris, const Lines& web) {
  Lines uris;
  std::vector<std::size_t> numbers;
  for (const std::string& iri : iris) {
    numbers.push_back(uris.size());
    uris.emplace_back(to_uri(view_of(iri))->str());
  }
  Reference out;
  Race("iri.txt", numbers)
      .add("to_uri", [&](std::size_t i) { return to_uri(view_of(iris[i])); })
      .add("to_uri, reusing memory", [&](std::size_t i) { return to_uri(view_of(iris[i]), out); })
      .add("to_generic_uri", [&](std::size_t i) { return to_generic_uri(view_of(iris[i])); })
      .add("to_iri", [&](std::size_t i) { return to_iri(view_of(uris[i])); })
      .add("to_half_way", [&](std::size_t i) { return to_half_way(view_of(iris[i])); })
      .add("check_scheme", [&](std::size_t i) { return check_scheme(view_of(iris[i])); })
      .add("uriparser normalize, web.txt",
           [&](std::size_t i) { return normalize_with_uriparser(web[i % web.size()]); })
      .run();
}

void race_on_hosts(const Lines& hosts) {
  struct Texts {
    std::string host;
    std::string ascii_host;
    std::string iri;
    std::string uri;
  };
  std::vector<Texts> inputs;
  for (const std::string& host : hosts) {
    const std::string iri = "https://" + host + "/";
    const Reference uri = *to_uri(view_of(iri));
    inputs.push_back({host, std::string(*uri.host()), iri, std::string(uri.str())});
  }
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUIDNAPointer idna(
      uidna_openUTS46(UIDNA_USE_STD3_RULES | UIDNA_CHECK_BIDI | UIDNA_CHECK_CONTEXTJ |
                          UIDNA_NONTRANSITIONAL_TO_ASCII | UIDNA_NONTRANSITIONAL_TO_UNICODE,
                      &status));
  const auto bare = [&](auto convert, std::string Texts::*host) {
    return [&, convert, host](const Texts& in) {
      std::array<char, 256> name;
      UIDNAInfo info = UIDNA_INFO_INITIALIZER;
      return convert(idna.getAlias(), (in.*host).data(), static_cast<int>((in.*host).size()),
                     name.data(), name.size(), &info, &status);
    };
  };
  Race("idn-hosts.txt", inputs)
      .add("ICU alone, host to ASCII", bare(uidna_nameToASCII_UTF8, &Texts::host))
      .add("to_uri", [](const Texts& in) { return to_uri(view_of(in.iri)); })
      .add("to_half_way", [](const Texts& in) { return to_half_way(view_of(in.iri)); })
      .run(201);
  Race("idn-hosts.txt", inputs)
      .add("ICU alone, host to Unicode", bare(uidna_nameToUnicodeUTF8, &Texts::ascii_host))
      .add("to_iri", [](const Texts& in) { return to_iri(view_of(in.uri)); })
      .run(201);
}

void race_on_checks(const std::string& name, const Lines& lines) {
  Race(name, lines)
      .add("parse", view_of)
      .add("check_scheme", [](const std::string& line) { return check_scheme(view_of(line)); })
      .add("to_uri", [](const std::string& line) { return to_uri(view_of(line)); })
      .add("to_iri", [](const std::string& line) { return to_iri(view_of(line)); })
      .run();
}

}  // namespace

int main(int argc, char** argv) {
  const auto corpus = [&](const std::string& name) {
    return valid_ones(bench::read_corpus(argc, argv, name));
  };
  race_on_iris(corpus("iri.txt"), corpus("web.txt"));
  race_on_hosts(corpus("idn-hosts.txt"));
  for (const char* name : {"web.txt", "long.txt", "rdf.txt"}) race_on_checks(name, corpus(name));
}

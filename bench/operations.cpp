// Resolving, normalizing, comparing and coding, beside uriparser and Boost.URL. The races that
// start from text include parsing; each contestant ends with a result that it owns.

#include <uriparser/Uri.h>

#include <boost/url.hpp>
#include <urigram/compare.hpp>
#include <urigram/generic_conversion.hpp>
#include <urigram/parse.hpp>
#include <urigram/percent.hpp>
#include <urigram/resolve.hpp>

#include "bench/support/race.hpp"

namespace {

using namespace urigram;
namespace urls = boost::urls;
using Text = const std::string&;
using Texts = std::vector<std::string>;
using Pair = std::pair<std::string, std::string>;

struct Uriparser {
  Uriparser() = default;
  explicit Uriparser(Text text) {
    uriParseSingleUriExA(&uri, text.data(), text.data() + text.size(), nullptr);
  }
  Uriparser(const Uriparser&) = delete;
  ~Uriparser() { uriFreeUriMembersA(&uri); }

  std::string str() const {
    int size = 0;
    uriToStringCharsRequiredA(&uri, &size);
    std::string text(size, '\0');
    uriToStringA(text.data(), &uri, size + 1, nullptr);
    return text;
  }

  UriUriA uri{};
};

template <auto Operation>
std::string combine_with_uriparser(const Pair& pair) {
  const Uriparser base(pair.first);
  const Uriparser other(pair.second);
  Uriparser result;
  Operation(&result.uri, &other.uri, &base.uri);
  return result.str();
}

int remove_base(UriUriA* out, const UriUriA* target, const UriUriA* base) {
  return uriRemoveBaseUriA(out, target, base, URI_FALSE);
}

void race_resolving(Text corpus, const Texts& lines) {
  std::vector<Pair> references;
  std::vector<Pair> targets;
  for (Text line : lines) {
    const Pair pair(line.substr(0, line.find('\t')), line.substr(line.find('\t') + 1));
    if (!parse(pair.first, Rule::uri) || !parse(pair.second)) continue;
    references.push_back(pair);
    targets.emplace_back(pair.first, resolve(*parse(pair.first), *parse(pair.second))->str());
  }
  Reference reused;
  bench::Race("resolve " + corpus, references)
      .add("urigram", [](const Pair& p) { return resolve(*parse(p.first), *parse(p.second)); })
      .add("urigram, reused buffer",
           [&](const Pair& p) { return resolve(*parse(p.first), *parse(p.second), reused); })
      .add("uriparser", combine_with_uriparser<uriAddBaseUriA>)
      .add("Boost.URL",
           [](const Pair& p) {
             urls::url target;
             bench::keep(urls::resolve(urls::url_view(p.first), urls::url_view(p.second), target));
             return target;
           })
      .run();
  bench::Race("relativize " + corpus, targets)
      .add("urigram", [](const Pair& p) { return relativize(*parse(p.first), *parse(p.second)); })
      .add("uriparser", combine_with_uriparser<remove_base>)
      .run();
}

void race_normalizing(Text corpus, const Texts& texts) {
  Reference reused;
  bench::Race("normalize " + corpus, texts)
      .add("urigram", [](Text text) { return normalize(*parse(text)); })
      .add("urigram, reused buffer",
           [&](Text text) { return normalize(*parse(text), reused), &reused; })
      .add("urigram, scheme level",
           [](Text text) { return normalize(*parse(text), Level::scheme); })
      .add("uriparser",
           [](Text text) {
             Uriparser parsed(text);
             uriNormalizeSyntaxA(&parsed.uri);
             return parsed.str();
           })
      .add("Boost.URL", [](Text text) { return urls::url(text).normalize().size(); })
      .run();
}

/// Each reference is compared with the next, and with another spelling of itself.
void race_comparing(Text corpus, const Texts& texts) {
  struct Parsed {
    View ours, our_next, our_twin;
    urls::url_view theirs, their_next, their_twin;
  };
  Texts twins = texts;
  std::vector<Parsed> inputs;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    twins[i][0] = static_cast<char>(std::toupper(twins[i][0]));
    Text next = texts[(i + 1) % texts.size()];
    inputs.push_back({*parse(texts[i]), *parse(next), *parse(twins[i]), urls::url_view(texts[i]),
                      urls::url_view(next), urls::url_view(twins[i])});
  }
  bench::Race("order " + corpus, inputs)
      .add("urigram", [](const Parsed& p) { return compare_normalized(p.ours, p.our_next); })
      .add("Boost.URL", [](const Parsed& p) { return p.theirs.compare(p.their_next); })
      .run();
  bench::Race("equivalent " + corpus, inputs)
      .add("urigram", [](const Parsed& p) { return equivalent(p.ours, p.our_twin); })
      .add("Boost.URL", [](const Parsed& p) { return p.theirs == p.their_twin; })
      .run();
  bench::Race("hash " + corpus, inputs)
      .add("urigram", [](const Parsed& p) { return hash_normalized(p.ours); })
      .add("Boost.URL", [](const Parsed& p) { return std::hash<urls::url_view>()(p.theirs); })
      .run();
}

void race_coding(Text corpus, const Texts& texts) {
  Texts decoded;
  for (Text text : texts) decoded.push_back(*percent_decode(text));
  bench::Race("encode " + corpus, decoded)
      .add("urigram", [](Text text) { return percent_encode(text); })
      .add("Boost.URL", [](Text text) { return urls::encode(text, urls::unreserved_chars); })
      .run();
  bench::Race("decode " + corpus, texts)
      .add("urigram", [](Text text) { return percent_decode(text); })
      .add("Boost.URL", [](Text text) { return urls::pct_string_view(text).decode(); })
      .run();
}

/// Neither peer takes IRIs, so each conversion is timed beside the parsing that it includes.
void race_converting(const Texts& iris, const Texts& uris) {
  bench::Race("to URI", iris)
      .add("urigram", [](Text text) { return to_generic_uri(*parse(text, Rule::iri)); })
      .add("parsing alone", [](Text text) { return parse(text, Rule::iri); })
      .run();
  bench::Race("to IRI", uris)
      .add("urigram", [](Text text) { return to_generic_iri(*parse(text)); })
      .add("parsing alone", [](Text text) { return parse(text); })
      .run();
}

/// A quarter of a megabyte of `part`, as a reference and as the path of a URI.
void race_repeating(Text part) {
  std::string path;
  while (path.size() < 256 * 1024) path += part;
  race_resolving(part + "...", {"http://h/b\t" + path});
  race_normalizing(part + "...", {"http://h/" + path});
}

}  // namespace

int main(int argc, char** argv) {
  const auto valid_lines = [&](Text corpus, Rule rule) {
    Texts lines = bench::read_corpus(argc, argv, corpus);
    std::erase_if(lines, [&](Text line) { return !parse(line, rule); });
    return lines;
  };
  const Texts iris = valid_lines("iri.txt", Rule::iri);
  Texts escaped;
  for (Text iri : iris) escaped.emplace_back(to_generic_uri(*parse(iri, Rule::iri))->str());

  race_resolving("resolve.tsv", bench::read_corpus(argc, argv, "resolve.tsv"));
  race_converting(iris, escaped);
  for (const auto& [corpus, texts] : {std::pair{"web.txt", valid_lines("web.txt", Rule::uri)},
                                      {"long.txt", valid_lines("long.txt", Rule::uri)},
                                      {"iri.txt, escaped", escaped}}) {
    race_normalizing(corpus, texts);
    race_comparing(corpus, texts);
    race_coding(corpus, texts);
  }
  for (const char* part : {"a/../", "a/./", "segment/", "%7e%2f"}) race_repeating(part);
}

// Parsing, on each kernel and on the automaton alone, beside uriparser and Boost.URL.

#include <uriparser/Uri.h>

#include <boost/url/parse.hpp>
#include <string>
#include <urigram/urigram.hpp>

#include "bench/support/kernels.hpp"
#include "bench/support/race.hpp"
#include "bench/support/shapes.hpp"

namespace {

using urigram::Rule;
using urigram::bench::Race;

int parse_with_uriparser(const std::string& text) {
  UriUriA uri;
  const int status = uriParseSingleUriExA(&uri, text.data(), text.data() + text.size(), nullptr);
  if (status == URI_SUCCESS) uriFreeUriMembersA(&uri);
  return status;
}

void time_parsing(const std::string& title, const std::vector<std::string>& inputs, Rule rule) {
  Race race(title, inputs);
  urigram::bench::add_each_kernel(
      race, [rule](const std::string& text) { return urigram::parse(text, rule); });
  // Neither takes IRIs.
  if (!is_iri_rule(rule)) {
    race.add("uriparser", parse_with_uriparser).add("Boost.URL", [](const std::string& text) {
      return boost::urls::parse_uri_reference(text);
    });
  }
  race.run();
}

}  // namespace

int main(int argc, char** argv) {
  using urigram::bench::read_corpus;
  for (const char* name : {"web.txt", "long.txt", "rdf.txt"}) {
    time_parsing(name, read_corpus(argc, argv, name), Rule::uri_reference);
  }
  time_parsing("iri.txt", read_corpus(argc, argv, "iri.txt"), Rule::iri_reference);
  for (const auto& shape : urigram::bench::shapes(read_corpus(argc, argv, "web.txt"))) {
    time_parsing(shape.name, shape.inputs, shape.rule);
  }
}

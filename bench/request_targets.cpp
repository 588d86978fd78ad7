// Request targets in origin-form, on each kernel and on the automaton alone, beside Boost.URL.

#include <boost/url/parse.hpp>
#include <string>
#include <urigram/urigram.hpp>
#include <vector>

#include "bench/support/kernels.hpp"
#include "bench/support/race.hpp"

namespace {

/// What a client would send for each URI.
std::vector<std::string> targets_of(const std::vector<std::string>& uris) {
  std::vector<std::string> targets;
  for (const std::string& text : uris) {
    const auto uri = urigram::parse(text);
    if (!uri || !uri->has_authority()) continue;
    std::string& target = targets.emplace_back(uri->path().empty() ? "/" : uri->path());
    if (const auto query = uri->query()) target.append("?").append(*query);
  }
  return targets;
}

}  // namespace

int main(int argc, char** argv) {
  for (const char* name : {"web.txt", "long.txt", "rdf.txt"}) {
    const std::vector<std::string> targets =
        targets_of(urigram::bench::read_corpus(argc, argv, name));
    urigram::bench::Race race(name, targets);
    urigram::bench::add_each_kernel(
        race, [](const std::string& text) { return urigram::parse_target(text); });
    race.add("Boost.URL",
             [](const std::string& text) { return boost::urls::parse_origin_form(text); });
    race.run();
  }
}

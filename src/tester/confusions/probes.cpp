#include "tester/confusions/probes.hpp"

#include <string_view>

namespace urigram::testing {
namespace {

using Probes = std::vector<std::string>;

/// What some parser takes for the end of a component, or drops.
constexpr std::string_view separators[] = {"\\", "@", ":", "/",  "?",  "#",   "[",   "]",  ";",
                                           ".",  "%", " ", "\t", "\n", "%2F", "%40", "%00"};

/// Characters that IDNA or NFKC drops, or turns into letters, dots or delimiters, and spaces.
constexpr std::string_view look_alikes[] = {"\u00DF", "\u00E9", "\u00AD", "\u00A0", "\u0130",
                                            "\u03C2", "\u200D", "\u2028", "\u2100", "\u212A",
                                            "\u3002", "\uFEFF", "\uFF03", "\uFF0F", "\uFF20"};

/// Two separators can leave three candidates for the host.
void add_separator_pairs(Probes& probes) {
  for (const std::string_view middle : {"", "b", "1"}) {
    for (const std::string_view first : separators) {
      for (const std::string_view second : separators) {
        const std::string pair = std::string(first).append(middle).append(second);
        probes.push_back("http://a" + pair + (middle == "b" ? "c/" : "b/"));
        probes.push_back("http://" + pair + "a/");
      }
    }
  }
}

void add_slashes(Probes& probes) {
  Probes runs = {""};
  for (std::size_t i = 0; runs[i].size() < 3; ++i) {
    for (const char c : {'/', '\\', '\t'}) runs.push_back(runs[i] + c);
  }
  for (const std::string_view scheme : {"http:", "", "file:", "x:"}) {
    for (const std::string& run : runs) probes.push_back(std::string(scheme) + run + "a/b");
  }
}

/// RFC 3986 section 7.4 describes the rare forms of IPv4 addresses.
void add_addresses(Probes& probes) {
  for (const std::string host :
       {"127.1", "0x7f.1", "2130706433", "0177.0.0.1", "127.0.0.01", "127.0.0.1.", "1.2.3.4a",
        "1.2.3.4.a", "1.2.3.256", "[::1]a", "a[::1]", "[a]", "[v1.a]", "[::1%25a]",
        "[::ffff:1.2.3.4]", "::1", "localhost"}) {
    for (const char* start : {"http://", "file://"}) probes.push_back(start + host + '/');
  }
}

void add_insertions(Probes& probes) {
  Probes pieces(std::begin(look_alikes), std::end(look_alikes));
  for (int code = 0; code < 0x80; ++code) pieces.emplace_back(1, static_cast<char>(code));
  for (const std::string_view plain : {"http://a", "http://ab/c", "http://a:b@c/", "http://a:1/",
                                       "x://a@b/", "http://[::1]/", "//a/", "ab:c", "a.b:1/c"}) {
    for (std::size_t at = 0; at <= plain.size(); ++at) {
      for (const std::string& piece : pieces)
        probes.push_back(std::string(plain).insert(at, piece));
    }
  }
}

}  // namespace

std::vector<std::string> confusion_probes() {
  Probes probes;
  add_separator_pairs(probes);
  add_slashes(probes);
  add_addresses(probes);
  add_insertions(probes);
  return probes;
}

}  // namespace urigram::testing

#include <Poco/Exception.h>
#include <Poco/URI.h>
#include <Poco/Version.h>

#include "native/library.hpp"

namespace {

std::optional<Components> parse(const std::string& input) try {
  const Poco::URI uri(input);
  // getPort would give the scheme's default.
  const unsigned port = uri.getSpecifiedPort();
  return Components{uri.getScheme(),  uri.getUserInfo(),
                    uri.getHost(),    port != 0 ? Text(std::to_string(port)) : std::nullopt,
                    uri.getPath(),    uri.getRawQuery(),
                    uri.getFragment()};
} catch (const Poco::SyntaxException&) {
  return std::nullopt;
}

Text resolve(const std::string& base, const std::string& input) try {
  return Poco::URI(Poco::URI(base), input).toString();
} catch (const Poco::SyntaxException&) {
  return std::nullopt;
}

std::string version_byte(unsigned shift) {
  return std::to_string((unsigned{POCO_VERSION} >> shift) & 0xFFU);
}

}  // namespace

Library library() {
  return {.name = "poco",
          .version = version_byte(24) + '.' + version_byte(16) + '.' + version_byte(8),
          .loses = {"empty", "scheme:case", "host:case", "host:brackets", "port:spelling",
                    "path:decoding", "fragment:decoding"},
          .largest_port = 65535,
          .parse = parse,
          .resolve = resolve};
}

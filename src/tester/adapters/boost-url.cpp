#include <boost/url.hpp>
#include <boost/version.hpp>

#include "native/library.hpp"

namespace {

namespace urls = boost::urls;

template <class View>
Text text_if(bool present, const View& view) {
  return present ? Text(std::string(view.data(), view.size())) : std::nullopt;
}

std::optional<Components> parse(const std::string& input) {
  const auto url = urls::parse_uri_reference(input);
  if (!url) return std::nullopt;
  return Components{text_if(url->has_scheme(), url->scheme()),
                    text_if(url->has_userinfo(), url->encoded_userinfo()),
                    text_if(url->has_authority(), url->encoded_host()),
                    text_if(url->has_port(), url->port()),
                    text_if(true, url->encoded_path()),
                    text_if(url->has_query(), url->encoded_query()),
                    text_if(url->has_fragment(), url->encoded_fragment())};
}

Text resolve(const std::string& base, const std::string& input) {
  const auto from = urls::parse_uri(base);
  const auto reference = urls::parse_uri_reference(input);
  urls::url target;
  if (!from || !reference || !urls::resolve(*from, *reference, target)) return std::nullopt;
  return text_if(true, target.buffer());
}

Text normalize(const std::string& input) {
  const auto view = urls::parse_uri_reference(input);
  return view ? text_if(true, urls::url(*view).normalize().buffer()) : std::nullopt;
}

}  // namespace

Library library() {
  return {.name = "boost-url",
          .version = std::to_string(BOOST_VERSION / 100000) + '.' +
                     std::to_string(BOOST_VERSION / 100 % 1000),
          .parse = parse,
          .resolve = resolve,
          .normalize = normalize};
}

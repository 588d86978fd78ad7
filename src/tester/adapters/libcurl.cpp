// Only libcurl's URL API is used, which parses and never connects.

#include <curl/curl.h>

#include <memory>

#include "native/library.hpp"

namespace {

struct Url {
  std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> handle{curl_url(), curl_url_cleanup};

  bool set(const std::string& text, unsigned flags = 0) const {
    flags |= CURLU_NON_SUPPORT_SCHEME | CURLU_NO_AUTHORITY;
    return curl_url_set(handle.get(), CURLUPART_URL, text.c_str(), flags) == CURLUE_OK;
  }
  Text get(CURLUPart part) const {
    char* value = nullptr;
    curl_url_get(handle.get(), part, &value, 0);
    Text text = text_or_null(value);
    curl_free(value);
    return text;
  }
};

/// For IMAP, POP3 and SMTP, libcurl takes `;options` out of the userinfo, where they may stand
/// before the password or after it.
Text userinfo_of(const Url& url, const std::string& input) {
  const auto part = [&](const char* mark, CURLUPart name) {
    const Text text = url.get(name);
    return text ? mark + *text : "";
  };
  const std::string user = part("", CURLUPART_USER);
  const std::string password = part(":", CURLUPART_PASSWORD);
  const std::string options = part(";", CURLUPART_OPTIONS);
  const bool options_are_first =
      input.find('/' + user + options + password + '@') != std::string::npos;
  return user + (options_are_first ? options + password : password + options);
}

std::optional<Components> parse(const std::string& input) {
  const Url url;
  if (!url.set(input, CURLU_PATH_AS_IS)) return std::nullopt;
  return Components{url.get(CURLUPART_SCHEME),  userinfo_of(url, input), url.get(CURLUPART_HOST),
                    url.get(CURLUPART_PORT),    url.get(CURLUPART_PATH), url.get(CURLUPART_QUERY),
                    url.get(CURLUPART_FRAGMENT)};
}

Text resolve(const std::string& base, const std::string& input) {
  const Url url;
  return url.set(base) && url.set(input) ? url.get(CURLUPART_URL) : std::nullopt;
}

}  // namespace

Library library() {
  return {.name = "libcurl",
          .version = curl_version_info(CURLVERSION_NOW)->version,
          .rule = "uri",
          .loses = {"scheme:case", "host:decoding", "port:spelling", "empty"},
          .largest_port = 65535,
          .takes_c_strings = true,
          .parse = parse,
          .resolve = resolve};
}

#include <glib.h>

#include "native/library.hpp"

namespace {

/// Without NON_DNS, GLib takes every host for a domain name, which it decodes and converts.
const auto as_written = static_cast<GUriFlags>(G_URI_FLAGS_ENCODED | G_URI_FLAGS_NON_DNS);

Text take(char* owned) {
  Text text = text_or_null(owned);
  g_free(owned);
  return text;
}

std::optional<Components> parse(const std::string& input) {
  char *scheme, *userinfo, *host, *path, *query, *fragment;
  int port = -1;
  if (g_uri_split(input.c_str(), as_written, &scheme, &userinfo, &host, &port, &path, &query,
                  &fragment, nullptr) == FALSE) {
    return std::nullopt;
  }
  const Text digits = port >= 0 ? Text(std::to_string(port)) : std::nullopt;
  return Components{take(scheme), take(userinfo), take(host),    digits,
                    take(path),   take(query),    take(fragment)};
}

Text resolve(const std::string& base, const std::string& input) {
  return take(g_uri_resolve_relative(base.c_str(), input.c_str(), as_written, nullptr));
}

}  // namespace

Library library() {
  return {.name = "glib",
          .version = std::to_string(glib_major_version) + '.' + std::to_string(glib_minor_version) +
                     '.' + std::to_string(glib_micro_version),
          .loses = {"scheme:case", "host:brackets", "port:spelling", "port:empty"},
          .largest_port = 65535,
          .takes_c_strings = true,
          .parse = parse,
          .resolve = resolve};
}

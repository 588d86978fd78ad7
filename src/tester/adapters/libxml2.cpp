#include <libxml/globals.h>
#include <libxml/uri.h>

#include <climits>
#include <memory>

#include "native/library.hpp"

namespace {

std::optional<Components> parse(const std::string& input) {
  const std::unique_ptr<xmlURI, decltype(&xmlFreeURI)> uri(xmlParseURIRaw(input.c_str(), 1),
                                                           xmlFreeURI);
  if (!uri) return std::nullopt;
  const Text port = uri->port > 0 ? Text(std::to_string(uri->port)) : std::nullopt;
  return Components{
      text_or_null(uri->scheme), text_or_null(uri->user),      text_or_null(uri->server),  port,
      text_or_null(uri->path),   text_or_null(uri->query_raw), text_or_null(uri->fragment)};
}

Text resolve(const std::string& base, const std::string& input) {
  xmlChar* target = xmlBuildURI(BAD_CAST input.c_str(), BAD_CAST base.c_str());
  Text text = text_or_null(reinterpret_cast<const char*>(target));
  xmlFree(target);
  return text;
}

}  // namespace

Library library() {
  return {.name = "libxml2",
          .version = LIBXML_DOTTED_VERSION,
          .loses = {"host:empty", "port:empty", "port:spelling", "path:empty"},
          .largest_port = INT_MAX,
          .takes_c_strings = true,
          .parse = parse,
          .resolve = resolve};
}

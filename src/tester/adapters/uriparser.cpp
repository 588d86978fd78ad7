#include <uriparser/Uri.h>

#include "native/library.hpp"

namespace {

struct Uri : UriUriA {
  Uri() : UriUriA() {}
  Uri(const Uri&) = delete;
  ~Uri() { uriFreeUriMembersA(this); }

  bool read(const std::string& text) {
    return uriParseSingleUriExA(this, text.data(), text.data() + text.size(), nullptr) == 0;
  }
  Text str() const {
    int size = 0;
    if (uriToStringCharsRequiredA(this, &size) != 0) return std::nullopt;
    std::string text(size, '\0');
    if (uriToStringA(text.data(), this, size + 1, nullptr) != 0) return std::nullopt;
    return text.c_str();
  }
};

Text text_of(const UriTextRangeA& range) {
  return range.first != nullptr ? Text(std::string(range.first, range.afterLast)) : std::nullopt;
}

std::optional<Components> parse(const std::string& input) {
  Uri uri;
  if (!uri.read(input)) return std::nullopt;
  Text host = text_of(uri.hostText);
  if (uri.hostData.ip6 != nullptr || uri.hostData.ipFuture.first != nullptr) {
    host = '[' + host.value_or("") + ']';
  }
  std::string path = uri.absolutePath != 0 || (host && uri.pathHead != nullptr) ? "/" : "";
  for (const UriPathSegmentA* segment = uri.pathHead; segment != nullptr; segment = segment->next) {
    path += text_of(segment->text).value_or("") + (segment->next != nullptr ? "/" : "");
  }
  return Components{text_of(uri.scheme), text_of(uri.userInfo), host, text_of(uri.portText), path,
                    text_of(uri.query),  text_of(uri.fragment)};
}

Text resolve(const std::string& base, const std::string& input) {
  Uri from, reference, target;
  if (!from.read(base) || !reference.read(input)) return std::nullopt;
  return uriAddBaseUriA(&target, &reference, &from) == 0 ? target.str() : std::nullopt;
}

Text normalize(const std::string& input) {
  Uri uri;
  return uri.read(input) && uriNormalizeSyntaxA(&uri) == 0 ? uri.str() : std::nullopt;
}

}  // namespace

Library library() {
  return {.name = "uriparser",
          .version = URI_VER_ANSI,
          .parse = parse,
          .resolve = resolve,
          .normalize = normalize};
}

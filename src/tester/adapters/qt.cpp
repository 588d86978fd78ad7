#include <QUrl>

#include "native/library.hpp"

namespace {

/// `isValid` is documented to be false for the empty reference too, which is no refusal.
std::optional<QUrl> read(const std::string& input) {
  const QUrl url = QUrl::fromEncoded(QByteArray::fromStdString(input), QUrl::StrictMode);
  return url.isValid() || input.empty() ? std::optional(url) : std::nullopt;
}

Text text_if(bool present, const QString& text) {
  return present ? Text(text.toStdString()) : std::nullopt;
}

std::optional<Components> parse(const std::string& input) {
  const std::optional<QUrl> url = read(input);
  if (!url) return std::nullopt;
  const QString userinfo = url->userInfo(QUrl::FullyEncoded);
  const QString host = url->host(QUrl::FullyEncoded);
  return Components{text_if(!url->isRelative(), url->scheme()),
                    text_if(!userinfo.isEmpty(), userinfo),
                    text_if(!host.isEmpty(), host),
                    text_if(url->port() >= 0, QString::number(url->port())),
                    text_if(true, url->path(QUrl::FullyEncoded)),
                    text_if(url->hasQuery(), url->query(QUrl::FullyEncoded)),
                    text_if(url->hasFragment(), url->fragment(QUrl::FullyEncoded))};
}

Text resolve(const std::string& base, const std::string& input) {
  const std::optional<QUrl> from = read(base);
  const std::optional<QUrl> reference = read(input);
  if (!from || !reference) return std::nullopt;
  const QUrl target = from->resolved(*reference);
  return text_if(target.isValid(), target.toString(QUrl::FullyEncoded));
}

}  // namespace

Library library() {
  return {.name = "qt",
          .version = qVersion(),
          .loses = {"case", "decoding", "brackets", "spelling", "userinfo:empty", "host:empty",
                    "port:empty"},
          .largest_port = 65535,
          .parse = parse,
          .resolve = resolve};
}

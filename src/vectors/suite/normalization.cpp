#include <functional>

#include "text/ascii.hpp"
#include "vectors/suite/families.hpp"
#include "vectors/suite/references.hpp"

namespace urigram::vectors {
namespace {

using testing::Op;

/// Takes spellings that are alike, whether or not they are equivalent.
using AddAlike = std::function<void(const Texts& texts, std::string_view why)>;

void list_escapes(const AddAlike& add) {
  for (const InsertionPoint& point : point::escaping) {
    for (const std::string& byte : bytes(0, point.rule == point::path.rule ? 0xFF : 0x7F)) {
      Texts spellings{ascii::lower_cased(escaped(byte))};
      spellings.push_back(byte[0] > ' ' && byte[0] < 0x7F ? byte : escaped(byte));
      add(inserted_at({&point, 1}, spellings), "only an unreserved character is decoded");
    }
    add(inserted_at({&point, 1}, words("%2541 %41 %25%34%31 A a")), "an escape is decoded once");
    add(inserted_at({&point, 1}, words("aB%c3%A9%2f Ab%C3%a9%2F ab%c3%a9%2f")), "letter case");
  }
}

void list_paths(const AddAlike& add) {
  for (const std::string& start : words("http://h/ x:/ x: / ()")) {
    for (const std::string& path : sequences(words("a/ ./ ../ / %2e%2E/"), 3)) {
      add(product({{start + path}, words("() . ..")}), "dot segments");
    }
  }
  add(words("x:/a?/./b/../c x:/a?/c x:/a#/./b/../c x:/a#/c"), "dots outside the path stay");
  add(words("x:/.../a x:/..a/.b x:/a/..%2Fb x:/a/..;/b x:/b"), "what looks like a dot segment");
  add(words("a%3ab ./a:b %61:b %2e/a:b %2F%2Fa"), "a path must not become another component");
}

void list_authorities(const AddAlike& add) {
  for (const std::string& scheme : words("http HTTPS ftp ws wss x")) {
    add(product({{scheme + "://h"}, words("() : :80 :080 :443 :21 :0 :00 :8080 :65616")}),
        "an empty port, a default port, and zeros");
    add(product({{scheme + "://h"}, words("() / ?q /?q #f /#f")}), "an empty path");
  }
  add(words("http://h/ http://@h/ http://:@h/ http://h/? http://h/# http://h/?#"),
      "an empty component stays");
  add(words(
          "HTTP://U:P@EXAMPLE.COM/A?B#C http://U:P@example.com/A?B#C http://u:p@example.com/a?b#c"),
      "only the scheme and the host lose their case");
  add(words("x:/a x:///a file:/a file:///a file://localhost/a"), "an empty authority stays");
  add(words("mailto:A@B.example mailto:A@b.example urn:ISBN:1 urn:isbn:1"),
      "a path keeps its case");
  add(words("x:?a=1&b=2 x:?b=2&a=1 x:?a+b x:?a%20b x:/a x:/a/ x://a. x://a x://www.a"),
      "what only looks the same");
  add(inserted_at({&point::host, 1},
                  words("127.0.0.1 127.1 0x7F.0.0.1 127.0.0.01 %31%32%37.0.0.1")),
      "an IPv4 address has one spelling");
  add(inserted_at(
          {&point::ip_literal, 1},
          words("2001:DB8::A 2001:0db8:0:0:0:0:0:a 1:0:0:2:0:0:0:3 1::2:0:0:0:3 1:0:0:2:0:0:3:4 "
                "1::2:3:4:5:6:7 0:0:0:0:0:0:0:0 :: ::FFFF:1.2.3.4 ::ffff:102:304 V1.A v1.a")),
      "the spellings of an IP literal");
  add({"http://h/a b", "http://h/%", "http://h:x/"}, "the input is invalid");
}

void list_characters(const AddAlike& add, const compiler::Grammar& grammar) {
  for (const InsertionPoint& point : point::escaping) {
    add(inserted_at({&point, 1}, words("\u00E9 %C3%A9 \u00C9 e\u0301 e%CC%81 %E9")),
        "no case folding and no NFC beyond ASCII");
    for (const std::string& edge : unicode_edges(grammar)) {
      add(inserted_at({&point, 1}, {escaped(edge), edge}), "an edge of a Unicode range");
    }
  }
}

}  // namespace

void add_normalization(Collector& suite, Op op) {
  const Model& model = suite.model();
  const AddAlike add = [&](const Texts& texts, std::string_view why) {
    for (const char* level : {"syntax", "scheme"}) {
      for (std::size_t i = 0; i < texts.size(); ++i) {
        testing::Request request{.op = op, .input = texts[i], .level = level};
        if (op == Op::normalize) {
          request.rule = model.protocol_name();
          suite.add(request, why);
        }
        for (std::size_t j = 0; op == Op::equal && j < i; ++j) {
          request.other = texts[j];
          suite.add(request, why);
        }
      }
    }
  };
  list_escapes(add);
  list_paths(add);
  list_authorities(add);
  if (is_iri_rule(model.parsed_as().value())) list_characters(add, model.grammar());
}

}  // namespace urigram::vectors

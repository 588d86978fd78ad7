#pragma once

#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <urigram/identifier.hpp>

namespace urigram::test {

/// Makes a tree from any bytes, each of which decides one choice. Most trees are valid.
class TreeMaker {
 public:
  explicit TreeMaker(std::string_view choices) : choices_(choices) {}

  Identifier identifier(int depth = 0) {
    Identifier id;
    if (choose(4) != 0) id.scheme = pick({"http", "https", "HTTP", "mailto", "file", "x+y", "i-a"});
    if (choose(3) != 0) id.authority = authority();
    if (id.authority && choose(16) != 0) id.path = "/";
    append_parts(id.path, depth < 3, depth);
    if (choose(2) != 0) append_parts(id.query.emplace(), depth < 3, depth);
    if (choose(3) == 1) append_parts(id.fragment.emplace(), false, depth);
    return id;
  }

 private:
  Authority authority() {
    Authority parts;
    if (choose(4) == 1) append_parts(parts.user_info.emplace(), false, 0);
    switch (choose(6)) {
      case 1: parts.host = IpAddress{pick({"192.0.2.1", "::1", "2001:DB8::7", "v1.a:b"})}; break;
      case 2: {
        Text name{Part::literal(characters())};
        append_parts(name, false, 0);
        parts.host = name;
        break;
      }
      default: parts.host = domain();
    }
    if (choose(4) == 1) parts.port = pick({"", "0", "80", "080", "65535", "65536"});
    return parts;
  }

  void append_parts(Text& text, bool may_embed, int depth) {
    for (std::size_t count = choose(4); count > 0; --count) {
      switch (choose(may_embed ? 8 : 5)) {
        case 3: text.append(Part::literal(characters())); break;
        case 4: text.append(Part::octets(std::string(choose(3), any_byte()))); break;
        case 5: text.append(Part::domain(domain())); break;
        case 6: text.append(Part::nested(identifier(depth + 1))); break;
        case 7: text.append(Part::nested_literal(identifier(depth + 1))); break;
        default: text.append(characters());
      }
    }
  }

  std::string domain() {
    return pick({"example.org", "", "bücher.example", "B\u00ADÜcher.example", "a&b=c", "192.0.2.1",
                 "xn--bcher-kva.example", "WWW.XN--BCHER-KVA.example", "xn--pple-43d.example"});
  }

  std::string characters() {
    std::string text;
    for (std::size_t count = choose(4); count > 0; --count) {
      if (choose(3) == 1) {
        text += static_cast<char>(choose(128));
      } else {
        text += pick({"a",
                      "/",
                      "//",
                      "..",
                      ":",
                      "@",
                      "?",
                      "#",
                      "%",
                      "%41",
                      "&",
                      "+",
                      " ",
                      "&x=",
                      "sri=",
                      "é",
                      "\u0301",
                      "\u202E",
                      "\uE000",
                      "\uFFFF",
                      "\U0001F600",
                      "]]>",
                      "a@bücher.example",
                      "=http://a/"});
      }
    }
    return text;
  }

  std::string pick(std::initializer_list<const char*> options) {
    return options.begin()[choose(options.size())];
  }
  char any_byte() { return static_cast<char>(choose(256)); }

  std::size_t choose(std::size_t count) {
    if (choices_.empty()) return 0;
    const auto byte = static_cast<unsigned char>(choices_.front());
    choices_.remove_prefix(1);
    return byte % count;
  }

  std::string_view choices_;
};

inline Identifier random_tree(std::mt19937& random) {
  std::string choices(96, '\0');
  for (char& choice : choices) choice = static_cast<char>(random());
  return TreeMaker(choices).identifier();
}

}  // namespace urigram::test

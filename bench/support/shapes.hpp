#pragma once

// Forms that the corpora lack, made from real identifiers so that their lengths vary as those do.

#include <cstddef>
#include <string>
#include <urigram/parse.hpp>
#include <vector>

namespace urigram::bench {

struct Shape {
  std::string name;
  Rule rule;
  std::vector<std::string> inputs;
};

inline std::vector<Shape> shapes(const std::vector<std::string>& web) {
  using std::string;
  using std::to_string;
  std::vector<Shape> all;
  const auto add = [&](const char* name, Rule rule, std::size_t count, auto make) {
    Shape shape{name, rule, {}};
    for (std::size_t i = 0; i < web.size() && shape.inputs.size() < count; ++i) {
      const Result<View> view = parse(web[i]);
      if (!view || !view->host()) continue;
      shape.inputs.push_back(make(string(*view->host()), string(view->path()), web[i].size()));
    }
    all.push_back(shape);
  };
  const auto times = [](std::size_t count, const string& piece) {
    string text;
    while (count-- > 0) text += piece;
    return text;
  };
  constexpr std::size_t many = 10'000;
  constexpr Rule uri = Rule::uri_reference;
  constexpr Rule iri = Rule::iri_reference;

  add("20 bytes", uri, many,
      [](auto host, auto path, auto) { return ("http://" + host + path).substr(0, 20); });
  add("relative", uri, many, [](auto, auto path, auto) { return ".." + path; });
  add("urn", uri, many,
      [](auto host, auto, auto n) { return "urn:site:" + host + ":" + to_string(n); });
  add("port", uri, many, [](auto host, auto path, auto n) {
    return "http://" + host + ":" + to_string(n * 97) + path;
  });
  add("userinfo", uri, many, [](auto host, auto path, auto n) {
    return "ftp://user:p" + to_string(n) + "@" + host + path;
  });
  add("IPv6", uri, many, [](auto, auto path, auto n) {
    return "http://[2001:db8::" + to_string(n) + ":7334]" + path;
  });
  add("parameters", uri, many, [&](auto host, auto, auto n) {
    return "http://" + host + "/?" + times(n / 4, "key=a%20b&");
  });
  add("data", uri, many,
      [&](auto, auto, auto n) { return "data:image/png;base64," + times(n, "iVBORw0KGgo+AAA/"); });
  add("emoji", iri, many, [&](auto host, auto, auto n) {
    return "http://" + host + "/" + times(n / 16, "a\U0001F600");
  });
  add("invalid", uri, many, [](auto host, auto path, auto) {
    return "http://" + host + (path + "/").insert(path.size() / 2 + 1, " ");
  });
  add("invalid port", uri, many,
      [](auto host, auto path, auto) { return "http://" + host + ":8x" + path; });
  add("megabyte", uri, 4,
      [&](auto host, auto, auto) { return "http://" + host + times(62'500, "/some%20thing.js"); });
  add("megabyte IRI", iri, 4,
      [&](auto host, auto, auto) { return "http://" + host + times(62'500, "/例えば/été"); });
  return all;
}

}  // namespace urigram::bench

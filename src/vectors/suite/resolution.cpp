#include "vectors/suite/families.hpp"
#include "vectors/suite/references.hpp"

namespace urigram::vectors {
namespace {

using testing::Op;

void add_pairs(Collector& suite, Op op, const Texts& bases, const Texts& inputs,
               std::string_view why) {
  for (const std::string& base : bases) {
    for (const std::string& input : inputs)
      suite.add({.op = op, .input = input, .base = base}, why);
  }
}

Texts paths_of(std::string_view segments, std::size_t most) {
  const Texts names = words(segments);
  return product({sequences(product({names, words("/")}), most - 1), names});
}

void add_resolve(Collector& suite) {
  const auto add = [&](std::string_view bases, const Texts& inputs, std::string_view why) {
    add_pairs(suite, Op::resolve, words(bases), inputs, why);
  };
  constexpr std::string_view example = "http://a/b/c/d;p?q";
  add(example, words(R"(
      g:h g ./g g/ /g //g ?y g?y #s g#s g?y#s ;x g;x g;x?y#s () . ./ .. ../ ../g ../.. ../../ ../../g
      ../../../g ../../../../g /./g /../g g. .g g.. ..g ./../g ./g/. g/./h g/../h g;x=1/./y
      g;x=1/../y g?y/./x g?y/../x g#s/./x g#s/../x http:g)"),
      "an example of RFC 3986 section 5.4");
  add("http://a/b/c/d http://a http://a/ http://a/b//c/ x:/b x:b/c x:", paths_of("g . .. ()", 4),
      "every short path of dot segments");
  add("http://a/b/c x:b", product({words("x: x:/ //h/ http://h/"), paths_of("g . .. ()", 3)}),
      "dot segments after a scheme or an authority");
  add("http://u:p@a:1/b/c?q#f http://a?q http://a/b? http://@a:/b# file:///b/c x:b?q x:?q x://",
      product({words("() http: y:"), words("() // //h //v@[::1]:2"), words("() / g /g"),
               words("() ? ?y"), words("() # #s")}),
      "each component absent, empty or present");
  add_pairs(suite, Op::resolve, product({words("http://a/ x:/ x:"), paths_of("b . .. ()", 3)}),
            words("() g . .. ../g ?y #s"), "dot segments in the base");
  add("http://a/b/c/d http://a/b?q/r/s http://a/b#f/g/h http://a/b%2Fc/d;p/e mailto:a@b urn:a:b/c",
      words("g ../g ... .../g %2e/g %2E%2E/g .%2e ..%2Fg a%2Fb/.. ..;x/g ./g:h g/h:i ?a:b #a:b @g"),
      "what looks like a dot segment, a slash or a scheme");
  add("HTTP://A:80/%7e/%2f/b http://[::A]:080/b",
      words("() g G%7e%2f //H:80 HTTP:g Http://H/%41 ?%7e"), "nothing is normalized");
  for (const std::size_t depth : {20, 300}) {
    add("http://a" + filled("/b", 2 * depth),
        {filled("../", 3 * (depth - 2)) + "g", filled("../", 3 * (depth + 1)) + "g",
         filled("g/", 2 * depth) + filled("../", 3 * depth), filled("g", 20 * depth)},
        "a deep path");
  }
  add(example, {"a b", "%", "1:a", "//[", "//h:x", "g\n", "..\\g"}, "the reference is invalid");
  add("() /a //h/a a/b http://[ http://a/^", words("g #s"), "the base is relative, or invalid");
}

void add_relativize(Collector& suite) {
  const Texts paths = product({words("http://h/"), paths_of("a b ()", 3)});
  add_pairs(suite, Op::relativize, paths, paths, "every two short paths");
  const Texts wholes =
      product({words("http://h/a/b http://h/a/ http://h http://h/a/c:d x:a/b x:/a x:"),
               words("() ? ?q"), words("() #f")});
  add_pairs(suite, Op::relativize, wholes, wholes, "the query, the fragment and odd paths");
  add_pairs(suite, Op::relativize, words("http://h/a/b http://u@h:1/a/../b"),
            words("https://h/a/b http://g/a/b http://u@h/a http://h:1/a http://h:/a http:/a/b "
                  "http://h/ab/c http://h/a/bc http://h/a/./c http://h/a/%2E%2E a/b"),
            "what nearly matches the base");
}

}  // namespace

void add_resolution(Collector& suite, Op op) {
  op == Op::resolve ? add_resolve(suite) : add_relativize(suite);
  if (!is_iri_rule(suite.model().parsed_as().value())) return;
  add_pairs(
      suite, op, words("http://\u00E9.example/\u00E9/\u00E8?\uE000 x:/e\u0301/\U0001F600/"),
      product({words("() http://\u00E9.example/"),
               words("() \u00E9/a \u00E8 ../\u20AC %C3%A9/a \u3002\u3002/a ?\uE001 #\u00E9")}),
      "characters beyond ASCII stay as they are");
}

}  // namespace urigram::vectors

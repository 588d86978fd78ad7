// Delimiters in every order. A parser that searches for one from the wrong end, or beyond the end
// of its component, splits some of these wrongly.

#include "vectors/suite/families.hpp"
#include "vectors/suite/references.hpp"

namespace urigram::vectors {
namespace {

constexpr InsertionPoint authority_point{"authority", "http://", ""};

void add_short_texts(Collector& suite) {
  add_in(suite, point::whole, sequences(words("a 1 : / ? # @ [ ] % ."), 2), "every short text");
  add_in(suite, point::whole, sequences(words("a : / ? #"), 4), "every short text");
  add_in(suite, authority_point, sequences(words("a : / ? # @"), 4), "every short text after //");
  add_in(suite, authority_point, sequences(words("a 1 : @"), 5), "every short authority");
  add_in(suite, authority_point, sequences(words("1 : @ [::1] [ ]"), 3), "brackets in every place");
  add_in(suite, point::all, words("[::1] //[::1] x://u@[::1]:1/"), "an IP literal out of place");
}

void add_combinations(Collector& suite) {
  add_in(suite, point::whole,
         product({words("() http:"), words("() // //h //u:p@h:80 //@: //[::1] //1.2.3.4:5"),
                  words("() / /a a //a /a:b@c a:b"), words("() ? ?q ?x://u@y:1/?"),
                  words("() # #f #x://u@y:1/?")}),
         "each component absent, empty, plain, or full of delimiters");
  add_in(suite, authority_point,
         product({words("() @ u@ :@ u:80@ u:p:q@ a.b%40c@ u@v@"),
                  words("() h 1.2.3.4 1.2.3.4a [::1] [1::2:80] [v1.a:b]"),
                  words("() : :80 :8a :1:2"), words("() / ?@a #:1")}),
         "each part of an authority with each other");
  add_in(suite, point::whole,
         product({words("() x: /a x:a x://h x://h/ x://h:1"), words("? # ?a# ?# #a?"),
                  words("a/b /../a //a a:b a@b ?a? #a a#b# [a] a=1&b=2;c a+b")}),
         "delimiters in the query and the fragment");
}

}  // namespace

void add_delimiters(Collector& suite) {
  add_short_texts(suite);
  add_combinations(suite);
}

}  // namespace urigram::vectors

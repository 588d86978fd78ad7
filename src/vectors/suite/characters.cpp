// Single characters and escapes in each component of an everyday URI.

#include "generated/characters.hpp"
#include "text/utf8.hpp"
#include "vectors/suite/families.hpp"
#include "vectors/suite/references.hpp"

namespace urigram::vectors {
namespace {

Texts members_of(const CharSet& set) {
  Texts members = bytes(0, 0x7F);
  std::erase_if(members, [&](const std::string& byte) { return !set.contains(byte[0]); });
  return members;
}

void add_ascii(Collector& suite) {
  const Texts visible_marks = members_of(chars::vchar - chars::alpha - chars::digit);
  const Texts marks = members_of(chars::uri_reference - chars::alpha - chars::digit);
  for (const InsertionPoint& point : point::all) {
    const Texts filler{point.rule == point::port.rule ? "1" : "g"};
    add_in(suite, point, product({filler, bytes(0, 0x7F), filler}), "each character inside");
    add_in(suite, point, product({visible_marks, filler}), "each mark first");
    add_in(suite, point, product({filler, visible_marks}), "each mark last");
    for (const std::string& mark : marks) {
      add_in(suite, point, product({filler, {mark + mark}, filler}), "each mark twice");
    }
  }
  add_in(suite, point::scheme, bytes(0, 0x7F), "a scheme of one character");
  add_in(suite, point::all, words("MiXeD"), "letter case is kept");
}

void add_escapes(Collector& suite) {
  add_in(suite, point::escaping, escapes(0, 0x7F), "the escape of each ASCII character");
  add_in(suite, point::path, escapes(0x80, 0xFF), "the escape of each other byte");
  add_in(suite, point::all,
         words("%00 a%00b %0A %20 %25 %2525 %252F %2e %2F %3a %40 %41 %7e %aF %Fa"),
         "an escape stays as it is");
  add_in(suite, point::all, words("%80 %FF %C3 %c3%a9 %C0%AF %ED%A0%80 %F0%9F%98%80 %E2%80%AE"),
         "an escape need not be UTF-8");
  const Texts broken = words("% %% %4 %%41 %4%41 %4g %g4 %G0 %0G %+1 %-1 %0x %x41 %u0041 %1. %_1");
  add_in(suite, point::all, broken, "a broken escape");
  add_in(suite, point::escaping, product({words("%41 a%41b"), broken}), "a later escape is broken");
  add_in(suite, point::escaping, product({words("%41"), {" ", "^", "[", "@", ":", "/", "?", "#"}}),
         "the character after an escape");
  add_in(suite, point::escaping,
         {"% 1", "%1 ", "%\x10\x11", "%@0", "%`0", "%:0", "%0/", "%\xC1\xB1"},
         "what loose arithmetic takes for hexadecimal");
}

void add_edges(Collector& suite) {
  Texts blanks = bytes(0, ' ');
  for (const char* blank : {"\x7F", "\r\n", "\u0085", "\u00A0", "\u2028", "\u3000", "\uFEFF"}) {
    blanks.emplace_back(blank);
  }
  const Texts whole = words("() http://example.com/ //example.com:80 a?b#c");
  add_in(suite, point::whole, product({blanks, whole}), "white space or a control comes first");
  add_in(suite, point::whole, product({whole, blanks}), "white space or a control comes last");
  const Texts common = {" ", "\t", "\n", "\r", std::string(1, '\0')};
  add_in(suite, point::all, product({common, words("() 1 a")}), "white space starts a component");
  add_in(suite, point::all, product({words("1 a"), common}), "white space ends a component");
  add_in(suite, point::whole, product({words("x: x:a x://a x://a: x://[::1] x:/ x:? x:#"), common}),
         "white space follows the last delimiter");
  add_in(suite, point::ip_literal, product({{"", " "}, words("::1 ::1.2.3.4"), {"", " ", "\n"}}),
         "white space inside brackets");
}

void add_non_ascii(Collector& suite) {
  for (unsigned byte = 0x80; byte <= 0xFF; ++byte) {
    add_in(suite, point::all[byte % point::all.size()],
           {std::string("a") + static_cast<char>(byte)},
           "a byte above 0x7F, which a signed char makes negative");
    add_in(suite, point::path, bytes(byte, byte), "a byte above 0x7F alone");
  }
  add_in(suite, point::all, words("\xB1 \xE1 a\xE1 \xFF"),
         "a byte that is ASCII but for its top bit");
  add_in(suite, point::escaping, ill_formed_utf8(), "ill-formed UTF-8");
  add_in(suite, point::escaping, unicode_edges(suite.model().grammar()),
         "an edge of a Unicode range");

  // A letter, digits, what folds or maps to ASCII, and what is ASCII in its low 8 or 16 bits.
  const Texts lookalikes = words(
      "\u00E9 e\u0301 \u4E2D \u00AA \u00B2 \u0661 \uFF11 \u0130 \u0131 \u017F \u212A \uFF21 \u2100 "
      "\uFF0F \uFF1A \uFF20 \u3002 \u0161 \u012F \u013A \u0140 \u0123 \U00010061 \U0001F600 \u00AD "
      "\u200B \u200D \u200E \u061C \uE000 \uFFFD");
  add_in(suite, point::all, lookalikes, "a character that Unicode's classes would let through");
  add_in(suite, point::scheme, product({words("a"), lookalikes}), "a scheme is ASCII");
  add_in(suite, point::ip_literal, product({words(":: ::1.2.3. v"), words("\u0661 \uFF11 \uFF41")}),
         "an address is ASCII");
  add_in(suite, point::path, words("%\u0661\u0661 %\uFF21\uFF21 %4\uFF11"), "an escape is ASCII");
  for (char32_t value = 0x200B; value <= 0x206F && is_iri_rule(*suite.model().parsed_as());
       ++value) {
    std::string text = "\u00E9";
    utf8::append(text, value);
    add_in(suite, point::escaping, {text}, "bidirectional formatting, and its neighbours");
  }
}

}  // namespace

void add_characters(Collector& suite) {
  add_ascii(suite);
  add_escapes(suite);
  add_edges(suite);
  add_non_ascii(suite);
}

}  // namespace urigram::vectors

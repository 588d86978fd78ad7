// Between IRIs, URIs and the half-way form. Domain names keep to characters that every version of
// UTS #46 treats alike.

#include "compiler/analysis/values.hpp"
#include "text/utf8.hpp"
#include "vectors/suite/families.hpp"
#include "vectors/suite/references.hpp"

namespace urigram::vectors {
namespace {

void add_converted(Collector& suite, const Texts& inputs, const char* to, bool generic,
                   std::string_view why, const char* from = "") {
  for (const std::string& input : inputs) {
    suite.add(
        {.op = testing::Op::convert, .input = input, .to = to, .from = from, .generic = generic},
        why);
  }
}

Texts all_escaped(Texts texts) {
  for (std::string& text : texts) text = escaped(text);
  return texts;
}

Texts around_unseen(const compiler::Grammar& grammar) {
  Texts texts;
  for (const Range& range : compiler::values_of(grammar, grammar.find("unseen").value())) {
    for (char32_t value = range.first - 1; value <= range.last + 1; ++value) {
      // Of a long range, the ends will do.
      if (value == range.first + 16) value = std::max(value, range.last);
      utf8::append(texts.emplace_back(), value);
    }
  }
  return texts;
}

void add_generic_conversions(Collector& suite) {
  const auto add = [&](const Texts& texts, const char* to, std::string_view why) {
    add_converted(suite, inserted_at(point::escaping, texts), to, true, why);
  };
  const Texts edges = unicode_edges(suite.model().grammar());
  add(edges, "uri", "an edge of a Unicode range");
  add(all_escaped(edges), "iri", "an edge of a Unicode range");
  add(all_escaped(around_unseen(suite.model().grammar())), "iri",
      "an unseen character stays escaped");
  add(escapes(0, 0x7F), "iri", "only an unreserved character is decoded");
  add(all_escaped(ill_formed_utf8()), "iri", "ill-formed UTF-8 stays escaped");
  add(words("%c3%a9 %C3%A9%FF %E9%C3%A9 %25C3%25A9 %C3a%A9 \u00E9%C3%A9 %e2%80%ae"), "iri",
      "escapes in a row");
  add(words("e\u0301 \u00E9 \u212B \u07FF\u0800 \U0001F600 %c3%a9\u00E9 %41 %25 A~"), "uri",
      "no NFC, and escapes stay as they are");
  add({"a b", "%", "^", "\xE9", "\u202E"}, "uri", "the input is no IRI");
}

void add_domain_names(Collector& suite) {
  const Texts starts = words("http:// HTTPS://u@ ftp:// x:// // mailto:a@");
  const Texts names = words(
      "b\u00FCcher.example B\u00DCCHER.Example bu\u0308cher.example b%C3%BCcher.example "
      "b\u00FCcher.example. b\u00FCcher\u3002example fa\u00DF.example "
      "\u03B2\u03CC\u03BB\u03BF\u03C2.example "
      "\u4F8B\u3048.\u30C6\u30B9\u30C8 \u05D0\u05D1.example \u05D0a.example a\u200Db.example "
      "_sip.\u00E9.example \uFF41.example a\uFF0Fb.example a\u2100b.example "
      "\uFF11.\uFF12.\uFF13.\uFF14 "
      "\u0301a.example \u00E9..example xn--bcher-kva.example XN--BCHER-KVA.example xn--a.example "
      "xn--pple-43d.example xn--fa-hia.example EXAMPLE.com [::1]");
  for (const char* to : {"uri", "iri", "half-way"}) {
    add_converted(suite, product({starts, names}), to, false, "a domain name");
  }
  for (std::size_t size = 54; size <= 57; ++size) {
    add_converted(suite, {"http://" + filled("a", size) + "\u00E9.example/"}, "uri", false,
                  "an A-label around 63 characters");
  }
}

void add_half_way(Collector& suite) {
  const Texts rests = words(
      "http://b%C3%BCcher.example/%C3%A9 http://a/b http://a%2Fb/ x://%C3%A9/ x:a tel:+1-555-0100 "
      "tel:+1-%C3%A9 urn:%69sbn:1 mailto:jos%C3%A9@b%C3%BCcher.example");
  for (const bool generic : {false, true}) {
    add_converted(suite, rests, "half-way", generic, "to the half-way form");
  }
  for (const char* to : {"uri", "iri", "half-way"}) {
    add_converted(suite, product({words("() i- I- i-i-"), rests}), to, false,
                  "from the half-way form", "half-way");
  }
}

}  // namespace

void add_conversions(Collector& suite) {
  add_generic_conversions(suite);
  add_domain_names(suite);
  add_half_way(suite);
}

}  // namespace urigram::vectors

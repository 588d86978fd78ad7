#include "vectors/suite/families.hpp"
#include "vectors/suite/texts.hpp"

namespace urigram::vectors {

void add_host_names(Collector& suite) {
  const auto add = [&](const Texts& names, std::string_view why) {
    for (const std::string& name : names) suite.add(name, suite.model().start(), why);
  };
  for (const std::size_t size : {63, 64}) add({std::string(size, 'a')}, "the longest label");
  for (const std::size_t size : {252, 253, 254, 255}) {
    add({filled("abcdefg.", 248) + std::string(size - 248, 'h')}, "the longest name");
  }
  for (const std::size_t size : {55, 56}) {
    add({"\u00E9" + std::string(size, 'a')}, "a label's length is that of its A-label");
  }
  add(words("xn--bcher-kva XN--BCHER-KVA xn--bcher-kv xn--a xn--abc- xn--ls8h xn---bcher-kva"),
      "a label that starts with xn-- must be an A-label");
  add(words(
          "b\u00FCcher B\u00FCcher bu\u0308cher \u0308a \u00DF \u2603 \uFF41 a\u00ADb ab--\u00FC"),
      "a U-label is not mapped, and holds only what RFC 5892 allows");
  add(words("l\u00B7l a\u00B7b a\u200Db \u0915\u094D\u200D\u0915 \u30A2\u30FB a\u30FB"),
      "some characters need a context");
  add(words("\u05D0\u05D1 \u05D0\u05D1.a \u05D0\u05D1.1a \u05D0a \u05D01 1\u05D0"),
      "the bidi rule binds each label of a name with right-to-left text");
}

}  // namespace urigram::vectors

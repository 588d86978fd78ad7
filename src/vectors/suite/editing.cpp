#include "vectors/suite/families.hpp"
#include "vectors/suite/references.hpp"

namespace urigram::vectors {
namespace {

using testing::Op;

void add_set(Collector& suite) {
  const Texts inputs = words("http://u@h:1/a?q#f http://h x://h//a x:a:b x:/a //h a ()");
  const Texts values = words("() a 80 65536 /a //a a:b ../a ::1 [::1] %41 a@b/c?d#e");
  for (const Component part : testing::answered_components) {
    const auto add = [&](const std::string& input, std::optional<std::string> value,
                         std::string_view why) {
      suite.add({.op = Op::set,
                 .input = input,
                 .component = std::string(name_of(part)),
                 .value = std::move(value)},
                why);
    };
    for (const std::string& input : inputs) {
      add(input, std::nullopt, "a component is removed");
      for (const std::string& value : values) add(input, value, "a value stays in its component");
    }
    for (const std::string& value : product({words("a"), bytes(0, 0x7F)})) {
      add(inputs.front(), value, "each character in a value");
    }
  }
}

void add_each(Collector& suite, Op op, const Texts& inputs, std::string_view why) {
  for (const std::string& input : inputs) suite.add({.op = op, .input = input}, why);
}

void add_decode(Collector& suite) {
  add_each(suite, Op::decode, escapes(0, 0xFF), "the escape of each byte");
  add_each(suite, Op::decode,
           words("() a a+b %2b %2541 %25%34%31 a%00b %c3%A9 %e2%82%ac %F0%9F%98%80"),
           "escapes are decoded once, and nothing else changes");
  add_each(suite, Op::decode, product({words("() %41"), words("% %4 %4g %g4 %+1 %%41 %u0041")}),
           "a broken escape");
  for (const std::size_t size : {15, 31, 63, 255, 4095}) {
    add_each(suite, Op::decode, {filled("a", size) + "%41b", filled("%41", 3 * size)},
             "a long text");
  }
}

void add_repair(Collector& suite) {
  add_each(suite, Op::repair,
           inserted_at(point::all, product({words("a"), bytes(0, 0x7F), words("b")})),
           "each character in each component");
  add_each(suite, Op::repair,
           inserted_at(point::escaping, words("% %4 %41 %4g %%41 %2541 ## [] \u00E9")),
           "only what cannot stand is escaped");
}

}  // namespace

void add_editing(Collector& suite, Op op) {
  if (op == Op::set) add_set(suite);
  if (op == Op::decode) add_decode(suite);
  if (op == Op::repair) add_repair(suite);
}

}  // namespace urigram::vectors

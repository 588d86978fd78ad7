#include "vectors/random/generators.hpp"
#include "vectors/suite/families.hpp"
#include "vectors/suite/texts.hpp"

namespace urigram::vectors {
namespace {

using testing::Variable;

// No value here makes a dot segment or a host, which urigram refuses and RFC 6570 does not. The
// pairs are in the order of their keys, since many libraries sort them.
const std::vector<Variable>& sample_variables() {
  static const std::vector<Variable> variables = {
      {"word", "value"},
      {"empty", ""},
      {"mixed", "a b/c?d=e&f#g%h"},
      {"wide", "\u00E9\u20AC\U0001F600!"},
      {"a.b", "1"},
      {"%41", "2"},
      {"list", Variable::List{"a", "", "b/c"}},
      {"none", Variable::List{}},
      {"keys", Variable::Pairs{{"a", "1"}, {"b c", "d&e"}}},
  };
  return variables;
}

const Texts& operators() {
  static const Texts all = words("() + # . / ; ? &");
  return all;
}

const Texts& varspecs() {
  static const Texts all = words(
      "word word* word:1 word:9999 empty empty* empty:1 mixed mixed:4 wide wide:1 wide:3 a.b %41 "
      "list list* none none* keys keys* absent absent:1");
  return all;
}

/// With just the variables that it names.
testing::Request expansion_of(const std::string& text) {
  testing::Request request{.op = testing::Op::expand, .input = text};
  for (const Variable& variable : sample_variables()) {
    if (text.find(variable.name) != std::string::npos) request.variables.push_back(variable);
  }
  return request;
}

}  // namespace

void add_expansions(Collector& suite) {
  const auto add = [&](const Texts& templates, std::string_view why) {
    for (const std::string& text : templates) suite.add(expansion_of(text), why);
  };
  add(product({words("x{"), operators(), varspecs(), words("}")}),
      "each operator with each kind of value");
  add(product({words("x{"), operators(), words("word empty list* none absent"), words(","),
               words("word empty keys* absent"), words("}")}),
      "only defined values are separated");
  add(product({words("x"), bytes(0, 0x7F), words("y")}), "each character in a literal");
  add(words("\u00E9{word} %2f{word} {word}%2 {word}%zz"), "a literal is copied or escaped");
  add(product({words("x{"), bytes(0, 0x7F), words("word}")}), "each character as an operator");
  add(words("{ } {} {word {word}} {{word}} {word,} {word:} {word:0} {word:01} {word:10000} "
            "{word:1*} {word*:1} {word.} {a..b} {keys:1} {+keys:1}"),
      "a faulty expression");
  for (const std::string& value : product({words("a"), bytes(0, 0x7F), words("%41")})) {
    suite.add({.op = testing::Op::expand, .input = "{v}/{+v}", .variables = {{"v", value}}},
              "each character in a value");
  }
}

testing::Request random_expansion(bool is_mutated, std::size_t max_size, Prng& prng) {
  std::string text;
  do {
    text += "x{" + prng.pick(operators());
    text += prng.pick(varspecs());
    while (prng.one_in(3)) text += "," + prng.pick(varspecs());
    text += "}";
  } while (prng.one_in(2));
  if (is_mutated) {
    const char slip = prng.pick(std::string_view("{},*!%^0+"));
    text.insert(1 + prng.below(text.size()), 1, slip);
  }
  cut_to(text, max_size);
  return expansion_of(text);
}

}  // namespace urigram::vectors

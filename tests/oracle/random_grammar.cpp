#include "tests/oracle/random_grammar.hpp"

#include <algorithm>
#include <iterator>
#include <random>

#include "compiler/read/abnf.hpp"
#include "text/utf8.hpp"

namespace urigram::oracle {
namespace {

constexpr std::size_t max_text_size = 12;

template <std::size_t Size>
std::string one_of(const char* const (&options)[Size], const Chooser& choose) {
  return options[choose(Size)];
}

// It refers only to the rules from `first` up to `end`.
std::string random_expression(const Chooser& choose, std::size_t first, std::size_t end,
                              int depth) {
  constexpr const char* common[] = {"%x61", "%x62", "%x61", "%x63", "%x61-62", "%x61.62", "\"\""};
  constexpr const char* rare[] = {"\"a\"",  "%x00",   "%xE9",   "%x62-7FF",
                                  "%x20AC", "%xD800", "%x00-FF"};
  constexpr const char* counts[] = {"*", "*", "1*", "2*", "2", "*2", "1*3", "0", "1"};
  const auto part = [&] { return random_expression(choose, first, end, depth - 1); };
  const std::size_t kind = choose(depth == 0 ? 4 : 12);
  if (kind < 2 || (kind < 4 && first == end)) {
    return choose(8) == 7 ? one_of(rare, choose) : one_of(common, choose);
  }
  if (kind < 4) return "r" + std::to_string(first + choose(end - first));
  if (kind == 4) return "[ " + part() + " ]";
  // One call a statement, since the operands of + may be evaluated in any order.
  std::string group = kind < 7 ? one_of(counts, choose) + "( " : "( ";
  group += part();
  for (std::size_t more = kind < 7 ? 0 : 1 + choose(2); more > 0; --more) {
    group += (kind < 10 ? " / " : " ") + part();
  }
  return group + " )";
}

void append_sentence(const compiler::Grammar& grammar, const compiler::Expression& node,
                     const Chooser& choose, int& steps_left, std::string& text) {
  if (--steps_left < 0 || text.size() >= max_text_size) return;
  const auto append = [&](const compiler::Expression& part) {
    append_sentence(grammar, part, choose, steps_left, text);
  };
  using Kind = compiler::Expression::Kind;
  if (node.kind == Kind::alternation) {
    append(node.children[choose(node.children.size())]);
  } else if (node.kind == Kind::repetition) {
    const std::size_t count = std::min<std::size_t>(node.min + choose(4), node.max);
    for (std::size_t i = 0; i < count; ++i) append(node.children.front());
  } else if (node.kind == Kind::reference) {
    append(grammar[node.rule].body);
  } else if (node.kind == Kind::terminal) {
    const compiler::Range range = node.ranges[choose(node.ranges.size())];
    const char32_t value = choose(2) == 0 ? range.first : range.last;
    if (grammar.encoding == compiler::Encoding::utf8) return utf8::append(text, value);
    text += static_cast<char>(value);
  } else {
    std::for_each(node.children.begin(), node.children.end(), append);
  }
}

}  // namespace

Chooser seeded_chooser(std::uint32_t seed) {
  return [engine = std::mt19937(seed)](std::size_t limit) mutable { return engine() % limit; };
}

Chooser chooser_of(std::string_view bytes) {
  return [bytes, next = std::size_t{0}](std::size_t limit) mutable -> std::size_t {
    return next < bytes.size() ? static_cast<unsigned char>(bytes[next++]) % limit : 0;
  };
}

RandomGrammar::RandomGrammar(const Chooser& choose, Recursion recursion) {
  const std::size_t size = 1 + choose(4);
  for (compiler::RuleId rule = 0; rule < size; ++rule) {
    const std::size_t first = recursion == Recursion::any ? 0 : rule + 1;
    abnf += "r" + std::to_string(rule) + " = " + random_expression(choose, first, size, 3) + "\n";
    if (choose(4) != 3 || (watched.empty() && rule + 1 == size)) watched.push_back(rule);
  }
  grammar = *compiler::read_abnf(abnf, "random.abnf", {});
  grammar.encoding = choose(4) == 3 ? compiler::Encoding::octets : compiler::Encoding::utf8;
}

std::string RandomGrammar::text(const Chooser& choose) const {
  constexpr char strays[] = {'a', 'b', 'c', 'A', '\0', '\xC3', '\xA9', '\xE2'};
  std::string text;
  int steps_left = 200;
  append_sentence(grammar, grammar[start].body, choose, steps_left, text);
  if (choose(3) == 2) {
    const std::size_t offset = choose(text.size() + 1);
    const std::size_t removed = choose(2);
    const std::size_t inserted = choose(2);
    text.replace(offset, removed, inserted, strays[choose(std::size(strays))]);
  }
  return text;
}

}  // namespace urigram::oracle

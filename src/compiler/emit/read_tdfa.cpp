// re2c has no output that is just its automaton with the tags. Its C is close to one, though: with
// the primitives of re2c_source.cpp it has only labels, jumps and assignments. This file assembles
// that C into instructions, and runs them from each state on each symbol, up to the next SKIP.

#include <algorithm>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <utility>

#include "compiler/emit/re2c_source.hpp"
#include "compiler/emit/tdfa.hpp"

namespace urigram::compiler {
namespace {

struct Instruction {
  enum class Kind : std::uint8_t { jump, assign, skip, accept, reject };

  Kind kind;
  /// A jump is taken if the symbol is from `first` to `last`, or with `outside` if it is not.
  std::size_t label = 0;
  std::size_t first = 0;
  std::size_t last = SIZE_MAX;
  bool outside = false;
  Tdfa::Assignment assignment{};
};

class Assembler {
 public:
  Assembler(std::string_view code, std::size_t tag_count)
      : rest_(code.substr(std::min(code.find('{'), code.size()))) {
    for (std::size_t tag = 0; tag < tag_count; ++tag) register_named("t" + std::to_string(tag));
    take();
    statement();
  }

  std::vector<Instruction> instructions;
  /// Where each label is among the instructions.
  std::vector<std::size_t> addresses;
  std::unordered_map<std::string, Tdfa::Register> registers;

 private:
  void statement() {
    const std::string_view word = take();
    if (word == "{") {
      while (!takes("}")) statement();
    } else if (word == "if") {
      conditional();
    } else if (word == "switch") {
      selection();
    } else if (takes(":")) {
      place(label_named(word));
    } else if (word != ";") {
      simple_statement(word);
      expect(";");
    }
  }

  void simple_statement(std::string_view word) {
    if (word == "goto") {
      instructions.push_back({Instruction::Kind::jump, label_named(take())});
    } else if (word == "SKIP") {
      instructions.push_back({Instruction::Kind::skip});
    } else if (word == "ACCEPT" || word == "REJECT") {
      instructions.push_back(
          {word == "ACCEPT" ? Instruction::Kind::accept : Instruction::Kind::reject});
    } else if (word == "SET" || word == "CLEAR" || word == "APPEND") {
      const Tdfa::Register target = register_named(take());
      assign({target, word == "APPEND" ? target : Tdfa::no_register, word == "CLEAR" ? 0U : 1U});
    } else if (word == "SYMBOL") {
      expect("yych");
    } else {
      expect("=");
      if (!takes("PEEK")) assign({register_named(word), register_named(take())});
    }
  }

  void conditional() {
    expect("(");
    expect("yych");
    const std::string_view relation = take();
    const std::size_t value = number();
    expect(")");
    if (relation.size() != 2 || relation.back() != '=') fail(relation);
    const std::size_t otherwise = new_label();
    instructions.push_back({Instruction::Kind::jump, otherwise, relation == "<=" ? 0 : value,
                            relation == ">=" ? SIZE_MAX : value, relation != "!="});
    statement();
    if (!takes("else")) return place(otherwise);
    const std::size_t after = new_label();
    instructions.push_back({Instruction::Kind::jump, after});
    place(otherwise);
    statement();
    place(after);
  }

  // The cases come first, and then the jumps that choose among them.
  void selection() {
    for (const std::string_view word : {"(", "yych", ")", "{"}) expect(word);
    const std::size_t choose = new_label();
    const std::size_t after = new_label();
    std::size_t otherwise = after;
    std::vector<Instruction> jumps;
    instructions.push_back({Instruction::Kind::jump, choose});
    while (!takes("}")) {
      if (takes("case")) {
        const std::size_t value = number();
        jumps.push_back({Instruction::Kind::jump, new_label(), value, value});
        place(jumps.back().label);
        expect(":");
      } else if (takes("default")) {
        place(otherwise = new_label());
        expect(":");
      } else {
        statement();
      }
    }
    instructions.push_back({Instruction::Kind::jump, after});
    place(choose);
    instructions.insert(instructions.end(), jumps.begin(), jumps.end());
    instructions.push_back({Instruction::Kind::jump, otherwise});
    place(after);
  }

  void assign(Tdfa::Assignment assignment) {
    instructions.push_back({.kind = Instruction::Kind::assign, .assignment = assignment});
  }

  std::size_t new_label() {
    addresses.push_back(SIZE_MAX);
    return addresses.size() - 1;
  }
  std::size_t label_named(std::string_view name) {
    const auto [entry, is_new] = labels_.try_emplace(name);
    if (is_new) entry->second = new_label();
    return entry->second;
  }
  void place(std::size_t label) { addresses[label] = instructions.size(); }

  Tdfa::Register register_named(std::string_view name) {
    return registers.try_emplace(std::string(name), registers.size()).first->second;
  }

  std::size_t number() {
    if (!token_.starts_with("0x")) fail(token_);
    return std::stoul(std::string(take()), nullptr, 16);
  }

  std::string_view take() {
    if (token_.empty() && rest_.empty()) fail("the end");
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    const std::size_t size = std::max<std::size_t>(rest_.find_first_of(" \t\r\n{}():;"), 1);
    const std::string_view taken = std::exchange(token_, rest_.substr(0, size));
    rest_.remove_prefix(token_.size());
    return taken;
  }
  bool takes(std::string_view token) { return token_ == token && !take().empty(); }
  void expect(std::string_view token) {
    if (!takes(token)) fail(token_);
  }
  [[noreturn]] static void fail(std::string_view token) {
    throw std::runtime_error("re2c's output is not understood at '" + std::string(token) +
                             "'; versions 3 and 4 of re2c are known to work");
  }

  std::string_view rest_;
  std::string_view token_;
  std::unordered_map<std::string_view, std::size_t> labels_;
};

class Explorer {
 public:
  Explorer(const Assembler& code, Tdfa& tdfa) : code_(code), tdfa_(tdfa) {}

  void run() {
    state_at(0);
    while (tdfa_.states.size() < entries_.size()) {
      const std::size_t entry = entries_[tdfa_.states.size()];
      std::vector<Tdfa::Edge>& edges = tdfa_.states.emplace_back();
      for (std::size_t symbol = 0; symbol <= tdfa_.alphabet.size(); ++symbol) {
        const std::optional<Tdfa::Transition> transition = follow(entry, symbol);
        if (!transition) continue;
        auto edge = std::find_if(edges.begin(), edges.end(), [&](const Tdfa::Edge& known) {
          return known.transition == *transition;
        });
        if (edge == edges.end()) edge = edges.insert(edge, {*transition});
        if (symbol < tdfa_.alphabet.size()) edge->bytes |= tdfa_.alphabet[symbol];
      }
    }
  }

 private:
  using Effect = std::map<Tdfa::Register, Tdfa::Assignment>;

  // After the symbol for the end, the code only fills the tags and accepts.
  std::optional<Tdfa::Transition> follow(std::size_t address, std::size_t symbol) {
    Effect effect;
    for (;;) {
      const Instruction& instruction = code_.instructions.at(address++);
      switch (instruction.kind) {
        case Instruction::Kind::jump:
          if ((first_symbol + symbol >= instruction.first &&
               first_symbol + symbol <= instruction.last) != instruction.outside) {
            address = code_.addresses[instruction.label];
          }
          break;
        case Instruction::Kind::assign: compose(effect, instruction.assignment); break;
        case Instruction::Kind::skip:
          address = past_plain_jumps(address);
          if (symbol == tdfa_.alphabet.size()) break;
          if (code_.instructions.at(address).kind == Instruction::Kind::reject) break;
          return transition_to(state_at(address), effect);
        case Instruction::Kind::accept:
          effect.erase(effect.lower_bound(2 * tdfa_.sites.size()), effect.end());
          return transition_to(Tdfa::accept, effect);
        case Instruction::Kind::reject: return std::nullopt;
      }
    }
  }

  static void compose(Effect& effect, Tdfa::Assignment next) {
    if (const auto earlier = effect.find(next.source); earlier != effect.end()) {
      next = {next.target, earlier->second.source, earlier->second.marks + next.marks};
    }
    effect[next.target] = next;
  }

  static Tdfa::Transition transition_to(Tdfa::StateId target, const Effect& effect) {
    Tdfa::Transition transition{target};
    for (const auto& entry : effect) transition.assignments.push_back(entry.second);
    return transition;
  }

  std::size_t past_plain_jumps(std::size_t address) const {
    const Instruction& at = code_.instructions.at(address);
    const bool is_plain =
        at.kind == Instruction::Kind::jump && at.first == 0 && at.last == SIZE_MAX;
    return is_plain ? past_plain_jumps(code_.addresses[at.label]) : address;
  }

  Tdfa::StateId state_at(std::size_t address) {
    const auto [entry, is_new] = states_.try_emplace(past_plain_jumps(address), entries_.size());
    if (is_new) entries_.push_back(entry->first);
    return entry->second;
  }

  const Assembler& code_;
  Tdfa& tdfa_;
  std::unordered_map<std::size_t, Tdfa::StateId> states_;
  std::vector<std::size_t> entries_;
};

}  // namespace

Tdfa read_tdfa(std::string_view code, const Alphabet& alphabet,
               const std::vector<std::size_t>& sites) {
  const Assembler assembled(code, 2 * sites.size());
  Tdfa tdfa{{}, alphabet, sites, assembled.registers.size()};
  Explorer(assembled, tdfa).run();
  drop_idle_assignments(tdfa);
  return tdfa;
}

}  // namespace urigram::compiler

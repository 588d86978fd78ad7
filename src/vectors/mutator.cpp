#include <algorithm>
#include <optional>
#include <urigram/testing/mutator.hpp>

#include "vectors/model/model.hpp"
#include "vectors/random/sentences.hpp"
#include "vectors/random/slips.hpp"

namespace urigram::testing {
namespace {

using compiler::Automaton;
using compiler::StateId;
using vectors::Dice;
using vectors::Focus;

constexpr std::size_t max_donor_size = 64;

// The state before each byte and after the last, for as long as the text could be valid.
std::vector<StateId> trace_of(const Automaton& automaton, std::string_view text) {
  std::vector<StateId> trace{automaton.starts.front()};
  for (const char byte : text) {
    const StateId next = automaton.next(trace.back(), static_cast<std::uint8_t>(byte));
    if (next == Automaton::dead) break;
    trace.push_back(next);
  }
  return trace;
}

std::optional<std::size_t> some_visit(const std::vector<StateId>& trace, std::size_t from,
                                      StateId state, Dice& dice) {
  std::optional<std::size_t> chosen;
  for (std::size_t i = from, visits = 0; i < trace.size(); ++i) {
    if (trace[i] == state && dice.one_in(++visits)) chosen = i;
  }
  return chosen;
}

// Two texts can change places wherever the automaton is in the same state. So this widens the
// donor's focus until `text` has the states at both its ends, and the result is valid.
void graft(const Automaton& automaton, std::string& text, const std::string& donor, Focus focus,
           Dice& dice) {
  const std::vector<StateId> own = trace_of(automaton, text);
  const std::vector<StateId> given = trace_of(automaton, donor);
  std::optional<std::size_t> begin;
  while (!(begin = some_visit(own, 0, given[focus.begin], dice))) --focus.begin;

  const bool is_valid = own.size() > text.size() && automaton.states[own.back()].accepting;
  for (; is_valid && focus.end <= donor.size(); ++focus.end) {
    if (const auto end = some_visit(own, *begin, given[focus.end], dice)) {
      text.replace(*begin, *end - *begin, donor, focus.begin, focus.end - focus.begin);
      return;
    }
  }
  text.replace(*begin, std::string::npos, donor, focus.begin);
}

// With no automaton to say where a piece fits, a random place must do.
void transplant(std::string& text, const std::string& donor, Focus focus, Dice& dice) {
  const std::size_t at = dice.up_to(text.size());
  const std::size_t replaced = dice.below(4);
  text.replace(at, replaced, donor, focus.begin, focus.end - focus.begin);
}

}  // namespace

void Mutator::mutate(std::string& text, std::uint64_t seed, std::size_t max_size) const {
  const vectors::Model& model = vectors::Model::of(language_);
  Dice dice(seed);
  if (dice.one_in(2)) {
    const std::size_t position = dice.up_to(text.size());
    vectors::slip(text, position, model.dictionary(), dice);
  } else {
    std::string donor;
    const Focus focus =
        write_sentence(model.graph(), std::min(max_size, max_donor_size), dice, donor);
    if (model.automaton()) {
      graft(*model.automaton(), text, donor, focus, dice);
    } else if (dice.one_in(2)) {
      transplant(text, donor, focus, dice);
    } else {
      text = donor;
    }
  }
  vectors::cut_to(text, max_size);
}

std::size_t Mutator::mutate(std::uint8_t* data, std::size_t size, std::size_t max_size,
                            unsigned seed) const {
  std::string text(data, data + size);
  mutate(text, seed, max_size);
  std::copy(text.begin(), text.end(), data);
  return text.size();
}

const std::vector<std::string>& Mutator::dictionary() const {
  return vectors::Model::of(language_).dictionary();
}

}  // namespace urigram::testing

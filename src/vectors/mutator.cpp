#include <algorithm>
#include <optional>
#include <urigram/testing/mutator.hpp>

#include "vectors/model/model.hpp"
#include "vectors/random/generators.hpp"

namespace urigram::testing {
namespace {

using compiler::Automaton;
using compiler::StateId;
using vectors::Focus;
using vectors::Prng;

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
                                      StateId state, Prng& prng) {
  std::optional<std::size_t> chosen;
  for (std::size_t i = from, visits = 0; i < trace.size(); ++i) {
    if (trace[i] == state && prng.one_in(++visits)) chosen = i;
  }
  return chosen;
}

// Two pieces of text can be swapped if the automaton is in the same states at their ends. So this
// widens the donor's piece until `text` has such a piece too, and the result is valid.
void graft(const Automaton& automaton, std::string& text, const std::string& donor, Focus focus,
           Prng& prng) {
  const std::vector<StateId> own = trace_of(automaton, text);
  const std::vector<StateId> given = trace_of(automaton, donor);
  std::optional<std::size_t> begin;
  while (!(begin = some_visit(own, 0, given[focus.begin], prng))) --focus.begin;

  const bool is_valid = own.size() > text.size() && automaton.states[own.back()].accepting;
  for (; is_valid && focus.end <= donor.size(); ++focus.end) {
    if (const auto end = some_visit(own, *begin, given[focus.end], prng)) {
      text.replace(*begin, *end - *begin, donor, focus.begin, focus.end - focus.begin);
      return;
    }
  }
  text.replace(*begin, std::string::npos, donor, focus.begin);
}

// With no automaton to say where a piece fits, a random place must do.
void transplant(std::string& text, const std::string& donor, Focus focus, Prng& prng) {
  const std::size_t at = prng.up_to(text.size());
  const std::size_t replaced = prng.below(4);
  text.replace(at, replaced, donor, focus.begin, focus.end - focus.begin);
}

}  // namespace

void Mutator::mutate(std::string& text, std::uint64_t seed, std::size_t max_size) const {
  const vectors::Model& model = vectors::Model::of(language_);
  Prng prng(seed);
  if (prng.one_in(2)) {
    const std::size_t position = prng.up_to(text.size());
    vectors::mutate_at(text, position, model.dictionary(), prng);
  } else {
    std::string donor;
    const Focus focus =
        write_sentence(model.graph(), std::min(max_size, max_donor_size), prng, donor);
    if (model.automaton()) {
      graft(*model.automaton(), text, donor, focus, prng);
    } else if (prng.one_in(2)) {
      transplant(text, donor, focus, prng);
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

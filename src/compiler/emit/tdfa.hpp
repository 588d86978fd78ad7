#pragma once

// A tagged deterministic automaton (Laurikari, 2000; Trofimovich, 2017): its transitions move
// positions between registers, and those that accept fill the tags.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "compiler/emit/checks.hpp"

namespace urigram::compiler {

struct Tdfa {
  using StateId = std::uint32_t;
  using Register = std::uint32_t;
  static constexpr StateId start = 0;
  static constexpr StateId accept = UINT32_MAX;
  static constexpr Register no_register = UINT32_MAX;

  /// A register holds a list of positions, at first empty. `target` gets the list of `source`, and
  /// then the position of the symbol `marks` times.
  struct Assignment {
    Register target;
    Register source = no_register;
    std::uint32_t marks = 0;

    friend auto operator<=>(const Assignment&, const Assignment&) = default;
  };

  struct Transition {
    StateId target;
    /// They happen at once.
    std::vector<Assignment> assignments{};

    friend bool operator==(const Transition&, const Transition&) = default;
    friend bool operator<(const Transition& a, const Transition& b) {
      return a.target != b.target ? a.target < b.target : a.assignments < b.assignments;
    }
  };

  /// The bytes that take one transition. An edge without bytes is for the end of the text.
  struct Edge {
    Transition transition;
    ByteSet bytes{};
  };

  /// A symbol that no edge of the state has is an error.
  std::vector<std::vector<Edge>> states;
  Alphabet alphabet;
  /// The capture of each site. Registers 2i and 2i+1 are the tags at the ends of site i.
  std::vector<std::size_t> sites;
  std::size_t register_count = 0;
};

/// Reads what re2c wrote for a `Re2cProgram`. Throws `std::runtime_error` if that is not
/// understood.
Tdfa read_tdfa(std::string_view code, const Alphabet& alphabet,
               const std::vector<std::size_t>& sites);

/// Drops the assignments that empty a register which is empty already.
void drop_idle_assignments(Tdfa& tdfa);

/// The automaton in which a register holds only the last position of its list, without the
/// assignments that no tag then depends on. States and edges keep their places.
Tdfa keeping_last_positions(Tdfa tdfa);

}  // namespace urigram::compiler

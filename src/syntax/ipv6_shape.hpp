#pragma once

// Whether hexadecimal digits and colons are an IPv6 address (RFC 3986 section 3.2.2) depends only
// on where the colons are. So the grammar's automaton is cut down to those two kinds of character,
// and made to read five at a step from a bit mask. It then needs no branch.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "generated/reference_table.hpp"

namespace urigram {

class Ipv6Shapes {
 public:
  /// Eight groups of four digits.
  static constexpr std::size_t max_size = 39;

  constexpr Ipv6Shapes() {
    using reference_table::table;
    // The states are numbered as they are found. One more comes first: it skips the zeros that pad
    // a mask, up to the 1 that marks the start of the address.
    std::array<detail::Table::State, max_states> found{
        0, reference_table::start_of(Production::ipv6_address)};
    std::array<std::array<State, 2>, max_states> next{{{0, 1}}};
    std::size_t count = 2;
    for (std::size_t state = 1; state < count; ++state) {
      is_address_[state] = table.is_accepting(found[state]);
      for (const std::size_t is_colon : {0, 1}) {
        found.at(count) = table.next(found[state], is_colon != 0 ? ':' : 'f');
        std::size_t target = 1;
        while (found[target] != found[count]) ++target;
        next[state][is_colon] = static_cast<State>(target);
        count = std::max(count, target + 1);
      }
    }
    for (std::size_t bits = 0; bits < steps_.size(); ++bits) {
      for (std::size_t from = 0; from < count; ++from) {
        auto state = static_cast<State>(from);
        for (std::size_t i = 0; i < step_size; ++i) state = next[state][bits >> i & 1U];
        steps_[bits][from] = state;
      }
    }
  }

  /// Bit i of `colons` is set if character i is one. Bits from `size` on are ignored.
  constexpr bool is_address(std::uint64_t colons, std::size_t size) const noexcept {
    if (size > max_size) return false;
    const std::uint64_t padded = (colons << 1U | 1U) << (max_size - size);
    static_assert((max_size + 1) % step_size == 0);
    State state = 0;
    for (std::size_t done = 0; done <= max_size; done += step_size) {
      state = steps_[(padded >> done) % steps_.size()][state];
    }
    return is_address_[state];
  }

 private:
  using State = std::uint8_t;
  static constexpr std::size_t max_states = 128;
  static constexpr std::size_t step_size = 5;

  std::array<std::array<State, max_states>, std::size_t{1} << step_size> steps_{};
  std::array<bool, max_states> is_address_{};
};

inline constexpr Ipv6Shapes ipv6_shapes;

}  // namespace urigram

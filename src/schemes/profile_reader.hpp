#pragma once

#include <cstddef>
#include <string_view>
#include <urigram/view.hpp>

#include "generated/characters.hpp"
#include "schemes/profile.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"

namespace urigram {

/// One byte of a valid IRI's data, and how it is written there.
struct WrittenByte {
  WrittenByte(std::string_view text, std::size_t offset) noexcept
      : is_escaped(text[offset] == '%'),
        value(is_escaped ? percent::byte_of(&text[offset]) : text[offset]) {}

  std::size_t size() const noexcept { return is_escaped ? percent::escape_size : 1; }
  bool is_ascii() const noexcept { return static_cast<unsigned char>(value) < 0x80; }

  bool is_escaped;
  char value;
};

/// Shows the byte to the automaton as a normalized URI would have it: an unreserved character is
/// never escaped, a byte beyond ASCII always is, and escapes are in upper case.
inline Profile::State state_after(const Profile& profile, Profile::State state,
                                  WrittenByte byte) noexcept {
  if (byte.is_escaped ? chars::unreserved.contains(byte.value) : byte.is_ascii()) {
    return profile.next(state, byte.value);
  }
  const auto bits = static_cast<unsigned char>(byte.value);
  state = profile.next(profile.next(state, '%'), ascii::hex_digit(bits >> 4U));
  return profile.next(state, ascii::hex_digit(bits));
}

/// Whether no match is left once the byte at `offset` has led to `state`. The automaton alone would
/// take a faulty host for userinfo, and find the fault only where the authority ends.
inline bool is_hopeless(const Profile& profile, Profile::State state, const Layout& layout,
                        std::size_t offset) noexcept {
  return state == Profile::dead || (profile.has(state, Profile::userinfo_only) &&
                                    offset >= layout.host_begin && offset < layout.path_begin);
}

}  // namespace urigram

#pragma once

// The recognizer is the grammar as a table-driven automaton. It is slower than the other parsers
// and finds no components, but it knows where a text goes wrong and what could have stood there, so
// it decides every refusal but the plainest kind of bad port.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <urigram/parse.hpp>
#include <urigram/request_target.hpp>

namespace urigram {

/// How much of a text is known to be good, so that the recognizer need not read it again.
struct ValidPrefix {
  /// Where the prefix ends. At each of these the recognizer's state is the same, whatever was read.
  enum class End : std::uint8_t {
    at_start,
    at_authority,
    /// After one or more characters of a registered name, at the start of the authority.
    in_reg_name,
    /// After a colon and more that is no port, at the start of the authority.
    in_userinfo,
    /// After the first character of a path, and after the first slash of one that starts the text.
    in_path,
    in_query,
    in_fragment,
  };

  /// It splits no escape and no character.
  std::uint32_t size = 0;
  End end = End::at_start;
};

/// Decides on a text that the faster parsers did not accept.
void recognize(Result<View>& result, std::string_view text, detail::ParseOptions options,
               ValidPrefix known) noexcept;

/// The same for a text such as "//name:8x/", which is good up to `userinfo_end` and has no "@"
/// there. The digits after its first colon end before that. Where the outcome is plain, it
/// gives what the table and the diagnosis would, without running them.
void refuse_port(Result<View>& result, std::string_view text, detail::ParseOptions options,
                 std::uint32_t digits_end, std::uint32_t userinfo_end) noexcept;

/// The same for a request target, of which they accept all but "*".
Result<RequestTarget, ParseError> recognize_target(std::string_view text, TargetForm form) noexcept;

/// The length of the longest prefix without a whole bidirectional formatting character, given that
/// there is none before `from` (RFC 3987 section 4.1).
std::size_t prefix_without_bidi(std::string_view text, std::size_t from) noexcept;

inline ParseError too_long() { return {ErrorCode::too_long, max_size, Component::none, {}}; }

}  // namespace urigram

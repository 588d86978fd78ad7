#pragma once

// Each identifier escapes the URIs nested in it again, so that `%20` becomes `%2520`, then
// `%252520`. Spelt out at every level, that would take time in the square of the depth. A URI is
// all ASCII, so until the end one byte, 0x80 + n, stands for a `%` and n times `25`.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "simd/char_set.hpp"

namespace urigram::ast {

/// What the rest of the escaping must keep.
inline constexpr CharSet deferred_escapes = CharSet::non_ascii();

/// Escapes each `%` of `uri` once more, in place.
void defer_escapes(std::span<char> uri) noexcept;

std::size_t spelt_out_size(std::string_view uri) noexcept;
std::string spelt_out(std::string_view uri);

}  // namespace urigram::ast

#pragma once

// The draft's spelling of a percent sign (its section 4): `%%` where a URI has `%25`.

#include <cstddef>
#include <string>
#include <string_view>

namespace urigram::sri {

std::string with_doubled_percent(std::string_view reference);
std::string with_escaped_percent(std::string_view doubled);

/// The place in `doubled` of what stands at `offset` in `with_escaped_percent(doubled)`.
std::size_t offset_in_doubled(std::string_view doubled, std::size_t offset) noexcept;

}  // namespace urigram::sri

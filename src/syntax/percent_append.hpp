#pragma once

#include <cstddef>
#include <string>

namespace urigram::percent {

/// Appends what `write` puts at the pointer it is given: at most `room` bytes, whose end it
/// returns.
template <class Write>
void append_written(std::string& out, std::size_t room, Write write) {
  const std::size_t start = out.size();
  out.resize(start + room);
  out.erase(static_cast<std::size_t>(write(out.data() + start) - out.data()));
}

}  // namespace urigram::percent

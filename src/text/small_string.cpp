#include <algorithm>
#include <cstddef>
#include <cstring>
#include <limits>
#include <new>
#include <stdexcept>
#include <urigram/detail/small_string.hpp>

#include "text/raise.hpp"

namespace urigram::detail {

void SmallString::reallocate(std::size_t size, std::string_view text) {
  constexpr auto largest = static_cast<std::size_t>(std::numeric_limits<std::ptrdiff_t>::max()) - 1;
  if (size > largest) raise<std::length_error>("urigram: no text can be so long");
  // Growing by half at least lets appending take constant time.
  const std::size_t capacity = std::clamp(capacity_ + capacity_ / 2, size, largest);
  auto* const memory = static_cast<char*>(::operator new(capacity + 1));
  std::memcpy(memory, text.data(), text.size());
  adopt(memory, capacity);
  end_at(text.size());
}

}  // namespace urigram::detail

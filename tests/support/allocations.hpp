#pragma once

#include <cstddef>

namespace urigram::test {

/// How often this thread has called `operator new`.
std::size_t allocations_so_far() noexcept;

template <class Action>
std::size_t allocations_in(Action action) {
  const std::size_t before = allocations_so_far();
  action();
  return allocations_so_far() - before;
}

}  // namespace urigram::test

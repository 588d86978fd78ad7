#pragma once

#include <boost/test/unit_test.hpp>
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

/// A decorator. It skips a test of a DLL, which keeps its `operator new` whatever a program
/// defines.
inline boost::unit_test::precondition counts_allocations() {
  return boost::unit_test::precondition([](boost::unit_test::test_unit_id) {
#ifdef URIGRAM_DLL
    return false;
#else
    return true;
#endif
  });
}

}  // namespace urigram::test

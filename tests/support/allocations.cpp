#include "tests/support/allocations.hpp"

#include <urigram/portability.h>

#include <cstdlib>
#include <new>

namespace {
thread_local std::size_t allocation_count = 0;
}

std::size_t urigram::test::allocations_so_far() noexcept { return allocation_count; }

// Not inlined, or g++ takes the calls to `free` for a mismatch with `new`.

URIGRAM_NEVER_INLINE void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  ++allocation_count;
  return std::malloc(size == 0 ? 1 : size);
}

URIGRAM_NEVER_INLINE void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}

URIGRAM_NEVER_INLINE void operator delete(void* memory) noexcept { std::free(memory); }
URIGRAM_NEVER_INLINE void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

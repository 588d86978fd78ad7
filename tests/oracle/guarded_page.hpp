#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstddef>
#include <new>
#include <stdexcept>
#include <string_view>

namespace urigram::oracle {

/// A page of memory between two that cannot be read, so that reading past a text on it crashes.
class GuardedPage {
 public:
  GuardedPage() {
    void* const pages = mmap(nullptr, 3 * size_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED) throw std::bad_alloc();
    page_ = static_cast<char*>(pages) + size_;
    if (mprotect(page_, size_, PROT_READ | PROT_WRITE) != 0) throw std::bad_alloc();
  }
  GuardedPage(const GuardedPage&) = delete;
  ~GuardedPage() { munmap(page_ - size_, 3 * size_); }

  /// Copies of `text`, at the start of the page and at its end.
  std::array<std::string_view, 2> at_either_end(std::string_view text) {
    if (2 * text.size() > size_)
      throw std::length_error("a guarded text takes half a page at most");
    char* const late = page_ + size_ - text.size();
    return {{{page_, text.copy(page_, text.size())}, {late, text.copy(late, text.size())}}};
  }

 private:
  std::size_t size_ = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  char* page_;
};

}  // namespace urigram::oracle

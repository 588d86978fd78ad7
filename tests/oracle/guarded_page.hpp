#pragma once

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <array>
#include <cstddef>
#include <new>
#include <stdexcept>
#include <string_view>

namespace urigram::oracle {

/// Addresses that cannot be read until `open` is called on them.
class Pages {
 public:
#ifdef _WIN32
  static std::size_t page_size() { return 4096; }

  explicit Pages(std::size_t size)
      : data_(VirtualAlloc(nullptr, size, MEM_RESERVE, PAGE_NOACCESS)) {
    if (data_ == nullptr) throw std::bad_alloc();
  }
  ~Pages() { VirtualFree(data_, 0, MEM_RELEASE); }

  static void open(char* page) {
    if (VirtualAlloc(page, page_size(), MEM_COMMIT, PAGE_READWRITE) == nullptr)
      throw std::bad_alloc();
  }
#else
  static std::size_t page_size() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

  explicit Pages(std::size_t size)
      : size_(size), data_(mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) {
    if (data_ == MAP_FAILED) throw std::bad_alloc();
  }
  ~Pages() { munmap(data_, size_); }

  static void open(char* page) {
    if (mprotect(page, page_size(), PROT_READ | PROT_WRITE) != 0) throw std::bad_alloc();
  }
#endif
  Pages(const Pages&) = delete;

  char* data() const { return static_cast<char*>(data_); }

 private:
#ifndef _WIN32
  std::size_t size_;
#endif
  void* data_;
};

/// A page of memory between two that cannot be read, so that reading past a text on it crashes.
class GuardedPage {
 public:
  GuardedPage() { Pages::open(page_); }

  /// Copies of `text`, at the start of the page and at its end.
  std::array<std::string_view, 2> at_either_end(std::string_view text) {
    if (2 * text.size() > size_)
      throw std::length_error("a guarded text takes half a page at most");
    char* const late = page_ + size_ - text.size();
    return {{{page_, text.copy(page_, text.size())}, {late, text.copy(late, text.size())}}};
  }

 private:
  std::size_t size_ = Pages::page_size();
  Pages pages_{3 * size_};
  char* page_ = pages_.data() + size_;
};

}  // namespace urigram::oracle

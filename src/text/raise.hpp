#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace urigram {

/// The core's only way to throw. Built without exceptions, it prints the message and aborts.
template <class Exception>
[[noreturn]] void raise(const std::string& message) {
#ifdef __cpp_exceptions
  throw Exception(message);
#else
  std::fprintf(stderr, "%s\n", message.c_str());
  std::abort();
#endif
}

}  // namespace urigram

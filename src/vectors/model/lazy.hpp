#pragma once

#include <mutex>
#include <optional>

namespace urigram::vectors {

/// A value that is made when some thread first asks for it.
template <class T>
class Lazy {
 public:
  template <class Make>
  const T& get(const Make& make) const {
    std::call_once(once_, [&] { value_.emplace(make()); });
    return *value_;
  }

 private:
  mutable std::once_flag once_;
  mutable std::optional<T> value_;
};

}  // namespace urigram::vectors

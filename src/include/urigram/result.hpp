#pragma once

#include <optional>
#include <urigram/error.hpp>
#include <utility>
#include <variant>

namespace urigram {

/// A value or the error that prevented it. Asking for the one that is not there is a mistake in
/// the program, and throws.
template <class T, class E = Error>
class [[nodiscard]] Result {
 public:
  Result(const T& value) : outcome_(std::in_place_index<0>, value) {}
  Result(T&& value) noexcept : outcome_(std::in_place_index<0>, std::move(value)) {}
  Result(E error) noexcept : outcome_(std::in_place_index<1>, std::move(error)) {}

  bool has_value() const noexcept { return outcome_.index() == 0; }
  explicit operator bool() const noexcept { return has_value(); }

  T& operator*() & { return std::get<0>(outcome_); }
  const T& operator*() const& { return std::get<0>(outcome_); }
  T operator*() && { return std::get<0>(std::move(outcome_)); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }

  const E& error() const { return std::get<1>(outcome_); }

 private:
  std::variant<T, E> outcome_;
};

template <class E>
class [[nodiscard]] Result<void, E> {
 public:
  Result() noexcept : error_(std::nullopt) {}
  Result(E error) noexcept : error_(std::move(error)) {}

  bool has_value() const noexcept { return !error_; }
  explicit operator bool() const noexcept { return has_value(); }

  const E& error() const { return error_.value(); }

 private:
  std::optional<E> error_;
};

using Status = Result<void>;

}  // namespace urigram

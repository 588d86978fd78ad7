#pragma once

#include <urigram/export.h>

#include <concepts>
#include <optional>
#include <string>
#include <type_traits>
#include <urigram/error.hpp>
#include <utility>
#include <variant>

namespace urigram {

class View;

namespace detail {
/// Throws `std::invalid_argument` with the message of the error that nobody checked for.
[[noreturn]] URIGRAM_API void throw_unchecked_error(const std::string& message);
/// Throws `std::logic_error`.
[[noreturn]] URIGRAM_API void throw_no_error();

template <class E>
[[noreturn]] void throw_unchecked(const E& error) {
  if constexpr (requires { error.message(); }) {
    throw_unchecked_error(error.message());
  } else {
    throw_unchecked_error("urigram: took the value of a result that holds an error");
  }
}

template <class T>
using DefaultError = std::conditional_t<std::is_same_v<T, View>, ParseError, Error>;
}  // namespace detail

/// A value, or the error that prevented it. Taking the value of a failure throws
/// `std::invalid_argument` with the error's message.
template <class T, class E = detail::DefaultError<T>>
class [[nodiscard]] Result {
 public:
  constexpr Result(const T& value) : outcome_(std::in_place_index<0>, value) {}
  constexpr Result(T&& value) noexcept : outcome_(std::in_place_index<0>, std::move(value)) {}
  constexpr Result(E error) noexcept : outcome_(std::in_place_index<1>, std::move(error)) {}
  template <std::same_as<ParseError> Refusal>
  requires std::same_as<E, Error> Result(const Refusal& error)
  noexcept : Result(E(error)) {}
  /// From the result of `parse`, for a function that can also fail in other ways.
  template <std::same_as<ParseError> Refusal>
  requires std::same_as<E, Error> Result(const Result<T, Refusal>& parsed)
      : Result(parsed ? Result(*parsed) : Result(parsed.error())) {}

  constexpr bool has_value() const noexcept { return outcome_.index() == 0; }
  constexpr explicit operator bool() const noexcept { return has_value(); }

  constexpr T& operator*() & { return value_in(outcome_); }
  constexpr const T& operator*() const& { return value_in(outcome_); }
  constexpr T operator*() && { return std::move(value_in(outcome_)); }
  constexpr T operator*() const&& { return value_in(outcome_); }

  constexpr T* operator->() & { return &**this; }
  constexpr const T* operator->() const& { return &**this; }
  /// A pointer would hide that the value is about to be destroyed. A type that minds says what to
  /// give in its place.
  constexpr auto operator->() && {
    if constexpr (requires { typename T::Temporary; }) {
      return typename T::Temporary(std::move(**this));
    } else {
      return &**this;
    }
  }

  constexpr const E& error() const& {
    if (has_value()) detail::throw_no_error();
    return *std::get_if<1>(&outcome_);
  }
  /// By value, so that `const auto& error = parse(text).error();` does not dangle.
  constexpr E error() const&& { return error(); }

 private:
  template <class Outcome>
  static constexpr auto& value_in(Outcome& outcome) {
    if (outcome.index() != 0) detail::throw_unchecked(*std::get_if<1>(&outcome));
    return *std::get_if<0>(&outcome);
  }

  std::variant<T, E> outcome_;
};

template <class E>
class [[nodiscard]] Result<void, E> {
 public:
  constexpr Result() noexcept : error_(std::nullopt) {}
  constexpr Result(E error) noexcept : error_(std::move(error)) {}
  template <std::same_as<ParseError> Refusal>
  requires std::same_as<E, Error> Result(const Refusal& error)
  noexcept : Result(E(error)) {}

  constexpr bool has_value() const noexcept { return !error_; }
  constexpr explicit operator bool() const noexcept { return has_value(); }

  constexpr const E& error() const& {
    if (has_value()) detail::throw_no_error();
    return *error_;
  }
  constexpr E error() const&& { return error(); }

 private:
  std::optional<E> error_;
};

using Status = Result<void>;

}  // namespace urigram

#pragma once

#include <urigram/portability.h>

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <urigram/detail/borrows.hpp>
#include <urigram/error.hpp>
#include <utility>
#include <variant>

namespace urigram {

namespace detail {
/// Throws `std::invalid_argument` with the message of the error that nobody checked for.
[[noreturn]] URIGRAM_API void throw_unchecked_error(const std::string& message);
/// Throws `std::logic_error`.
[[noreturn]] URIGRAM_API void throw_no_error();

template <class E>
[[noreturn]] URIGRAM_NEVER_INLINE void throw_unchecked(const E& error) {
  if constexpr (requires { error.message(); }) {
    throw_unchecked_error(error.message());
  } else {
    throw_unchecked_error("urigram: took the value of a result that holds an error");
  }
}

template <class T>
using DefaultError = std::conditional_t<std::is_same_v<T, View>, ParseError, Error>;
}  // namespace detail

template <class T, class E = detail::DefaultError<T>>
class Result;

namespace detail {
/// Calls `function` with the value of `result`, or with nothing if that is a `Status`.
template <class Source, class Function>
constexpr auto call_with_value(Source&& result, Function&& function) {
  if constexpr (std::is_void_v<typename std::remove_cvref_t<Source>::value_type>) {
    return std::invoke(std::forward<Function>(function));
  } else {
    return std::invoke(std::forward<Function>(function), *std::forward<Source>(result));
  }
}

template <class Source, class Function>
constexpr auto and_then(Source&& result, Function&& function) {
  const auto step = [&] {
    return call_with_value(std::forward<Source>(result), std::forward<Function>(function));
  };
  // Where one step gives a `ParseError` and the other an `Error`, the chain has an `Error`.
  using Step = decltype(step());
  using Failure = std::common_type_t<typename std::remove_cvref_t<Source>::error_type,
                                     typename Step::error_type>;
  using Chain = Result<typename Step::value_type, Failure>;
  return result ? Chain(step()) : Chain(Failure(result.error()));
}

template <class Source, class Function>
constexpr auto transform(Source&& result, Function&& function) {
  const auto step = [&] {
    return call_with_value(std::forward<Source>(result), std::forward<Function>(function));
  };
  using Chain = Result<decltype(step()), typename std::remove_cvref_t<Source>::error_type>;
  if (!result) return Chain(result.error());
  if constexpr (std::is_void_v<decltype(step())>) {
    step();
    return Chain();
  } else {
    return Chain(step());
  }
}
}  // namespace detail

/// A value, or the error that prevented it, with the members of `std::expected`. Taking the value
/// of a failure, in any way, throws `std::invalid_argument` with the error's message.
template <class T, class E>
class [[nodiscard]] Result {
 public:
  using value_type = T;
  using error_type = E;

  constexpr Result(const T& value) : outcome_(std::in_place_index<0>, value) {}
  constexpr Result(T&& value) noexcept : outcome_(std::in_place_index<0>, std::move(value)) {}
  /// Makes the value where it is to stay.
  template <class... Arguments>
  constexpr explicit Result(std::in_place_t /*unused*/, Arguments&&... arguments)
      : outcome_(std::in_place_index<0>, std::forward<Arguments>(arguments)...) {}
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
    return std::get<1>(outcome_);
  }
  /// By value, so that `const auto& error = parse(text).error();` does not dangle.
  constexpr E error() const&& { return error(); }

  constexpr T& value() & { return **this; }
  constexpr const T& value() const& { return **this; }
  constexpr T value() && { return *std::move(*this); }
  constexpr T value() const&& { return **this; }

  template <class Other = T>
  requires std::constructible_from<T, Other>
  constexpr T value_or(Other&& other) const& {
    return has_value() ? **this : static_cast<T>(std::forward<Other>(other));
  }
  template <class Other = T>
  requires std::constructible_from<T, Other>
  constexpr T value_or(Other&& other) && {
    return has_value() ? *std::move(*this) : static_cast<T>(std::forward<Other>(other));
  }

  /// The `Result` that `function` makes of the value, or else this error.
  template <class Function>
  constexpr auto and_then(Function&& function) const& {
    return detail::and_then(*this, std::forward<Function>(function));
  }
  template <class Function>
  requires(!detail::BorrowsFrom<Function, T>) constexpr auto and_then(Function&& function) && {
    return detail::and_then(std::move(*this), std::forward<Function>(function));
  }

  /// A `Result` of what `function` makes of the value, or else of this error.
  template <class Function>
  constexpr auto transform(Function&& function) const& {
    return detail::transform(*this, std::forward<Function>(function));
  }
  template <class Function>
  requires(!detail::BorrowsFrom<Function, T>) constexpr auto transform(Function&& function) && {
    return detail::transform(std::move(*this), std::forward<Function>(function));
  }

  // A view of the value of a temporary would outlive its text. Give the result a name first.
  template <detail::BorrowsFrom<T> Function>
  void and_then(Function&& function) const&& = delete;
  template <detail::BorrowsFrom<T> Function>
  void transform(Function&& function) const&& = delete;

  /// This value, or else the `Result` that `function` makes of the error.
  template <std::invocable<const E&> Function>
  constexpr auto or_else(Function&& function) const {
    using Next = std::remove_cvref_t<std::invoke_result_t<Function, const E&>>;
    static_assert(std::is_same_v<typename Next::value_type, T>, "or_else keeps the value's type");
    if (has_value()) return Next(**this);
    return Next(std::invoke(std::forward<Function>(function), error()));
  }

 private:
  template <class Outcome>
  static constexpr auto& value_in(Outcome& outcome) {
    if (outcome.index() != 0) detail::throw_unchecked(std::get<1>(outcome));
    return std::get<0>(outcome);
  }

  std::variant<T, E> outcome_;
};

template <class E>
class [[nodiscard]] Result<void, E> {
 public:
  using value_type = void;
  using error_type = E;

  constexpr Result() noexcept : error_(std::nullopt) {}
  constexpr Result(E error) noexcept : error_(std::move(error)) {}
  template <std::same_as<ParseError> Refusal>
  requires std::same_as<E, Error> Result(const Refusal& error)
  noexcept : Result(E(error)) {}
  template <std::same_as<ParseError> Refusal>
  requires std::same_as<E, Error> Result(const Result<void, Refusal>& checked)
  noexcept : Result(checked ? Result() : Result(checked.error())) {}

  constexpr bool has_value() const noexcept { return !error_; }
  constexpr explicit operator bool() const noexcept { return has_value(); }

  constexpr const E& error() const& {
    if (has_value()) detail::throw_no_error();
    return *error_;
  }
  constexpr E error() const&& { return error(); }

  constexpr void value() const {
    if (error_) detail::throw_unchecked(*error_);
  }
  template <class Function>
  constexpr auto and_then(Function&& function) const {
    return detail::and_then(*this, std::forward<Function>(function));
  }
  template <class Function>
  constexpr auto transform(Function&& function) const {
    return detail::transform(*this, std::forward<Function>(function));
  }

 private:
  std::optional<E> error_;
};

using Status = Result<void>;

}  // namespace urigram

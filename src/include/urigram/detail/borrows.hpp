#pragma once

// Which types point into text that they do not own, so that `Result` can refuse to hand one out
// while the owner is being destroyed.

#include <string_view>
#include <type_traits>

namespace urigram {

class Content;
class Decoded;
class Parameter;
class View;
struct FormField;
template <class Item, char Delimiter>
class Delimited;

namespace detail {

template <class T, class... Types>
inline constexpr bool is_one_of = (std::is_same_v<T, Types> || ...);

template <class T>
struct Borrows : std::bool_constant<is_one_of<T, Content, Decoded, Parameter, FormField> ||
                                    std::is_pointer_v<T> || std::is_base_of_v<View, T>> {};
template <>
struct Borrows<std::string_view> : std::true_type {};
template <class Item, char Delimiter>
struct Borrows<Delimited<Item, Delimiter>> : std::true_type {};
/// An optional, a pair, a container or a result borrows if what it holds does.
template <template <class...> class Holder, class... Held>
struct Borrows<Holder<Held...>> : std::disjunction<Borrows<std::remove_cvref_t<Held>>...> {};

/// Whether `Function` turns a value that owns memory into one that may point into it.
template <class Function, class Owner>
concept BorrowsFrom = !std::is_trivially_destructible_v<Owner> &&
                      Borrows<std::remove_cvref_t<std::invoke_result_t<Function, Owner>>>::value;

}  // namespace detail
}  // namespace urigram

#pragma once

// Lets std::format and fmt print a reference as it is written, and a `Decoded` as its bytes. Both
// take the options of a string, as in "{:>40}".

#include <string>
#include <string_view>
#include <urigram/decoded.hpp>
#include <urigram/reference.hpp>
#include <version>

#if __has_include(<format>)
#include <format>
#endif

namespace urigram {

// fmt 10 and later find these by themselves.
inline std::string_view format_as(const View& reference) noexcept { return reference.str(); }
inline std::string_view format_as(const Reference& reference URIGRAM_LIFETIMEBOUND) noexcept {
  return reference.str();
}
inline std::string format_as(const Decoded& text) { return text.str(); }

}  // namespace urigram

// libc++ had std::format for two releases before it defined the feature's macro.
#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
namespace urigram::detail {
struct StandardFormatter : std::formatter<std::string_view> {
  template <class Value, class Context>
  auto format(const Value& value, Context& context) const {
    return std::formatter<std::string_view>::format(value.str(), context);
  }
};
}  // namespace urigram::detail

template <>
struct std::formatter<urigram::View> : urigram::detail::StandardFormatter {};
template <>
struct std::formatter<urigram::ViewArgument> : urigram::detail::StandardFormatter {};
template <>
struct std::formatter<urigram::Reference> : urigram::detail::StandardFormatter {};
template <>
struct std::formatter<urigram::Decoded> : urigram::detail::StandardFormatter {};
#endif

// fmt 9 needs these, and so must be included first.
#ifdef FMT_VERSION
namespace urigram::detail {
struct FmtFormatter : fmt::formatter<fmt::string_view> {
  template <class Value, class Context>
  auto format(const Value& value, Context& context) const {
    return fmt::formatter<fmt::string_view>::format(value.str(), context);
  }
};
}  // namespace urigram::detail

template <>
struct fmt::formatter<urigram::View> : urigram::detail::FmtFormatter {};
template <>
struct fmt::formatter<urigram::ViewArgument> : urigram::detail::FmtFormatter {};
template <>
struct fmt::formatter<urigram::Reference> : urigram::detail::FmtFormatter {};
template <>
struct fmt::formatter<urigram::Decoded> : urigram::detail::FmtFormatter {};
#endif

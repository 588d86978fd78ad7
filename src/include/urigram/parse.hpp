#pragma once

#include <urigram/portability.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <urigram/detail/constant.hpp>
#include <urigram/result.hpp>
#include <urigram/rule.hpp>
#include <urigram/view.hpp>

namespace urigram {

namespace detail {
/// One number, so that it takes one register.
class ParseOptions {
 public:
  constexpr ParseOptions(Rule rule, Bidi bidi) noexcept
      : bits_(static_cast<unsigned>(rule) | static_cast<unsigned>(bidi) << 8U) {}

  constexpr Rule rule() const noexcept { return static_cast<Rule>(bits_); }
  constexpr Bidi bidi() const noexcept { return static_cast<Bidi>(bits_ >> 8U); }

 private:
  unsigned bits_;
};

/// `result` holds a view of `text` whose layout is all zeros. This fills the layout in, or puts an
/// error in its place. Returning nothing lets each stage of the parser jump to the next.
URIGRAM_API void parse_into(Result<View>& result, std::string_view text,
                            ParseOptions options) noexcept;

struct ConstantView {
  static constexpr View of(std::string_view text, const Layout& layout) noexcept {
    return {text, layout};
  }
};

inline Result<View> parse_at_run_time(std::string_view text, Rule rule, Bidi bidi) noexcept {
  Result<View> result = ConstantView::of(text, {});
  parse_into(result, text, {rule, bidi});
  return result;
}

/// Not constexpr, so a compiler stops at the call and prints this name.
inline void the_text_does_not_match_the_rule() noexcept {}
}  // namespace detail

/// Allocates nothing and reads only `text`, which must outlive the view. In a constant expression
/// invalid text is a compile error, so ask `is_valid` first if it may be.
constexpr Result<View> parse(std::string_view text URIGRAM_LIFETIMEBOUND,
                             Rule rule = Rule::uri_reference, Bidi bidi = Bidi::refuse) noexcept {
  if (!std::is_constant_evaluated()) return detail::parse_at_run_time(text, rule, bidi);
  if (detail::constant::fault_in(text, rule, bidi) != detail::constant::no_fault) {
    detail::the_text_does_not_match_the_rule();
  }
  return detail::ConstantView::of(text, detail::constant::layout_of(text));
}

/// Whether `parse` would succeed.
constexpr bool is_valid(std::string_view text, Rule rule = Rule::uri_reference,
                        Bidi bidi = Bidi::refuse) noexcept {
  if (!std::is_constant_evaluated()) return detail::parse_at_run_time(text, rule, bidi).has_value();
  return detail::constant::fault_in(text, rule, bidi) == detail::constant::no_fault;
}

/// A view of a temporary string would dangle.
template <class Traits, class Allocator>
Result<View> parse(const std::basic_string<char, Traits, Allocator>&& text,
                   Rule rule = Rule::uri_reference, Bidi bidi = Bidi::refuse) = delete;

/// The rules for single components. Those that start with `i` and are not addresses are RFC 3987's.
enum class Production : std::uint8_t {
  scheme,
  authority,
  userinfo,
  host,
  ipv4_address,
  ipv6_address,
  port,
  path,
  query,
  fragment,
  iauthority,
  iuserinfo,
  ihost,
  ipath,
  iquery,
  ifragment,
};

/// Whether the whole of `text` matches one production.
URIGRAM_API Status check(std::string_view text, Production production,
                         Bidi bidi = Bidi::refuse) noexcept;

}  // namespace urigram

#pragma once

#include <string_view>
#include <urigram/reference.hpp>
#include <urigram/request_target.hpp>
#include <urigram/view.hpp>

namespace urigram::detail {

/// For code that knows the layout of the text it has read or written, and need not parse it again.
struct Unchecked {
  static View view(std::string_view text, const Layout& layout) noexcept { return {text, layout}; }
  static SmallString& text(Reference& reference) noexcept { return reference.text_; }
  static Layout& layout(Reference& reference) noexcept { return reference.layout_; }
  static Layout& layout(View& view) noexcept { return view.layout_; }

  static RequestTarget target(std::string_view text, const Layout& layout) noexcept {
    return RequestTarget(view(text, layout));
  }
  static HostField host_field(std::string_view text, const Layout& layout) noexcept {
    return HostField(view(text, layout));
  }
  /// Only for reading components: the text of such a view is no reference.
  static const View& components(const RequestTarget& target) noexcept { return target; }
  static const View& components(const HostField& field) noexcept { return field; }
};

}  // namespace urigram::detail

#pragma once

#include <string>
#include <string_view>
#include <urigram/reference.hpp>
#include <urigram/view.hpp>

namespace urigram::detail {

/// For code that knows the layout of the text it has read or written, and need not parse it again.
struct Unchecked {
  static View view(std::string_view text, const Layout& layout) noexcept { return {text, layout}; }
  static std::string& text(Reference& reference) noexcept { return reference.text_; }
  static Layout& layout(Reference& reference) noexcept { return reference.layout_; }
};

}  // namespace urigram::detail

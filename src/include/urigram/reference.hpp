#pragma once

#include <string>
#include <urigram/view.hpp>

namespace urigram {

/// A valid URI or IRI reference that owns its text. The default is the empty reference.
class Reference : public Components<std::string> {
 public:
  Reference() = default;
  explicit Reference(const View& view) : Components(std::string(view.str()), view.layout()) {}

  View view() const noexcept { return {text_, layout_}; }
  operator View() const noexcept { return view(); }
};

}  // namespace urigram

#pragma once

#include <string_view>
#include <urigram/component.hpp>

namespace urigram::testing {

/// Whether `after` has nothing wrong or unusual about it that `before` had not. A step of shrinking
/// that adds something could slide to another fault.
bool adds_nothing(Component component, std::string_view before, std::string_view after);

}  // namespace urigram::testing

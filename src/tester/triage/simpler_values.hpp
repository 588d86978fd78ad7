#pragma once

#include <string>
#include <string_view>
#include <urigram/component.hpp>
#include <vector>

namespace urigram::testing {

/// Values to try in place of a component's, the boldest first. None is empty. Each is a small step
/// or keeps one odd character, since a leap could land on another fault.
std::vector<std::string> simpler_values(std::string_view value, Component component, char filler);

/// A text that sorts before that of any less simple value of the same size.
std::string simplicity_rank(std::string_view value, char filler);

}  // namespace urigram::testing

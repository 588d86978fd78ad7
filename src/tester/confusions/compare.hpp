#pragma once

#include <functional>

#include "tester/confusions/confusion.hpp"
#include "tester/running/run.hpp"

namespace urigram::testing {

/// Starts the report's parsers again, all at once, and searches for confusions among them in the
/// built-in inputs, the plan's, and random ones. `tick` is told how many were tried.
Confusions compare_parsers(const Report& report, const Setup& setup, const Plan& plan,
                           const Interrupt& interrupt,
                           const std::function<void(std::size_t)>& tick);

}  // namespace urigram::testing

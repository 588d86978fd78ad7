#pragma once

#include <optional>
#include <string_view>

#include "tester/judging/judge.hpp"
#include "tester/judging/parts.hpp"

namespace urigram::testing {

/// How two values of a component differ: `nullopt` if only in ways that are `excused`, an aspect if
/// they represent one value, and otherwise `Aspect::none`.
std::optional<Aspect> difference(Component component, const Part& expected, const Part& actual,
                                 Aspects excused);

std::size_t count_reserved(std::string_view text);

}  // namespace urigram::testing

#pragma once

#include <map>
#include <span>

#include "tester/triage/example.hpp"

namespace urigram::testing {

/// A parser that splits at the wrong delimiter goes wrong in as many ways as there are texts to put
/// around it: a different host here, a refusal there. Where that would make too many findings, this
/// maps each such example to the one that shows the delimiter alone.
std::map<const Example*, const Example*> consequences_among(
    std::span<const Example* const> examples);

}  // namespace urigram::testing

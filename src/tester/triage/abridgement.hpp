#pragma once

#include <utility>

#include "tester/triage/example.hpp"

namespace urigram::testing {

/// Takes the baseline's components out of an example, since they only distract. A control, which
/// lacks the cause, loses them too, and must not begin to show the symptom: else the shorter input
/// could owe it to another fault.
std::pair<Request, Reply> abridged(const Example& example, Subject& subject, const Losses& losses);

}  // namespace urigram::testing

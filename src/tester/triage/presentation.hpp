#pragma once

// What makes a finding fit to send to a maintainer.

#include <span>
#include <string>

#include "tester/triage/grouping.hpp"

namespace urigram::testing {

/// The example with an input that looks more like a real URL, and shows the same fault.
Example lifelike(const Example& minimal, Subject& subject, const Losses& losses);

/// What the parser does in a bucket's `members`, to follow the name of the operation. `shown` is
/// the one that the finding shows.
std::string title_of(const Bucket& bucket, std::span<const Example* const> members,
                     const Example& shown);

}  // namespace urigram::testing

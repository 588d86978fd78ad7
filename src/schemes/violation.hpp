#pragma once

// The errors of the consumer's check.

#include <cstddef>
#include <string_view>
#include <urigram/error.hpp>
#include <urigram/view.hpp>

#include "schemes/domains.hpp"
#include "schemes/profile.hpp"

namespace urigram {

/// For a relative reference or an unknown scheme.
Error no_profile_for(const View& identifier);

/// The automaton, in `state`, could not take the byte at `offset`, or the end of the text.
Error violation_at(const Profile& profile, Profile::State state, const View& identifier,
                   std::size_t offset);

/// It could not take the byte at `offset` of `name`, which is `domain` in ASCII.
Error violation_in_domain(const Profile& profile, const Domain& domain, std::string_view name,
                          std::size_t offset);

}  // namespace urigram

#pragma once

// The two halves of `check_scheme`.

#include <urigram/result.hpp>
#include <urigram/view.hpp>

#include "schemes/profile.hpp"

namespace urigram {

Status check_profile(const View& identifier, const Profile& profile);

/// For an identifier that passes the built-in profile of `data`, whose grammar takes any data.
Status check_base64_data(const View& identifier);

}  // namespace urigram

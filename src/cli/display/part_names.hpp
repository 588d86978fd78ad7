#pragma once

#include <string_view>

namespace urigram::cli {

/// The prefix by which the command line names a query parameter, as in `query.id`.
inline constexpr std::string_view parameter_prefix = "query.";

/// What `parse --get` can show and `edit` can change.
inline constexpr std::string_view part_names =
    "scheme, authority, userinfo, user, password, host, port, path, query, query.KEY, fragment";

}  // namespace urigram::cli

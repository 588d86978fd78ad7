// The core's normal forms, in which a domain name is text like any other.

#include "c_api/boundary.hpp"

urigram::Normalization urigram::c_api::normalization_at(Level level) noexcept { return level; }

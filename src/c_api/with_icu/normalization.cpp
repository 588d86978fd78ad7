// The normal forms of the library urigram-c, in which a domain name equals its A-labels.

#include <urigram/schemes.hpp>

#include "c_api/boundary.hpp"

urigram::Normalization urigram::c_api::normalization_at(Level level) noexcept {
  static const Schemes built_in;
  return {level, built_in};
}

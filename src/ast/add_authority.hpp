#pragma once

#include <urigram/identifier.hpp>

namespace urigram::ast {

/// As `id.authority.emplace()`, which would first clear 200 bytes with a slow string instruction.
inline Authority& add_authority(Identifier& id) {
  struct Empty {
    operator Authority() const noexcept {
      Authority authority;
      return authority;
    }
  };
  return id.authority.emplace(Empty{});
}

}  // namespace urigram::ast

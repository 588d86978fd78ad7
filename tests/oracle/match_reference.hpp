#pragma once

#include <cstddef>
#include <string_view>
#include <urigram/parse.hpp>

namespace urigram::oracle {

/// What the plain matcher makes of a reference.
struct Verdict {
  bool valid = false;
  std::size_t offset = 0;
  Layout layout{};
  HostKind host_kind = HostKind::none;
};

/// The oracle for `parse`.
Verdict match_reference(std::string_view text, Rule rule, Bidi bidi = Bidi::refuse);

}  // namespace urigram::oracle

#pragma once

#include <span>

#include "tester/triage/example.hpp"

namespace urigram::testing {

/// What sets off a known breakdown, so that inputs like it can be passed over.
class Hazard {
 public:
  /// The more of the `earlier` ones are alike, the more this one is taken to cover.
  Hazard(const Example& example, std::span<const Example> earlier);

  bool threatens(const Specimen& specimen) const;

 private:
  bool has_trait(std::string_view value) const;
  bool has_setting(const Specimen& specimen) const;

  Specimen minimal_;
  Cause cause_;
  bool in_any_component_ = false;
  bool whole_family_ = false;
};

}  // namespace urigram::testing

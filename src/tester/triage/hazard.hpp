#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "tester/triage/example.hpp"

namespace urigram::testing {

/// What sets off a known breakdown, so that inputs like it can be passed over.
///
/// What is passed over hides other faults: a crash on `//[` must not cost every IPv6 address. So a
/// hazard begins with all the circumstances of its example, and gives one up only when an input
/// without it breaks the parser too. That costs at most one breakdown for each.
class Hazard {
 public:
  /// The more of the `earlier` ones are alike, the more this one is taken to cover.
  Hazard(const Example& example, std::span<const Example> earlier);

  /// Whether it has the cause, in whatever circumstances.
  bool resembles(const Specimen& specimen) const { return best_match(specimen).has_value(); }
  bool threatens(const Specimen& specimen) const { return best_match(specimen) == required_; }
  /// From now on it threatens this one, which it resembles.
  void widen_to(const Specimen& specimen) { required_ = *best_match(specimen); }

 private:
  /// One bit for each.
  using Circumstances = std::uint32_t;

  std::optional<Circumstances> best_match(const Specimen& specimen) const;
  Circumstances circumstances_of(const Specimen& specimen, Slot slot) const;
  std::string_view odd_piece() const;
  bool is_address() const;
  bool is_in_reach(Slot slot, std::string_view value) const;
  bool has_trait(std::string_view value) const;
  bool has_setting(const Specimen& specimen) const;

  Specimen minimal_;
  Cause cause_;
  bool in_any_component_ = false;
  bool whole_family_ = false;
  Circumstances required_ = 0;
};

}  // namespace urigram::testing

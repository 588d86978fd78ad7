#pragma once

#include <compare>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "tester/triage/cause.hpp"

namespace urigram::testing {

/// For one fault.
constexpr std::size_t most_findings = 3;

/// What the causes in one finding have in common.
struct Heading {
  Kind kind = Kind::crash;
  Op op = Op::parse;
  Aspect aspect = Aspect::none;
  Place reach = Place::shape;
  /// A mark, a family of marks, or any character.
  std::string phrase;

  /// The same on every machine, and for every parser.
  std::string id() const;

  friend auto operator<=>(const Heading&, const Heading&) = default;
};

/// Every heading that the cause could come under, the narrowest first.
std::vector<Heading> headings_for(const Cause& cause);

/// The heading of each cause. One that fits an `established` heading goes there.
std::vector<Heading> group(const std::vector<const Cause*>& causes,
                           const std::set<Heading>& established);

}  // namespace urigram::testing

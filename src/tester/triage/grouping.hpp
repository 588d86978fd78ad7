#pragma once

#include <compare>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "tester/triage/cause.hpp"

namespace urigram::testing {

/// The most findings that one fault should get.
constexpr std::size_t most_findings = 3;

/// What the causes in one finding have in common.
struct Bucket {
  Kind kind = Kind::crash;
  Op op = Op::parse;
  Aspect aspect = Aspect::none;
  Region reach = Region::shape;
  /// A trait's description, its family, or the phrase for any character.
  std::string phrase;

  /// The same on every machine, and for every parser.
  std::string id() const;

  friend auto operator<=>(const Bucket&, const Bucket&) = default;
};

/// Such as "refused-".
std::string id_prefix_of(Kind kind);

/// Every bucket that the cause could come under, the narrowest first.
std::vector<Bucket> buckets_for(const Cause& cause);

/// The bucket of each cause. One that fits an `established` bucket goes there.
std::vector<Bucket> group(const std::vector<const Cause*>& causes,
                          const std::set<Bucket>& established);

}  // namespace urigram::testing

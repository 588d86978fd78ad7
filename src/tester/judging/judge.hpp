#pragma once

#include <array>
#include <bitset>
#include <string>
#include <urigram/testing/protocol.hpp>
#include <vector>

#include "tester/judging/symptom.hpp"

namespace urigram::testing {

/// A set of the aspects that are representations.
using Aspects = std::bitset<static_cast<std::size_t>(Aspect::spelling) + 1>;

/// What a parser's API cannot express, for each component.
struct Losses {
  /// Reads a greeting's `loses`: "case", "host:case", or "host" for a key that may be left out.
  static Result<Losses> declared(const std::vector<std::string>& names);

  std::array<Aspects, answered_components.size()> aspects{};
  std::array<bool, answered_components.size()> optional{};
};

/// Every way in which `actual` departs from `expected`, worst first.
std::vector<Symptom> judge(const Request& request, const Answer& expected, const Answer& actual,
                           const Losses& losses);

}  // namespace urigram::testing

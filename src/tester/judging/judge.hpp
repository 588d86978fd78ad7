#pragma once

#include <array>
#include <bitset>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/component.hpp>
#include <urigram/testing/protocol.hpp>
#include <vector>

#include "protocol/choices.hpp"
#include "tester/judging/components.hpp"

namespace urigram::testing {

/// The kinds of disagreement, worst first.
enum class Kind : std::uint8_t {
  crash,
  hang,
  bad_answer,
  different_host,
  wrong_result,
  refused_valid,
  accepted_invalid,
  representation,
};

/// Whether the parser gave no answer at all.
constexpr bool is_breakdown(Kind kind) { return kind <= Kind::bad_answer; }

/// How two values differ. Those up to `spelling` are representations of one value.
enum class Aspect : std::uint8_t {
  empty,
  brackets,
  decoding,
  letter_case,
  spelling,
  dots_kept,
  shorter,
  longer,
  none,
};

/// What goes wrong. Shrinking an input must keep it the same.
struct Symptom {
  Kind kind = Kind::crash;
  Component component = Component::none;
  Aspect aspect = Aspect::none;
  /// If the RFC permits it, so that a fault never shrinks to a choice.
  Choice choice = Choice::none;

  friend auto operator<=>(const Symptom&, const Symptom&) = default;
};

constexpr bool is_fault(const Symptom& symptom) {
  return symptom.kind != Kind::representation && symptom.choice == Choice::none;
}

constexpr std::string_view name_of(Kind kind) {
  constexpr std::string_view names[] = {
      "crash",        "hang",          "bad-answer",       "different-host",
      "wrong-result", "refused-valid", "accepted-invalid", "representation",
  };
  return names[static_cast<std::size_t>(kind)];
}

constexpr std::string_view name_of(Aspect aspect) {
  constexpr std::string_view names[] = {
      "empty", "brackets", "decoding", "case", "spelling", "dots kept", "shorter", "longer", "",
  };
  return names[static_cast<std::size_t>(aspect)];
}

/// A set of the aspects that are representations.
using Aspects = std::bitset<static_cast<std::size_t>(Aspect::spelling) + 1>;

/// What a parser declares that it cannot do, which is then no finding.
struct Losses {
  /// `loses` has "case", "host:case", or "host" for a key that may be left out.
  static Result<Losses> declared(const Greeting& greeting);

  std::array<Aspects, answered_components.size()> aspects{};
  std::array<bool, answered_components.size()> optional{};
  bool only_validates = false;
  Limits limits{};
};

/// Every way in which `actual` departs from `expected`, worst first and choices last.
std::vector<Symptom> judge(const Request& request, const Answer& expected, const Answer& actual,
                           const Losses& losses);

/// How two values of a component differ: `nullopt` if only in ways that are `excused`, an aspect if
/// they represent one value, and otherwise `Aspect::none`.
std::optional<Aspect> difference(Component component, const ComponentText& expected,
                                 const ComponentText& actual, Aspects excused);

std::size_t count_reserved(std::string_view text);

}  // namespace urigram::testing

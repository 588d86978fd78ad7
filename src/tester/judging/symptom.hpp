#pragma once

#include <compare>
#include <cstdint>
#include <string_view>
#include <urigram/component.hpp>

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

  friend auto operator<=>(const Symptom&, const Symptom&) = default;
};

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

}  // namespace urigram::testing

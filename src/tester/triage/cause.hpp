#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tester/judging/symptom.hpp"
#include "tester/triage/specimen.hpp"

namespace urigram::testing {

/// Where in the grammar a cause lies. `shape` is the way in which components are put together.
/// The last two are the reach of a finding that spans several places.
enum class Place : std::uint8_t {
  scheme,
  userinfo,
  host,
  ipv6,
  ip_future,
  port,
  path,
  query,
  fragment,
  shape,
  after_authority,
  anywhere,
};

constexpr bool is_literal(Place place) { return place == Place::ipv6 || place == Place::ip_future; }

/// What is odd about a value, as a phrase in which `{}` stands for the place. Finding ids are
/// hashes of these phrases and users keep ids in files, so they are never reworded.
struct Trait {
  /// Such as "'^' in the {}".
  std::string mark;
  /// The marks of its kind, such as "punctuation in the {}".
  std::string family;
  /// Whether it is a character that the place holds, and not a pattern.
  bool is_character = false;
};

/// Why a specimen that cannot be shrunk any further goes wrong.
struct Cause {
  Op op = Op::parse;
  Kind kind = Kind::crash;
  Aspect aspect = Aspect::none;
  Place place = Place::shape;
  Trait trait;
  /// The deviation that has the trait; the others are only its setting.
  std::optional<Slot> slot;
};

Cause cause_of(const Specimen& minimal, const Symptom& symptom, const Answer& answer);

std::string_view name_of(Place place);

/// Such as "RFC 3986 3.2.2".
std::string section_of(const Cause& cause, const Request& request);

}  // namespace urigram::testing

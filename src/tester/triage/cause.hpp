#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "tester/judging/judge.hpp"
#include "tester/judging/subject.hpp"
#include "tester/triage/test_case.hpp"

namespace urigram::testing {

/// Where in the grammar a cause lies. `shape` is the way in which components are put together. The
/// last two are for findings that span several regions.
enum class Region : std::uint8_t {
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

constexpr bool is_literal(Region region) {
  return region == Region::ipv6 || region == Region::ip_future;
}

/// What is unusual about a value, as a phrase in which `{}` stands for the region. Finding ids are
/// hashes of these phrases, and users keep ids in files, so they are never reworded.
struct Trait {
  /// Such as "'^' in the {}".
  std::string description;
  /// A phrase for it and its like, such as "punctuation in the {}".
  std::string family;
  /// Whether it is a single character, as opposed to a pattern such as a dot segment.
  bool is_character = false;
};

/// Why a test case that cannot be shrunk any further goes wrong.
struct Cause {
  Op op = Op::parse;
  Kind kind = Kind::crash;
  Aspect aspect = Aspect::none;
  Region region = Region::shape;
  Trait trait;
  /// The component that has the trait. Any other deviations are only its context.
  std::optional<Location> location;
};

Cause cause_of(const TestCase& minimal, const Symptom& symptom, const Answer& answer);

std::string_view name_of(Region region);

/// Such as "RFC 3986 3.2.2".
std::string section_of(Region region);
std::string section_of(const Cause& cause, const Request& request);

inline constexpr std::string_view long_family = "a long {}";
inline constexpr std::string_view number_family = "some numbers in the {}";
inline constexpr std::string_view address_family = "a {} that looks like an IPv4 address";
inline constexpr std::string_view letter_family = "letters and digits in the {}";
inline constexpr std::string_view space_family = "white space in the {}";
inline constexpr std::string_view control_family = "control characters in the {}";
inline constexpr std::string_view punctuation_family = "punctuation in the {}";

/// What is odd about a value that has been shrunk, if more than its presence is.
std::optional<Trait> trait_of(std::string_view value, Region region, char filler);

Trait trait_of_character(std::string_view token);

/// Whether it begins as an IPvFuture address does.
bool is_future_literal(std::string_view host);

/// Whether it is an IPv6 address with a zone identifier, as RFC 6874 once allowed.
bool has_zone(std::string_view host);

/// Whether an example shows that the parser has a habit, or only fits if others show that.
enum class Evidence : std::uint8_t { fits, shows };

/// A disagreement that cannot be shrunk any further.
struct Example {
  Example(TestCase minimal, Symptom shown, Reply given)
      : test_case(std::move(minimal)),
        symptom(shown),
        reply(std::move(given)),
        cause(cause_of(test_case, symptom, reply.answer)) {}

  TestCase test_case;
  Symptom symptom;
  Reply reply;
  Cause cause;
  /// Those that would explain it (explanation.hpp).
  std::map<std::size_t, Evidence> habits;
  /// If its odd value turned out not to be its cause, the cause that the value suggested.
  std::optional<Cause> apparent_cause;
  /// How many inputs shrank to it.
  std::size_t count = 0;
};

}  // namespace urigram::testing

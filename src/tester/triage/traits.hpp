#pragma once

#include <optional>
#include <string_view>

#include "tester/triage/cause.hpp"

namespace urigram::testing {

inline constexpr std::string_view long_family = "a long {}";
inline constexpr std::string_view number_family = "some numbers in the {}";
inline constexpr std::string_view address_family = "a {} that looks like an IPv4 address";
inline constexpr std::string_view letter_family = "letters and digits in the {}";
inline constexpr std::string_view space_family = "white space in the {}";
inline constexpr std::string_view control_family = "control characters in the {}";
inline constexpr std::string_view punctuation_family = "punctuation in the {}";

/// What is odd about a value that has been shrunk, if more than its presence is.
std::optional<Trait> trait_of(std::string_view value, Place place, char filler);

Trait trait_of_character(std::string_view token);

/// Whether it begins as an IPvFuture address does.
bool is_future_literal(std::string_view host);

/// Whether it is an IPv6 address with a zone identifier, as RFC 6874 once allowed.
bool has_zone(std::string_view host);

}  // namespace urigram::testing

#include "tester/triage/crash_pattern.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "tester/triage/cause.hpp"
#include "text/ascii.hpp"

namespace urigram::testing {
namespace {

/// Whether `value` contains `piece`, in which the filler and 0 match any letter or digit.
/// `with_gaps`, for addresses, allows other characters in between, and makes every digit such a
/// wildcard.
bool holds(std::string_view value, std::string_view piece, char filler, bool with_gaps) {
  const auto fits = [=](std::string_view token, std::string_view wanted) {
    const bool is_wild =
        wanted[0] == filler || wanted[0] == '0' || (with_gaps && is_number(wanted));
    const bool is_its_capital =
        token.size() == 1 && ascii::to_lower(token[0]) == wanted[0] && wanted.size() == 1;
    return token == wanted || is_its_capital || (is_wild && is_alphanumeric(token[0]));
  };
  const std::vector<std::string_view> tokens = tokens_of(value);
  const std::vector<std::string_view> wanted = tokens_of(piece);
  if (!with_gaps) {
    return std::search(tokens.begin(), tokens.end(), wanted.begin(), wanted.end(), fits) !=
           tokens.end();
  }
  auto next = wanted.begin();
  for (const std::string_view token : tokens) {
    if (next != wanted.end() && fits(token, *next)) ++next;
  }
  return next == wanted.end();
}

}  // namespace

CrashPattern::CrashPattern(const Example& example, std::span<const Example> earlier)
    : minimal_(example.test_case), cause_(example.cause) {
  std::set<std::string> descriptions = {cause_.trait.description};
  for (const Example& other : earlier) {
    if (other.cause.kind != cause_.kind || other.cause.trait.family != cause_.trait.family)
      continue;
    descriptions.insert(other.cause.trait.description);
    const bool same_description = other.cause.trait.description == cause_.trait.description;
    in_any_component_ =
        in_any_component_ || (same_description && other.cause.region != cause_.region);
  }
  whole_family_ =
      descriptions.size() > 3 && cause_.trait.is_character && cause_.trait.family != letter_family;
  in_any_component_ = in_any_component_ || whole_family_;
  const bool is_a_limit =
      cause_.trait.family == long_family || cause_.trait.family == number_family;
  if (cause_.location && !whole_family_ && !is_a_limit) {
    required_ = conditions_of(minimal_, *cause_.location);
  }
}

bool CrashPattern::is_address() const {
  return is_literal(cause_.region) || cause_.trait.family == address_family;
}

/// To a parser that splits at the first '@', a userinfo with another in it holds the host.
bool CrashPattern::is_in_reach(Location location, std::string_view value) const {
  const Component origin = cause_.location->component;
  if (in_any_component_ || location.component == origin) return true;
  return origin == Component::host && location.component == Component::userinfo &&
         value.find('@') != std::string_view::npos;
}

std::string_view CrashPattern::odd_piece() const {
  const std::string_view odd = *minimal_[*cause_.location];
  const bool is_rooted =
      cause_.region == Region::path && cause_.trait.is_character && odd[0] == '/';
  return odd.substr(is_rooted ? 1 : 0);
}

CrashPattern::Conditions CrashPattern::conditions_of(const TestCase& test_case,
                                                     Location location) const {
  constexpr std::size_t most_pairs = 8;
  const std::string_view value = *test_case[location];
  const std::string_view odd = odd_piece();
  Conditions met = 0;
  const auto note = [&](bool is_met) { met = met << 1U | (is_met ? 1U : 0U); };
  note(test_case.request().input.ends_with(odd));
  note(value.ends_with(odd));
  note(value.find('[') != std::string_view::npos && value.find(']') == std::string_view::npos);
  if (!is_address()) return met;
  note(!value.starts_with('['));
  // An address is matched with gaps, so note which of its neighbouring characters are still
  // neighbours.
  for (std::size_t i = 0; i + 1 < odd.size() && i < most_pairs; ++i) {
    note(holds(value, odd.substr(i, 2), minimal_.filler(location), false));
  }
  return met;
}

bool CrashPattern::has_trait(std::string_view value) const {
  const std::string_view odd = odd_piece();
  if (whole_family_) {
    const std::vector<std::string_view> tokens = tokens_of(value);
    return std::any_of(tokens.begin(), tokens.end(), [&](std::string_view token) {
      return trait_of_character(token).family == cause_.trait.family;
    });
  }
  if (cause_.trait.family == long_family) return value.size() > odd.size() / 2;
  if (cause_.trait.family == number_family && odd[0] != '0') {
    const bool is_limit = odd.size() > 3;
    const auto magnitude = [](std::string_view digits) { return std::pair(digits.size(), digits); };
    return value == odd || (is_limit && is_number(value) && magnitude(value) > magnitude(odd));
  }
  return holds(value, odd, minimal_.filler(*cause_.location), is_address());
}

bool CrashPattern::has_context(const TestCase& test_case) const {
  const std::vector<Location> locations = minimal_.deviations();
  return std::all_of(locations.begin(), locations.end(), [&](Location location) {
    if (location == cause_.location || test_case[location] == minimal_[location]) return true;
    if (!minimal_.is_plain(location) || test_case[location].value_or("").empty()) return false;
    return test_case[location] != test_case.baseline_value(location);
  });
}

/// If the input has the cause, the largest set of the required conditions that it meets.
std::optional<CrashPattern::Conditions> CrashPattern::best_match(const TestCase& test_case) const {
  // Every op parses its operands.
  if (cause_.op != Op::parse && test_case.request().op != cause_.op) return std::nullopt;
  if (minimal_.is_document() ? test_case.request() != minimal_.request()
                             : !has_context(test_case)) {
    return std::nullopt;
  }
  if (!cause_.location) return required_;
  std::optional<Conditions> best;
  for (const Location location : test_case.deviations()) {
    const ComponentText& value = test_case[location];
    if (!value || !is_in_reach(location, *value) || !has_trait(*value)) continue;
    const Conditions met = required_ == 0 ? 0 : required_ & conditions_of(test_case, location);
    if (!best || std::popcount(met) > std::popcount(*best)) best = met;
  }
  return best;
}

}  // namespace urigram::testing

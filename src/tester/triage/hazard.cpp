#include "tester/triage/hazard.hpp"

#include <algorithm>
#include <set>

#include "generated/characters.hpp"
#include "syntax/ascii.hpp"
#include "tester/triage/traits.hpp"

namespace urigram::testing {
namespace {

/// Whether `value` holds `piece`, in which the filler and 0 stand for any letter or digit. An IP
/// literal is matched `with_gaps`, and there any digit does.
bool holds(std::string_view value, std::string_view piece, char filler, bool with_gaps) {
  const auto fits = [=](std::string_view token, std::string_view wanted) {
    const bool is_wild =
        wanted[0] == filler || wanted[0] == '0' || (with_gaps && is_number(wanted));
    const bool is_its_capital =
        token.size() == 1 && ascii::to_lower(token[0]) == wanted[0] && wanted.size() == 1;
    return token == wanted || is_its_capital ||
           (is_wild && (chars::alpha.contains(token[0]) || chars::digit.contains(token[0])));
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

Hazard::Hazard(const Example& example, std::span<const Example> earlier)
    : minimal_(example.specimen), cause_(example.cause) {
  std::set<std::string> marks = {cause_.trait.mark};
  for (const Example& other : earlier) {
    if (other.cause.kind != cause_.kind || other.cause.trait.family != cause_.trait.family)
      continue;
    marks.insert(other.cause.trait.mark);
    const bool same_mark = other.cause.trait.mark == cause_.trait.mark;
    in_any_component_ = in_any_component_ || (same_mark && other.cause.place != cause_.place);
  }
  whole_family_ =
      marks.size() > 3 && cause_.trait.is_character && cause_.trait.family != letter_family;
  in_any_component_ = in_any_component_ || whole_family_;
}

bool Hazard::has_trait(std::string_view value) const {
  std::string_view odd = *minimal_[*cause_.slot];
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
  if (cause_.place == Place::path && cause_.trait.is_character && odd[0] == '/')
    odd.remove_prefix(1);
  const bool is_literal = cause_.place == Place::ipv6 || cause_.place == Place::ip_future;
  return holds(value, odd, minimal_.filler(*cause_.slot), is_literal);
}

bool Hazard::has_setting(const Specimen& specimen) const {
  const std::vector<Slot> slots = minimal_.deviations();
  return std::all_of(slots.begin(), slots.end(), [&](Slot slot) {
    if (slot == cause_.slot || specimen[slot] == minimal_[slot]) return true;
    if (!minimal_.is_plain(slot) || specimen[slot].value_or("").empty()) return false;
    return specimen[slot] != specimen.baseline_value(slot);
  });
}

bool Hazard::threatens(const Specimen& specimen) const {
  // Every op parses its operands.
  if (cause_.op != Op::parse && specimen.request().op != cause_.op) return false;
  if (minimal_.is_document()) return specimen.request() == minimal_.request();
  if (!has_setting(specimen)) return false;
  if (!cause_.slot) return true;
  const std::vector<Slot> slots = specimen.deviations();
  return std::any_of(slots.begin(), slots.end(), [&](Slot slot) {
    const bool in_reach = in_any_component_ || slot.component == cause_.slot->component;
    return in_reach && specimen[slot] && has_trait(*specimen[slot]);
  });
}

}  // namespace urigram::testing

#include "tester/triage/hazard.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "tester/triage/traits.hpp"
#include "text/ascii.hpp"

namespace urigram::testing {
namespace {

/// Whether `value` holds `piece`, in which the filler and 0 stand for any letter or digit. An
/// address is matched `with_gaps`, and there any digit does.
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
  const bool is_a_limit =
      cause_.trait.family == long_family || cause_.trait.family == number_family;
  if (cause_.slot && !whole_family_ && !is_a_limit) {
    required_ = circumstances_of(minimal_, *cause_.slot);
  }
}

bool Hazard::is_address() const {
  return is_literal(cause_.place) || cause_.trait.family == address_family;
}

/// To a parser that splits at the first '@', a userinfo with another in it holds the host.
bool Hazard::is_in_reach(Slot slot, std::string_view value) const {
  const Component origin = cause_.slot->component;
  if (in_any_component_ || slot.component == origin) return true;
  return origin == Component::host && slot.component == Component::userinfo &&
         value.find('@') != std::string_view::npos;
}

std::string_view Hazard::odd_piece() const {
  const std::string_view odd = *minimal_[*cause_.slot];
  const bool is_rooted = cause_.place == Place::path && cause_.trait.is_character && odd[0] == '/';
  return odd.substr(is_rooted ? 1 : 0);
}

Hazard::Circumstances Hazard::circumstances_of(const Specimen& specimen, Slot slot) const {
  constexpr std::size_t most_pairs = 8;
  const std::string_view value = *specimen[slot];
  const std::string_view odd = odd_piece();
  Circumstances met = 0;
  const auto note = [&](bool is_met) { met = met << 1U | (is_met ? 1U : 0U); };
  note(specimen.request().input.ends_with(odd));
  note(value.ends_with(odd));
  note(value.find('[') != std::string_view::npos && value.find(']') == std::string_view::npos);
  if (!is_address()) return met;
  note(!value.starts_with('['));
  // An address is matched with gaps, but what stood side by side in it may have to.
  for (std::size_t i = 0; i + 1 < odd.size() && i < most_pairs; ++i) {
    note(holds(value, odd.substr(i, 2), minimal_.filler(slot), false));
  }
  return met;
}

bool Hazard::has_trait(std::string_view value) const {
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
  return holds(value, odd, minimal_.filler(*cause_.slot), is_address());
}

bool Hazard::has_setting(const Specimen& specimen) const {
  const std::vector<Slot> slots = minimal_.deviations();
  return std::all_of(slots.begin(), slots.end(), [&](Slot slot) {
    if (slot == cause_.slot || specimen[slot] == minimal_[slot]) return true;
    if (!minimal_.is_plain(slot) || specimen[slot].value_or("").empty()) return false;
    return specimen[slot] != specimen.baseline_value(slot);
  });
}

/// The most of the required circumstances that it has the cause in.
std::optional<Hazard::Circumstances> Hazard::best_match(const Specimen& specimen) const {
  // Every op parses its operands.
  if (cause_.op != Op::parse && specimen.request().op != cause_.op) return std::nullopt;
  if (minimal_.is_document() ? specimen.request() != minimal_.request() : !has_setting(specimen)) {
    return std::nullopt;
  }
  if (!cause_.slot) return required_;
  std::optional<Circumstances> best;
  for (const Slot slot : specimen.deviations()) {
    const Part& value = specimen[slot];
    if (!value || !is_in_reach(slot, *value) || !has_trait(*value)) continue;
    const Circumstances met = required_ == 0 ? 0 : required_ & circumstances_of(specimen, slot);
    if (!best || std::popcount(met) > std::popcount(*best)) best = met;
  }
  return best;
}

}  // namespace urigram::testing

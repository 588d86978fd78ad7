// From outside, one fault that several inputs set off looks the same as several faults. So causes
// stay apart for as long as that costs a single fault no more than three findings, and are joined
// only past that, or where one rule of the grammar explains them all.

#include "tester/triage/grouping.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>

#include "tester/triage/traits.hpp"
#include "text/ascii.hpp"
#include "vectors/model/identity.hpp"

namespace urigram::testing {
namespace {

constexpr std::string_view any_character = "many kinds of character in the {}";

struct Member {
  const Cause* cause;
  Heading* heading;
};
using Members = std::vector<Member>;

template <class KeyOf>
auto members_by(const Members& members, KeyOf key_of) {
  std::map<decltype(key_of(members[0])), Members> groups;
  for (const Member& member : members) groups[key_of(member)].push_back(member);
  return groups;
}

std::size_t count_headings(const Members& members) {
  return members_by(members, [](Member member) { return *member.heading; }).size();
}

bool is_after_authority(Place place) { return place >= Place::path && place <= Place::fragment; }

/// A scheme, a port and an address each have a check of their own, so much getting past one of
/// those says nothing about the other components.
bool can_reach_anywhere(Place place, std::string_view phrase) {
  const bool has_own_check = place == Place::scheme || place == Place::port || place == Place::ipv6;
  return !has_own_check || (phrase != any_character && phrase != punctuation_family);
}

std::string family_phrase(const Cause& cause) { return cause.trait.family; }
std::string widest_phrase(const Cause& cause) {
  return cause.trait.is_character ? std::string(any_character) : cause.trait.family;
}

/// Rewords the largest sets of members first, until few enough headings are left in the place.
void widen_phrases(const Members& place, std::string (*wider)(const Cause&)) {
  std::vector<Members> sets;
  for (auto& entry : members_by(place, [&](Member member) { return wider(*member.cause); })) {
    sets.push_back(std::move(entry.second));
  }
  std::stable_sort(sets.begin(), sets.end(), [](const Members& a, const Members& b) {
    return count_headings(a) > count_headings(b);
  });
  for (const Members& set : sets) {
    if (count_headings(place) <= most_findings || count_headings(set) == 1) return;
    for (const Member& member : set) member.heading->phrase = wider(*member.cause);
  }
}

/// Several marks in one place follow their family if it has been joined in another.
void align_phrases(const Members& members, std::string (*wider)(const Cause&)) {
  for (const auto& entry : members_by(members, [&](Member m) { return wider(*m.cause); })) {
    const std::string& phrase = entry.first;
    const auto has_phrase = [&](Member member) { return member.heading->phrase == phrase; };
    if (std::none_of(entry.second.begin(), entry.second.end(), has_phrase)) continue;
    for (const auto& place : members_by(entry.second, [](Member m) { return m.cause->place; })) {
      if (count_headings(place.second) < most_findings) continue;
      for (const Member& member : place.second) member.heading->phrase = phrase;
    }
  }
}

std::set<Place> places_of(const Members& members) {
  std::set<Place> places;
  for (const Member& member : members) {
    if (can_reach_anywhere(member.cause->place, member.heading->phrase)) {
      places.insert(member.cause->place);
    }
  }
  return places;
}

/// `siblings` is the number of phrases that were seen in exactly the places that these were.
void widen_reach(const Members& members, std::size_t siblings) {
  const std::set<Place> places = places_of(members);
  const Cause& cause = *members[0].cause;
  // `pchar` is in all three, and `query` and `fragment` have one definition.
  const bool share_a_rule =
      cause.trait.is_character && places.contains(Place::query) && places.contains(Place::fragment);
  const std::size_t pieces = places.size() - (share_a_rule ? 1 + places.count(Place::path) : 0);
  const bool is_everywhere = places.size() >= 5 || pieces * siblings > most_findings;
  for (const Member& member : members) {
    const Place place = member.cause->place;
    if (!places.contains(place)) continue;
    if (is_breakdown(cause.kind) || (is_everywhere && pieces > 1)) {
      member.heading->reach = Place::anywhere;
    } else if (share_a_rule && is_after_authority(place)) {
      member.heading->reach = Place::after_authority;
    }
  }
}

/// Punctuation is ruled on a character at a time, but each other family by one check, so that many
/// findings about it are one fault seen in patches. White space counts as a control.
void join_scattered_families(const Members& members) {
  const auto family_of = [](Member member) -> std::string_view {
    const Trait& trait = member.cause->trait;
    if (!trait.is_character || member.heading->phrase == any_character) return punctuation_family;
    return trait.family == space_family ? control_family : trait.family;
  };
  for (const auto& [family, its_members] : members_by(members, family_of)) {
    if (family == punctuation_family || count_headings(its_members) <= most_findings) continue;
    for (const Member& member : its_members) {
      member.heading->phrase = member.cause->trait.family;
      member.heading->reach = Place::anywhere;
    }
  }
}

/// A place that lacks its check lets punctuation through too. If it does not, then controls, broken
/// escapes and the like are each a fault of their own.
bool has_punctuation(const Members& place) {
  return std::any_of(place.begin(), place.end(), [](Member member) {
    return member.cause->trait.family == punctuation_family;
  });
}

void group_one_kind(const Members& members) {
  const auto places = members_by(members, [](Member member) { return member.cause->place; });
  for (const auto& place : places) widen_phrases(place.second, family_phrase);
  align_phrases(members, family_phrase);
  for (const auto& place : places) {
    if (has_punctuation(place.second)) widen_phrases(place.second, widest_phrase);
  }
  align_phrases(members, widest_phrase);
  const auto phrases =
      members_by(members, [](Member m) { return std::pair(m.heading->aspect, m.heading->phrase); });
  std::map<std::set<Place>, std::size_t> siblings;
  for (const auto& entry : phrases) ++siblings[places_of(entry.second)];
  for (const auto& entry : phrases) widen_reach(entry.second, siblings[places_of(entry.second)]);
  join_scattered_families(members);
}

}  // namespace

std::string Heading::id() const {
  vectors::StableHash hash;
  for (const std::string_view field :
       {name_of(kind), name_of(op), name_of(aspect), name_of(reach), std::string_view(phrase)}) {
    hash.add(field);
    hash.add("\n");
  }
  std::string text(name_of(kind).substr(0, name_of(kind).find('-')));
  text += '-';
  for (const char digit :
       ascii::hex(static_cast<std::uint32_t>(hash.value ^ hash.value >> 32U), 8)) {
    text += ascii::to_lower(digit);
  }
  return text;
}

std::vector<Heading> headings_for(const Cause& cause) {
  std::vector<Heading> headings;
  for (const std::string& phrase : {cause.trait.mark, family_phrase(cause), widest_phrase(cause)}) {
    const auto add = [&](Place reach) {
      headings.push_back({cause.kind, cause.op, cause.aspect, reach, phrase});
    };
    add(cause.place);
    if (is_after_authority(cause.place)) add(Place::after_authority);
    if (can_reach_anywhere(cause.place, phrase)) add(Place::anywhere);
  }
  return headings;
}

std::vector<Heading> group(const std::vector<const Cause*>& causes,
                           const std::set<Heading>& established) {
  std::vector<Heading> headings(causes.size());
  Members unsettled;
  for (std::size_t i = 0; i < causes.size(); ++i) {
    const std::vector<Heading> possible = headings_for(*causes[i]);
    const auto found = std::find_if(possible.begin(), possible.end(), [&](const Heading& each) {
      return established.contains(each);
    });
    headings[i] = found != possible.end() ? *found : possible.front();
    if (found == possible.end()) unsettled.push_back({causes[i], &headings[i]});
  }
  const auto kind_of = [](Member member) {
    return std::pair(member.cause->op, member.cause->kind);
  };
  for (const auto& entry : members_by(unsettled, kind_of)) group_one_kind(entry.second);
  return headings;
}

}  // namespace urigram::testing

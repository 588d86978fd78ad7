// Sorts causes into buckets, each of which becomes a finding. One fault that many inputs trigger
// looks just like many faults, so this is a trade: each cause keeps its own bucket until one fault
// could be filling more than three. Then buckets are merged, first by widening the phrase ('^' to
// punctuation, to any character) and then the region (the query, to anywhere).

#include "tester/triage/grouping.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>

#include "tester/triage/cause.hpp"
#include "text/ascii.hpp"
#include "vectors/model/identity.hpp"

namespace urigram::testing {
namespace {

constexpr std::string_view any_character = "many kinds of character in the {}";

struct Member {
  const Cause* cause;
  Bucket* bucket;
};
using Members = std::vector<Member>;

template <class KeyOf>
auto members_by(const Members& members, KeyOf key_of) {
  std::map<decltype(key_of(members[0])), Members> groups;
  for (const Member& member : members) groups[key_of(member)].push_back(member);
  return groups;
}

std::size_t count_buckets(const Members& members) {
  return members_by(members, [](Member member) { return *member.bucket; }).size();
}

bool is_after_authority(Region region) {
  return region >= Region::path && region <= Region::fragment;
}

/// Parsers check a scheme, a port and an address in separate code, so a lax check there is never
/// merged with those of other components.
bool can_reach_anywhere(Region region, std::string_view phrase) {
  const bool has_own_check =
      region == Region::scheme || region == Region::port || region == Region::ipv6;
  return !has_own_check || (phrase != any_character && phrase != punctuation_family);
}

std::string family_phrase(const Cause& cause) { return cause.trait.family; }
std::string widest_phrase(const Cause& cause) {
  return cause.trait.is_character ? std::string(any_character) : cause.trait.family;
}

/// Widens the phrases of the largest sets of members first, until the region has few enough
/// buckets.
void widen_phrases(const Members& region, std::string (*wider)(const Cause&)) {
  std::vector<Members> sets;
  for (auto& entry : members_by(region, [&](Member member) { return wider(*member.cause); })) {
    sets.push_back(std::move(entry.second));
  }
  std::stable_sort(sets.begin(), sets.end(), [](const Members& a, const Members& b) {
    return count_buckets(a) > count_buckets(b);
  });
  for (const Members& set : sets) {
    if (count_buckets(region) <= most_findings || count_buckets(set) == 1) return;
    for (const Member& member : set) member.bucket->phrase = wider(*member.cause);
  }
}

/// If a phrase was widened in one region, widens it in each other region that has several buckets
/// for it.
void align_phrases(const Members& members, std::string (*wider)(const Cause&)) {
  for (const auto& entry : members_by(members, [&](Member m) { return wider(*m.cause); })) {
    const std::string& phrase = entry.first;
    const auto has_phrase = [&](Member member) { return member.bucket->phrase == phrase; };
    if (std::none_of(entry.second.begin(), entry.second.end(), has_phrase)) continue;
    for (const auto& region : members_by(entry.second, [](Member m) { return m.cause->region; })) {
      if (count_buckets(region.second) < most_findings) continue;
      for (const Member& member : region.second) member.bucket->phrase = phrase;
    }
  }
}

std::set<Region> regions_of(const Members& members) {
  std::set<Region> regions;
  for (const Member& member : members) {
    if (can_reach_anywhere(member.cause->region, member.bucket->phrase)) {
      regions.insert(member.cause->region);
    }
  }
  return regions;
}

/// Merges one phrase's buckets across regions. `siblings` counts the phrases seen in just these
/// regions.
void widen_reach(const Members& members, std::size_t siblings) {
  const std::set<Region> regions = regions_of(members);
  const Cause& cause = *members[0].cause;
  // `pchar` is in all three, and `query` and `fragment` have one definition.
  const bool share_a_rule = cause.trait.is_character && regions.contains(Region::query) &&
                            regions.contains(Region::fragment);
  const std::size_t pieces = regions.size() - (share_a_rule ? 1 + regions.count(Region::path) : 0);
  const bool is_everywhere = regions.size() >= 5 || pieces * siblings > most_findings;
  for (const Member& member : members) {
    const Region region = member.cause->region;
    if (!regions.contains(region)) continue;
    if (is_breakdown(cause.kind) || (is_everywhere && pieces > 1)) {
      member.bucket->reach = Region::anywhere;
    } else if (share_a_rule && is_after_authority(region)) {
      member.bucket->reach = Region::after_authority;
    }
  }
}

/// Parsers list punctuation character by character, but test each other family, such as controls,
/// with one check. So many buckets of one such family are one fault. White space counts as a
/// control.
void join_scattered_families(const Members& members) {
  const auto family_of = [](Member member) -> std::string_view {
    const Trait& trait = member.cause->trait;
    if (!trait.is_character || member.bucket->phrase == any_character) return punctuation_family;
    return trait.family == space_family ? control_family : trait.family;
  };
  for (const auto& [family, its_members] : members_by(members, family_of)) {
    if (family == punctuation_family || count_buckets(its_members) <= most_findings) continue;
    for (const Member& member : its_members) {
      member.bucket->phrase = member.cause->trait.family;
      member.bucket->reach = Region::anywhere;
    }
  }
}

/// A region with no check at all accepts punctuation too. If this one does not, then the controls,
/// broken escapes and so on that it accepts are separate faults.
bool has_punctuation(const Members& region) {
  return std::any_of(region.begin(), region.end(), [](Member member) {
    return member.cause->trait.family == punctuation_family;
  });
}

void group_one_kind(const Members& members) {
  const auto regions = members_by(members, [](Member member) { return member.cause->region; });
  for (const auto& region : regions) widen_phrases(region.second, family_phrase);
  align_phrases(members, family_phrase);
  for (const auto& region : regions) {
    if (has_punctuation(region.second)) widen_phrases(region.second, widest_phrase);
  }
  align_phrases(members, widest_phrase);
  const auto phrases =
      members_by(members, [](Member m) { return std::pair(m.bucket->aspect, m.bucket->phrase); });
  std::map<std::set<Region>, std::size_t> siblings;
  for (const auto& entry : phrases) ++siblings[regions_of(entry.second)];
  for (const auto& entry : phrases) widen_reach(entry.second, siblings[regions_of(entry.second)]);
  join_scattered_families(members);
}

}  // namespace

std::string Bucket::id() const {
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

std::vector<Bucket> buckets_for(const Cause& cause) {
  std::vector<Bucket> buckets;
  for (const std::string& phrase :
       {cause.trait.description, family_phrase(cause), widest_phrase(cause)}) {
    const auto add = [&](Region reach) {
      buckets.push_back({cause.kind, cause.op, cause.aspect, reach, phrase});
    };
    add(cause.region);
    if (is_after_authority(cause.region)) add(Region::after_authority);
    if (can_reach_anywhere(cause.region, phrase)) add(Region::anywhere);
  }
  return buckets;
}

std::vector<Bucket> group(const std::vector<const Cause*>& causes,
                          const std::set<Bucket>& established) {
  std::vector<Bucket> buckets(causes.size());
  Members unsettled;
  for (std::size_t i = 0; i < causes.size(); ++i) {
    const std::vector<Bucket> possible = buckets_for(*causes[i]);
    const auto found = std::find_if(possible.begin(), possible.end(),
                                    [&](const Bucket& each) { return established.contains(each); });
    buckets[i] = found != possible.end() ? *found : possible.front();
    if (found == possible.end()) unsettled.push_back({causes[i], &buckets[i]});
  }
  const auto kind_of = [](Member member) {
    return std::pair(member.cause->op, member.cause->kind);
  };
  for (const auto& entry : members_by(unsettled, kind_of)) group_one_kind(entry.second);
  return buckets;
}

}  // namespace urigram::testing

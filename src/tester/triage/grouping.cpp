// Sorts the causes that nothing explains into buckets, each of which becomes a finding. One fault
// that many inputs trigger looks just like many faults, so this is a trade: each cause keeps its
// own bucket until its family has too many. Then the phrase is widened ('^' to punctuation).
// Buckets with one phrase are one finding, whatever their regions.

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

/// No finding has this phrase now, but stored known failures have ids that were made from it.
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

std::size_t count_phrases(const Members& members) {
  return members_by(members, [](Member member) { return member.bucket->phrase; }).size();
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

bool is_compound(const Trait& trait) {
  return trait.is_character && trait.description.find(" with ") != std::string::npos;
}

/// Parsers list punctuation character by character, so a few of those may be faults of their own.
/// They test a shape, an address or a combination of characters in one place.
std::size_t most_phrases_for(const Cause& cause) {
  const std::string& family = cause.trait.family;
  if (is_compound(cause.trait) || family == address_family || family.starts_with("shapes with"))
    return 1;
  return cause.trait.is_character && family != punctuation_family ? 2 : most_findings;
}

/// Once a family is one finding in some region, it is so wherever it has several causes.
void widen_phrases(const Members& family) {
  const auto regions = members_by(family, [](Member member) { return member.cause->region; });
  const Cause& cause = *family[0].cause;
  if (std::none_of(regions.begin(), regions.end(), [&](const auto& region) {
        return count_phrases(region.second) > most_phrases_for(cause);
      })) {
    return;
  }
  for (const auto& region : regions) {
    if (count_phrases(region.second) == 1 && cause.trait.family == punctuation_family) continue;
    for (const Member& member : region.second) member.bucket->phrase = cause.trait.family;
  }
}

void widen_reach(Members members) {
  std::erase_if(members, [](Member member) {
    return !can_reach_anywhere(member.cause->region, member.bucket->phrase);
  });
  if (members.empty()) return;
  const auto regions = members_by(members, [](Member member) { return member.cause->region; });
  const Cause& cause = *members[0].cause;
  const bool spans =
      regions.size() > 1 && (cause.trait.is_character || cause.kind == Kind::representation ||
                             regions.size() > most_findings);
  if (!spans && !is_breakdown(cause.kind)) return;
  const bool is_in_tail = !is_breakdown(cause.kind) &&
                          std::all_of(regions.begin(), regions.end(), [](const auto& each) {
                            return is_after_authority(each.first);
                          });
  for (const Member& member : members) {
    member.bucket->reach = is_in_tail ? Region::after_authority : Region::anywhere;
  }
}

}  // namespace

std::string id_prefix_of(Kind kind) {
  return std::string(name_of(kind).substr(0, name_of(kind).find('-'))) + '-';
}

std::string Bucket::id() const {
  vectors::StableHash hash;
  for (const std::string_view field :
       {name_of(kind), name_of(op), name_of(aspect), name_of(reach), std::string_view(phrase)}) {
    hash.add(field);
    hash.add("\n");
  }
  const auto folded = static_cast<std::uint32_t>(hash.value ^ hash.value >> 32U);
  return id_prefix_of(kind) + ascii::lower_cased(ascii::hex(folded, 8));
}

std::vector<Bucket> buckets_for(const Cause& cause) {
  std::vector<Bucket> buckets;
  const Trait& trait = cause.trait;
  for (const std::string& phrase :
       {trait.description, trait.family,
        trait.is_character ? std::string(any_character) : trait.family}) {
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
  const auto family_of = [](Member member) {
    const Cause& cause = *member.cause;
    return std::tuple(cause.op, cause.kind, cause.aspect, cause.trait.family,
                      is_compound(cause.trait));
  };
  for (const auto& family : members_by(unsettled, family_of)) {
    widen_phrases(family.second);
    const auto phrase_of = [](Member member) { return member.bucket->phrase; };
    for (const auto& entry : members_by(family.second, phrase_of)) widen_reach(entry.second);
  }
  return buckets;
}

}  // namespace urigram::testing

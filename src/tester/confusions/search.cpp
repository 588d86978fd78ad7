#include "tester/confusions/search.hpp"

#include <algorithm>
#include <urigram/display.hpp>
#include <urigram/host.hpp>

#include "tester/running/in_parallel.hpp"
#include "tester/triage/grouping.hpp"

namespace urigram::testing {
namespace {

bool is_clash(Clash clash) { return clash != Clash::none; }

Component component_of(Clash clash) {
  return clash == Clash::schemes ? Component::scheme : Component::host;
}

std::vector<Confusion::Side> sides_in(std::span<const Claims> claims, Component component) {
  std::map<std::string, Confusion::Side> by_key;
  for (std::size_t parser = 0; parser < claims.size(); ++parser) {
    const auto& [scheme, host] = claims[parser];
    if (const auto& key = (component == Component::host ? host : scheme).key) {
      by_key[*key].push_back({parser, scheme.text, host.text});
    }
  }
  std::vector<Confusion::Side> sides;
  sides.reserve(by_key.size());
  for (auto& [key, side] : by_key) sides.push_back(std::move(side));
  return sides;
}

/// Whether the parser gives an IPv4 address that the input does not spell out, as for `http://0x1`.
bool computes_address(const Confusion& confusion, std::size_t parser) {
  for (const Confusion::Side& side : confusion.sides) {
    for (const auto& [its_parser, scheme, host] : side) {
      if (its_parser != parser || !host) continue;
      return parse_ipv4(*host) && confusion.input.find(*host) == std::string::npos;
    }
  }
  return false;
}

}  // namespace

ConfusionSearch::ConfusionSearch(std::span<Subject* const> subjects, std::size_t jobs)
    : jobs_(jobs) {
  for (Subject* subject : subjects) {
    for (std::size_t i = 0; i < parsers_.size(); ++i) pairs_.emplace_back(i, parsers_.size());
    parsers_.emplace_back(*subject);
  }
}

ConfusionSearch::Clashes ConfusionSearch::clashes_in(std::span<const Claims> claims) const {
  Clashes clashes;
  clashes.reserve(pairs_.size());
  for (const auto& [one, other] : pairs_) clashes.push_back(clash_of(claims[one], claims[other]));
  return clashes;
}

std::vector<std::vector<Claims>> ConfusionSearch::read(std::span<const std::string> inputs) {
  std::vector by_input(inputs.size(), std::vector<Claims>(parsers_.size()));
  in_parallel(parsers_.size(), jobs_, [&](std::size_t parser) {
    std::vector<Claims> claims = parsers_[parser].read(inputs);
    for (std::size_t i = 0; i < inputs.size(); ++i) by_input[i][parser] = std::move(claims[i]);
  });
  return by_input;
}

void ConfusionSearch::examine(std::span<const std::string> inputs) {
  const std::vector<std::vector<Claims>> by_input = read(inputs);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    Clashes clashes = clashes_in(by_input[i]);
    if (std::any_of(clashes.begin(), clashes.end(), is_clash))
      explain(inputs[i], std::move(clashes));
  }
}

void ConfusionSearch::explain(const std::string& input, Clashes unexplained) {
  const auto put_down_to = [&](Entry& entry) {
    bool explains = false;
    for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
      if (!is_clash(unexplained[pair]) || entry.clashes[pair] != unexplained[pair]) continue;
      unexplained[pair] = Clash::none;
      entry.explains[pair] = explains = true;
    }
    if (explains) ++entry.confusion.count;
  };
  const Shape shape(input);
  for (const Pattern& pattern : patterns_[shape.head]) {
    if (pattern.shape.is_within(shape)) put_down_to(entries_[pattern.entry]);
  }
  for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
    if (!is_clash(unexplained[pair])) continue;
    const std::size_t entry = shrink(input, pair, unexplained[pair]);
    patterns_[shape.head].push_back({shape, entry});
    put_down_to(entries_[entry]);
  }
}

std::size_t ConfusionSearch::shrink(const std::string& input, std::size_t pair, Clash clash) {
  const auto still_shows = [&](std::span<const std::string> inputs) {
    const std::vector<Claims> one = parsers_[pairs_[pair].first].read(inputs);
    const std::vector<Claims> other = parsers_[pairs_[pair].second].read(inputs);
    std::vector<bool> shows(inputs.size());
    for (std::size_t i = 0; i < inputs.size(); ++i) shows[i] = clash_of(one[i], other[i]) == clash;
    return shows;
  };
  const std::string minimal = shrunk(input, still_shows);
  const Shape shape(minimal);
  for (const Pattern& pattern : patterns_[shape.head]) {
    const bool is_alike = pattern.shape.is_within(shape);
    if (is_alike && entries_[pattern.entry].clashes[pair] == clash) return pattern.entry;
  }
  const std::size_t entry = entry_for(minimal, component_of(clash));
  patterns_[shape.head].push_back({shape, entry});
  return entry;
}

std::size_t ConfusionSearch::entry_for(const std::string& input, Component component) {
  const std::vector<Claims> claims = read({&input, 1}).front();
  Clashes clashes = clashes_in(claims);
  const auto is_elsewhere = [&](Clash clash) { return component_of(clash) != component; };
  std::replace_if(clashes.begin(), clashes.end(), is_elsewhere, Clash::none);
  entries_.push_back({{input, component, sides_in(claims, component)},
                      Shape(input),
                      std::move(clashes),
                      std::vector<bool>(pairs_.size())});
  return entries_.size() - 1;
}

/// A simpler entry may have been found after this one.
bool ConfusionSearch::is_needed_for(std::size_t pair, const Entry& entry) const {
  const auto replaces_it = [&](const Entry& other) {
    return other.explains[pair] && other.clashes[pair] <= entry.clashes[pair] &&
           other.shape.is_within(entry.shape) && other.shape.tail != entry.shape.tail;
  };
  return entry.explains[pair] && std::none_of(entries_.begin(), entries_.end(), replaces_it);
}

/// The entries that the pair needs, in groups that seem to have one cause, the shortest input
/// first. All the spellings of an address are one group. So are `!://a`, `;://a` and the like, if
/// there are so many that the character cannot matter; but never inputs with two unrelated hosts,
/// where each character is another way past a check.
std::vector<std::vector<std::size_t>> ConfusionSearch::causes_of(std::size_t pair) const {
  std::vector<std::size_t> addresses;
  std::map<std::pair<Clash, std::string>, std::vector<std::size_t>> alike;
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    const Entry& entry = entries_[i];
    if (!is_needed_for(pair, entry)) continue;
    const Clash clash = entry.clashes[pair];
    const bool is_address =
        clash <= Clash::longer_host && (computes_address(entry.confusion, pairs_[pair].first) ||
                                        computes_address(entry.confusion, pairs_[pair].second));
    (is_address ? addresses : alike[{clash, entry.shape.outline()}]).push_back(i);
  }
  std::vector<std::vector<std::size_t>> causes;
  if (!addresses.empty()) causes.push_back(addresses);
  for (const auto& [key, members] : alike) {
    if (members.size() > most_findings && key.first != Clash::two_hosts) {
      causes.push_back(members);
    } else {
      for (const std::size_t member : members) causes.push_back({member});
    }
  }
  for (std::vector<std::size_t>& members : causes) {
    std::ranges::stable_sort(members, {}, [this](std::size_t i) {
      const std::string& input = entries_[i].confusion.input;
      return std::pair(printable(input).size(), input.size());
    });
  }
  return causes;
}

std::vector<Confusion> ConfusionSearch::confusions() const {
  std::map<std::size_t, std::pair<Confusion, Clash>> shown;
  for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
    for (const std::vector<std::size_t>& members : causes_of(pair)) {
      const Entry& first = entries_[members[0]];
      auto& [confusion, worst] =
          shown.try_emplace(members[0], first.confusion, Clash::none).first->second;
      confusion.pairs.push_back(pairs_[pair]);
      worst = std::min(worst, first.clashes[pair]);
      for (const std::size_t member : std::span(members).subspan(1)) {
        const Confusion& other = entries_[member].confusion;
        if (std::ranges::count(confusion.variants, other.input) != 0) continue;
        confusion.variants.push_back(other.input);
        confusion.count += other.count;
      }
    }
  }
  std::multimap<std::pair<Clash, std::size_t>, Confusion> ranked;
  for (auto& [index, entry] : shown) {
    const std::size_t other_pairs = pairs_.size() - entry.first.pairs.size();
    ranked.emplace(std::pair(entry.second, other_pairs), std::move(entry.first));
  }
  std::vector<Confusion> list;
  list.reserve(ranked.size());
  for (auto& [rank, confusion] : ranked) list.push_back(std::move(confusion));
  return list;
}

}  // namespace urigram::testing

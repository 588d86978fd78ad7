#include "tester/confusions/search.hpp"

#include <algorithm>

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

}  // namespace

ConfusionSearch::ConfusionSearch(std::span<Subject* const> subjects) {
  for (Subject* subject : subjects) {
    for (std::size_t i = 0; i < panel_.size(); ++i) pairs_.emplace_back(i, panel_.size());
    panel_.emplace_back(*subject);
  }
}

ConfusionSearch::Clashes ConfusionSearch::clashes_in(std::span<const Claims> claims) const {
  Clashes clashes;
  clashes.reserve(pairs_.size());
  for (const auto& [one, other] : pairs_) clashes.push_back(clash_of(claims[one], claims[other]));
  return clashes;
}

void ConfusionSearch::examine(std::span<const std::string> inputs) {
  std::vector<std::vector<Claims>> by_input(inputs.size());
  for (Panelist& panelist : panel_) {
    auto claims_of_input = by_input.begin();
    for (Claims& claims : panelist.read(inputs)) claims_of_input++->push_back(std::move(claims));
  }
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
    const std::vector<Claims> one = panel_[pairs_[pair].first].read(inputs);
    const std::vector<Claims> other = panel_[pairs_[pair].second].read(inputs);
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
  std::vector<Claims> claims;
  claims.reserve(panel_.size());
  for (Panelist& panelist : panel_) claims.push_back(panelist.read({&input, 1})[0]);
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

std::vector<Confusion> ConfusionSearch::confusions() const {
  std::multimap<std::pair<Clash, std::size_t>, Confusion> ranked;
  for (const Entry& entry : entries_) {
    Confusion confusion = entry.confusion;
    Clash worst = Clash::none;
    for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
      if (!is_needed_for(pair, entry)) continue;
      confusion.pairs.push_back(pairs_[pair]);
      worst = std::min(worst, entry.clashes[pair]);
    }
    const std::size_t other_pairs = pairs_.size() - confusion.pairs.size();
    if (is_clash(worst)) ranked.emplace(std::pair(worst, other_pairs), std::move(confusion));
  }
  std::vector<Confusion> list;
  list.reserve(ranked.size());
  for (auto& [rank, confusion] : ranked) list.push_back(std::move(confusion));
  return list;
}

}  // namespace urigram::testing

#include "tests/oracle/plain_matcher.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "compiler/analysis/recursion.hpp"
#include "text/utf8.hpp"

namespace urigram::oracle {

using compiler::Capture;
using compiler::Encoding;
using compiler::Expression;
using compiler::Match;
using compiler::Range;
using compiler::RuleId;
using Kind = Expression::Kind;

namespace {

struct OutOfSteps {};

/// In ascending order.
using Offsets = std::vector<std::size_t>;

bool has(const Offsets& offsets, std::size_t offset) {
  return std::binary_search(offsets.begin(), offsets.end(), offset);
}

bool overlaps(const std::vector<Range>& ranges, char32_t first, char32_t last) {
  return std::any_of(ranges.begin(), ranges.end(), [&](const Range& range) {
    return std::max(range.first, first) <= std::min(range.last, last);
  });
}

// How many bytes of `text` start the UTF-8 of a value in `ranges`, when the whole of none does.
std::size_t partial_character(std::string_view text, const std::vector<Range>& ranges) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0xC0 || lead > 0xF7) return 0;
  const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  const char32_t least = size == 2 ? 0x80 : size == 3 ? 0x800 : 0x10000;
  char32_t bits = lead & (0x7FU >> size);
  for (std::size_t read = 1;; ++read) {
    const std::size_t missing = 6 * (size - read);
    const char32_t first = std::max<char32_t>(bits << missing, least);
    const char32_t last = ((bits + 1) << missing) - 1;
    if (!overlaps(ranges, first, std::min<char32_t>(last, 0xD7FF)) &&
        !overlaps(ranges, std::max<char32_t>(first, 0xE000), last)) {
      return read - 1;
    }
    if (read == text.size() || !utf8::is_continuation(text[read])) return read;
    bits = bits << 6 | (text[read] & 0x3F);
  }
}

}  // namespace

class PlainMatcher::Walk {
 public:
  Walk(const PlainMatcher& matcher, std::string_view text)
      : matcher_(matcher), text_(text), steps_left_(5'000'000 + 5000 * text.size()) {}

  Match verdict(const Expression& start) {
    Offsets ends;
    // A left-recursive rule sees its own ends so far, so walk again while those grow.
    do {
      ++pass_;
      grew_ = reentered_ = false;
      ends = after(start, {0});
    } while (grew_ && reentered_);
    return {has(ends, text_.size()), furthest_};
  }

  /// Where `node` can end, less its first `done` parts or iterations, if it begins at `starts`.
  Offsets after(const Expression& node, Offsets starts, std::size_t done = 0) {
    if (starts.empty() || matcher_.barren_.contains(&node)) return {};
    enter(starts.size());
    Offsets ends;
    switch (node.kind) {
      case Kind::alternation:
        for (const Expression& child : node.children) append(ends, after(child, starts));
        break;
      case Kind::concatenation:
        ends = std::move(starts);
        for (; done < node.children.size(); ++done)
          ends = after(node.children[done], std::move(ends));
        break;
      case Kind::repetition: ends = after_repetition(node, std::move(starts), done); break;
      case Kind::reference: ends = after_rule(node.rule, std::move(starts)); break;
      case Kind::terminal:
        for (const std::size_t start : starts) read(node.ranges, start, ends);
        break;
      case Kind::prose: break;
    }
    leave();
    std::sort(ends.begin(), ends.end());
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    return ends;
  }

  void enter(std::size_t steps) {
    spend(steps);
    if (++depth_ > max_depth) throw OutOfSteps{};
  }
  void leave() { --depth_; }

 private:
  static constexpr std::size_t max_depth = 2000;

  struct Memo {
    Offsets ends;
    std::size_t pass = 0;
    bool is_open = false;
  };

  static void append(Offsets& to, const Offsets& more) {
    to.insert(to.end(), more.begin(), more.end());
  }

  void spend(std::size_t steps) {
    if (steps > steps_left_) throw OutOfSteps{};
    steps_left_ -= steps;
  }

  Offsets after_repetition(const Expression& node, Offsets reached, std::size_t count) {
    Offsets ends;
    std::unordered_set<std::size_t> seen;
    for (; !reached.empty(); ++count) {
      if (count >= node.min) {
        // Coming to an offset again, with fewer iterations left, can lead nowhere new.
        std::erase_if(reached, [&](std::size_t end) { return !seen.insert(end).second; });
        append(ends, reached);
      }
      if (count == node.max) break;
      Offsets next = after(node.children.front(), reached);
      // An element that can be empty comes to a standstill, and the rest of `min` changes nothing.
      if (count < node.min && next == reached) count = node.min - 1;
      reached = std::move(next);
    }
    return ends;
  }

  Offsets after_rule(RuleId rule, Offsets starts) {
    const Expression& body = matcher_.grammar_[rule].body;
    if (!matcher_.recursive_[rule]) return after(body, std::move(starts));
    Offsets all;
    for (const std::size_t start : starts) {
      Memo& memo = memos_[{rule, start}];
      reentered_ |= memo.is_open;
      if (std::exchange(memo.pass, pass_) != pass_) {
        memo.is_open = true;
        Offsets ends = after(body, {start});
        memo.is_open = false;
        grew_ |= ends.size() > memo.ends.size();
        memo.ends = std::move(ends);
      }
      spend(memo.ends.size());
      append(all, memo.ends);
    }
    return all;
  }

  void read(const std::vector<Range>& ranges, std::size_t start, Offsets& ends) {
    const std::string_view rest = text_.substr(start);
    if (rest.empty()) return;
    const bool is_utf8 = matcher_.grammar_.encoding == Encoding::utf8;
    const utf8::Character next =
        is_utf8 ? utf8::decode(rest) : utf8::Character{static_cast<unsigned char>(rest[0]), 1};
    if (next.size != 0 && overlaps(ranges, next.code_point, next.code_point)) {
      furthest_ = std::max(furthest_, ends.emplace_back(start + next.size));
    } else if (is_utf8) {
      furthest_ = std::max(furthest_, start + partial_character(rest, ranges));
    }
  }

  const PlainMatcher& matcher_;
  std::string_view text_;
  std::size_t steps_left_;
  std::size_t depth_ = 0;
  std::size_t furthest_ = 0;
  std::map<std::pair<RuleId, std::size_t>, Memo> memos_;
  std::size_t pass_ = 0;
  bool grew_ = false;
  bool reentered_ = false;
};

class PlainMatcher::Search {
 public:
  struct Way {
    /// In order: the number of each alternative, 0 for an iteration, and 1 for stopping.
    std::vector<std::size_t> choices{};
    std::vector<Capture> captures{};

    Way& operator+=(const Way& next) {
      choices.insert(choices.end(), next.choices.begin(), next.choices.end());
      captures.insert(captures.end(), next.captures.begin(), next.captures.end());
      return *this;
    }
  };

  /// Some bytes that an expression is known to match.
  struct Goal {
    std::size_t begin;
    std::size_t end;
    /// Whether the way will be compared with another, and so needs all its choices.
    bool has_rival = false;
    /// The rules around the expression that match just the same bytes.
    std::set<RuleId> coextensive{};

    Goal part(std::size_t from, std::size_t to, bool is_one_of_many) const {
      return {from, to, has_rival || is_one_of_many,
              from == begin && to == end ? coextensive : std::set<RuleId>()};
    }
    friend bool operator<(const Goal& a, const Goal& b) {
      return std::tie(a.begin, a.end, a.has_rival, a.coextensive) <
             std::tie(b.begin, b.end, b.has_rival, b.coextensive);
    }
  };

  Search(const PlainMatcher& matcher, Walk& walk) : matcher_(matcher), walk_(walk) {}

  /// There is none if every way has a rule that matches the same bytes inside itself.
  std::optional<Way> best(const Expression& node, const Goal& goal, std::size_t done = 0) {
    if (!goal.has_rival && !matcher_.can_capture(node) && !is_recursive(goal)) return Way();
    const auto key = std::tuple(&node, done, goal);
    if (const auto known = memos_.find(key); known != memos_.end()) return known->second;
    walk_.enter(1);
    std::optional<Way> way = node.kind == Kind::terminal      ? Way()
                             : node.kind == Kind::alternation ? best_alternative(node, goal)
                             : node.kind == Kind::reference   ? best_of_rule(node.rule, goal)
                                                              : best_sequence(node, goal, done);
    walk_.leave();
    return memos_[key] = std::move(way);
  }

 private:
  bool is_recursive(const Goal& goal) const {
    return std::any_of(goal.coextensive.begin(), goal.coextensive.end(),
                       [this](RuleId rule) { return matcher_.recursive_[rule]; });
  }

  std::optional<Way> best_alternative(const Expression& node, const Goal& goal) {
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      if (!has(walk_.after(node.children[i], {goal.begin}), goal.end)) continue;
      if (const std::optional<Way> way = best(node.children[i], goal)) return Way{{i}} += *way;
    }
    return std::nullopt;
  }

  std::optional<Way> best_of_rule(RuleId rule, Goal goal) {
    if (!goal.coextensive.insert(rule).second) return std::nullopt;
    std::optional<Way> way = best(matcher_.grammar_[rule].body, goal);
    if (way && matcher_.watched_[rule]) {
      for (Capture& inner : way->captures) ++inner.depth;
      way->captures.insert(way->captures.begin(), {rule, 0, goal.begin, goal.end});
    }
    return way;
  }

  // Of a concatenation or a repetition.
  std::optional<Way> best_sequence(const Expression& node, const Goal& goal, std::size_t done) {
    const bool repeats = node.kind == Kind::repetition;
    if (done == (repeats ? node.max : node.children.size())) return Way();
    const Expression& first = node.children[repeats ? 0 : done];
    const bool is_optional = repeats && done >= node.min;
    Offsets splits = walk_.after(first, {goal.begin});
    std::erase_if(splits, [&](std::size_t split) {
      return split > goal.end || (split == goal.begin && is_optional && node.max != 1) ||
             !has(walk_.after(node, {split}, done + 1), goal.end);
    });
    std::optional<Way> winner;
    for (const std::size_t split : splits) {
      const std::optional<Way> head = best(first, goal.part(goal.begin, split, splits.size() > 1));
      if (!head) continue;
      const std::optional<Way> tail = best(node, goal.part(split, goal.end, false), done + 1);
      if (!tail) continue;
      Way way{{0}};
      (way += *head) += *tail;
      if (!winner || way.choices < winner->choices) winner = std::move(way);
    }
    if (!winner && is_optional && goal.begin == goal.end) return Way{{1}};
    return winner;
  }

  const PlainMatcher& matcher_;
  Walk& walk_;
  std::map<std::tuple<const Expression*, std::size_t, Goal>, std::optional<Way>> memos_;
};

PlainMatcher::PlainMatcher(const compiler::Grammar& grammar, const std::vector<RuleId>& watched)
    : grammar_(grammar),
      watched_(grammar.size()),
      recursive_(recursive_rules(grammar)),
      can_match_(grammar.size()) {
  for (const RuleId rule : watched) watched_[rule] = true;
  can_capture_ = watched_;
  for (bool grew = true; std::exchange(grew, false);) {
    for (RuleId rule = 0; rule < grammar.size(); ++rule) {
      if (!can_match_[rule] && can_match(grammar[rule].body)) grew = can_match_[rule] = true;
      if (!can_capture_[rule] && can_capture(grammar[rule].body)) grew = can_capture_[rule] = true;
    }
  }
  for (RuleId rule = 0; rule < grammar.size(); ++rule) {
    for_each_expression(grammar[rule].body, [this](const Expression& node) {
      if (!can_match(node)) barren_.insert(&node);
    });
  }
}

bool PlainMatcher::can_match(const Expression& node) const {
  const auto able = static_cast<std::size_t>(
      std::count_if(node.children.begin(), node.children.end(),
                    [this](const Expression& child) { return can_match(child); }));
  switch (node.kind) {
    case Kind::alternation: return able != 0;
    case Kind::concatenation: return able == node.children.size();
    case Kind::repetition: return able != 0 || node.min == 0;
    case Kind::reference: return can_match_[node.rule];
    case Kind::terminal:
      if (grammar_.encoding == Encoding::octets) return overlaps(node.ranges, 0, 0xFF);
      return overlaps(node.ranges, 0, 0xD7FF) || overlaps(node.ranges, 0xE000, 0x10FFFF);
    case Kind::prose: break;
  }
  return false;
}

bool PlainMatcher::can_capture(const Expression& node) const {
  if (node.kind == Kind::reference) return can_capture_[node.rule];
  return std::any_of(node.children.begin(), node.children.end(),
                     [this](const Expression& child) { return can_capture(child); });
}

std::optional<Match> PlainMatcher::match(RuleId rule, std::string_view text) const {
  const Expression start{.kind = Kind::reference, .rule = rule};
  try {
    Walk walk(*this, text);
    Match match = walk.verdict(start);
    if (match.matched)
      match.captures = Search(*this, walk).best(start, {0, text.size()}).value().captures;
    return match;
  } catch (const OutOfSteps&) {
    return std::nullopt;
  }
}

}  // namespace urigram::oracle

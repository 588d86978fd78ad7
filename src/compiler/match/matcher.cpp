#include "compiler/match/matcher.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <unordered_set>
#include <utility>

#include "compiler/analysis/recursion.hpp"
#include "text/utf8.hpp"

namespace urigram::compiler {
namespace {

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

class Matcher::Walk {
 public:
  struct TooComplex {};

  Walk(const Matcher& matcher, std::string_view text)
      : matcher_(matcher), text_(text), steps_left_(5'000'000 + 1000 * text.size()) {}

  Match run(RuleId start) {
    Threads ends;
    // A left-recursive rule sees its own ends so far, so walk again while those grow.
    do {
      ++pass_;
      grew_ = reentered_ = false;
      ends.clear();
      rule(start, Thread{0, no_capture}, ends);
    } while (grew_ && reentered_);

    const auto whole = std::find_if(ends.begin(), ends.end(),
                                    [&](Thread end) { return end.position == text_.size(); });
    if (whole == ends.end()) return {false, furthest_};
    Match match{true, text_.size()};
    for (std::size_t i = whole->last_capture; i != no_capture; i = trail_[i].previous) {
      match.captures.push_back(trail_[i].capture);
    }
    std::reverse(match.captures.begin(), match.captures.end());
    return match;
  }

 private:
  static constexpr std::size_t no_capture = SIZE_MAX;

  struct Thread {
    std::size_t position;
    std::size_t last_capture;
  };
  using Threads = std::vector<Thread>;
  using Starts = std::span<const Thread>;

  struct Step {
    Capture capture;
    std::size_t previous;
  };
  struct Memo {
    Threads ends;
    std::size_t pass = 0;
    bool open = false;
  };

  static bool at_one_position(Thread a, Thread b) { return a.position == b.position; }

  // Keeps the first thread at each position.
  static void thin(Threads& threads) {
    if (threads.size() < 2) return;
    std::stable_sort(threads.begin(), threads.end(),
                     [](Thread a, Thread b) { return a.position < b.position; });
    threads.erase(std::unique(threads.begin(), threads.end(), at_one_position), threads.end());
  }

  void spend(std::size_t steps) {
    if (steps > steps_left_) throw TooComplex{};
    steps_left_ -= steps;
  }

  void walk(const Expression& node, Starts starts, Threads& ends) {
    spend(starts.size());
    if (++depth_ > max_depth) throw TooComplex{};
    switch (node.kind) {
      case Expression::Kind::alternation:
        for (const Expression& child : node.children) walk(child, starts, ends);
        break;
      case Expression::Kind::concatenation: concatenation(node, starts, ends); break;
      case Expression::Kind::repetition: repetition(node, starts, ends); break;
      case Expression::Kind::reference: reference(node.rule, starts, ends); break;
      case Expression::Kind::terminal:
        for (const Thread start : starts) terminal(node.ranges, start, ends);
        break;
      case Expression::Kind::prose: break;
    }
    --depth_;
  }

  Threads after(const Expression& node, Starts starts) {
    Threads ends;
    if (!starts.empty()) walk(node, starts, ends);
    thin(ends);
    return ends;
  }

  void concatenation(const Expression& node, Starts starts, Threads& ends) {
    Threads reached;
    for (const Expression& child : node.children) starts = reached = after(child, starts);
    ends.insert(ends.end(), starts.begin(), starts.end());
  }

  void repetition(const Expression& node, Starts starts, Threads& ends) {
    Threads reached(starts.begin(), starts.end());
    std::unordered_set<std::size_t> seen;
    for (std::uint32_t count = 0; !reached.empty(); ++count) {
      if (count >= node.min) {
        // Coming to a position again, with fewer repetitions left, can lead nowhere new.
        std::erase_if(reached, [&](Thread end) { return !seen.insert(end.position).second; });
        ends.insert(ends.end(), reached.begin(), reached.end());
      }
      if (count == node.max) break;
      Threads next = after(node.children.front(), reached);
      // An element that can be empty comes to a standstill, and the rest of `min` changes nothing.
      if (count < node.min &&
          std::equal(next.begin(), next.end(), reached.begin(), reached.end(), at_one_position)) {
        count = node.min - 1;
      }
      reached = std::move(next);
    }
  }

  void reference(RuleId id, Starts starts, Threads& ends) {
    if (matcher_.watched_[id] || matcher_.recursive_[id]) {
      for (const Thread start : starts) rule(id, start, ends);
    } else {
      walk(matcher_.grammar_[id].body, starts, ends);
    }
  }

  void rule(RuleId id, Thread start, Threads& ends) {
    const bool recursive = matcher_.recursive_[id];
    for (Thread end : recursive ? remembered(id, start.position)
                                : after(matcher_.grammar_[id].body, {&start, 1})) {
      if (recursive) end.last_capture = start.last_capture;
      if (matcher_.watched_[id]) {
        trail_.push_back({{id, start.position, end.position}, end.last_capture});
        end.last_capture = trail_.size() - 1;
      }
      ends.push_back(end);
    }
  }

  Threads remembered(RuleId id, std::size_t position) {
    Memo& memo = memos_[{id, position}];
    reentered_ |= memo.open;
    if (std::exchange(memo.pass, pass_) != pass_) {
      const Thread start{position, no_capture};
      memo.open = true;
      Threads ends = after(matcher_.grammar_[id].body, {&start, 1});
      memo.open = false;
      grew_ |= ends.size() > memo.ends.size();
      memo.ends = std::move(ends);
    }
    spend(memo.ends.size());
    return memo.ends;
  }

  void terminal(const std::vector<Range>& ranges, Thread start, Threads& ends) {
    const std::string_view rest = text_.substr(start.position);
    if (rest.empty()) return;
    const bool is_utf8 = matcher_.grammar_.encoding == Encoding::utf8;
    const utf8::Character next =
        is_utf8 ? utf8::decode(rest) : utf8::Character{static_cast<unsigned char>(rest[0]), 1};
    if (next.size != 0 && overlaps(ranges, next.code_point, next.code_point)) {
      ends.push_back({start.position + next.size, start.last_capture});
      furthest_ = std::max(furthest_, ends.back().position);
    } else if (is_utf8) {
      furthest_ = std::max(furthest_, start.position + partial_character(rest, ranges));
    }
  }

  const Matcher& matcher_;
  std::string_view text_;
  std::size_t steps_left_;
  std::size_t depth_ = 0;
  std::size_t furthest_ = 0;
  std::vector<Step> trail_;
  std::map<std::pair<RuleId, std::size_t>, Memo> memos_;
  std::size_t pass_ = 0;
  bool grew_ = false;
  bool reentered_ = false;
};

Matcher::Matcher(const Grammar& grammar, const std::vector<RuleId>& watched)
    : grammar_(grammar), watched_(grammar.size()), recursive_(recursive_rules(grammar)) {
  for (const RuleId rule : watched) watched_[rule] = true;
}

std::optional<Match> Matcher::match(RuleId rule, std::string_view text) const {
  try {
    return Walk(*this, text).run(rule);
  } catch (const Walk::TooComplex&) {
    return std::nullopt;
  }
}

}  // namespace urigram::compiler

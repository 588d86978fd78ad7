#include "compiler/emit/regex.hpp"

#include <algorithm>

namespace urigram::compiler {
namespace {

RegexPtr finished(Regex node) {
  const auto& children = node.children;
  const auto is_nullable = [](const RegexPtr& child) { return child->nullable; };
  if (node.kind == Regex::Kind::choice) {
    node.nullable = std::any_of(children.begin(), children.end(), is_nullable);
  } else if (node.kind != Regex::Kind::bytes) {
    node.nullable = std::all_of(children.begin(), children.end(), is_nullable) ||
                    (node.kind == Regex::Kind::repeat && node.min == 0);
  }
  node.has_captures = node.kind == Regex::Kind::capture;
  std::uint64_t size = 0;
  for (const RegexPtr& child : children) {
    node.has_captures = node.has_captures || child->has_captures;
    size += child->size;
  }
  if (node.kind == Regex::Kind::repeat) {
    size *= node.max == Expression::unbounded ? node.min + std::uint64_t{1} : node.max;
  }
  node.size = std::min<std::uint64_t>(size, max_compiled_parts) + 1;
  return std::make_shared<const Regex>(std::move(node));
}

RegexPtr plain_repeat(const RegexPtr& element, std::uint32_t min, std::uint32_t max) {
  if (max == 0 || (!element && min == 0)) return sequence_of({});
  if (!element || (min == 1 && max == 1)) return element;
  return finished({.kind = Regex::Kind::repeat, .children = {element}, .min = min, .max = max});
}

// The ways to match, in order of priority, divided at the first that takes the empty text.
// `before` and `after` are never empty.
struct Ways {
  RegexPtr before{};
  RegexPtr empty{};
  RegexPtr after{};
};

Ways ways_of(const RegexPtr& regex);

Ways ways_of_sequence(const std::vector<RegexPtr>& parts) {
  RegexPtr rest = sequence_of({});
  Ways ways{.empty = rest};
  for (std::size_t i = parts.size(); i-- > 0;) {
    const Ways first = ways_of(parts[i]);
    ways = {choice_of({sequence_of({first.before, rest}), sequence_of({first.empty, ways.before})}),
            sequence_of({first.empty, ways.empty}),
            choice_of({sequence_of({first.empty, ways.after}), sequence_of({first.after, rest})})};
    rest = sequence_of({parts[i], rest});
  }
  return ways;
}

Ways ways_of_choice(const std::vector<RegexPtr>& alternatives) {
  std::vector<RegexPtr> before;
  std::vector<RegexPtr> after;
  RegexPtr empty;
  for (const RegexPtr& alternative : alternatives) {
    const Ways ways = ways_of(alternative);
    (empty ? after : before).push_back(ways.before);
    if (!empty) empty = ways.empty;
    after.push_back(ways.after);
  }
  return {choice_of(before), empty, choice_of(after)};
}

Ways ways_of(const RegexPtr& regex) {
  // What is too large will be refused, and is not worth the time.
  if (!regex->nullable || regex->size > max_compiled_parts) return {.before = regex};
  if (regex->kind == Regex::Kind::sequence) return ways_of_sequence(regex->children);
  if (regex->kind == Regex::Kind::choice) return ways_of_choice(regex->children);
  const RegexPtr& child = regex->children.front();
  if (regex->kind == Regex::Kind::capture) {
    const Ways ways = ways_of(child);
    return {capture_of(ways.before, regex->capture), capture_of(ways.empty, regex->capture),
            capture_of(ways.after, regex->capture)};
  }
  if (regex->min == 0) return {plain_repeat(child, 1, regex->max), sequence_of({})};
  const std::uint32_t half = regex->min / 2;
  const std::uint32_t rest = regex->min - half;
  return ways_of_sequence({plain_repeat(child, half, half), plain_repeat(child, rest, rest)});
}

// 0, 1, or 2 for more.
unsigned most_matches(const Regex& regex, std::size_t capture) {
  if (!regex.has_captures) return 0;
  unsigned most = regex.kind == Regex::Kind::capture && regex.capture == capture ? 1 : 0;
  for (const RegexPtr& child : regex.children) {
    const unsigned inner = most_matches(*child, capture);
    most = regex.kind == Regex::Kind::choice ? std::max(most, inner) : most + inner;
  }
  return std::min(regex.max > 1 ? 2 * most : most, 2U);
}

}  // namespace

std::vector<Range> ranges_of(const ByteSet& bytes) {
  std::vector<Range> ranges;
  for (char32_t byte = 0; byte < bytes.size(); ++byte) {
    if (bytes[byte]) ranges.push_back({byte, byte});
  }
  return merged(std::move(ranges));
}

RegexPtr one_of(const ByteSet& bytes) {
  return finished({.kind = Regex::Kind::bytes, .bytes = bytes});
}

RegexPtr sequence_of(std::vector<RegexPtr> parts) {
  if (std::find(parts.begin(), parts.end(), nullptr) != parts.end()) return nullptr;
  std::erase_if(parts, [](const RegexPtr& part) {
    return part->kind == Regex::Kind::sequence && part->children.empty();
  });
  return parts.size() == 1 ? parts.front() : finished({.children = std::move(parts)});
}

RegexPtr choice_of(const std::vector<RegexPtr>& alternatives) {
  std::vector<RegexPtr> kept;
  for (const RegexPtr& alternative : alternatives) {
    if (!alternative) continue;
    if (!kept.empty() && kept.back()->bytes.any() && alternative->bytes.any()) {
      kept.back() = one_of(kept.back()->bytes | alternative->bytes);
    } else {
      kept.push_back(alternative);
    }
  }
  if (kept.size() <= 1) return kept.empty() ? nullptr : kept.front();
  return finished({.kind = Regex::Kind::choice, .children = std::move(kept)});
}

RegexPtr repeat_of(const RegexPtr& element, std::uint32_t min, std::uint32_t max) {
  if (min > max) return nullptr;
  if (!element || !element->nullable || min == max) return plain_repeat(element, min, max);
  if (max == 1) return choice_of({element, sequence_of({})});
  // Engines differ on what an empty turn of a loop captures, so re2c is given none.
  const Ways ways = ways_of(element);
  const std::uint32_t more = max == Expression::unbounded ? max : max - min;
  return sequence_of({plain_repeat(element, min, min),
                      plain_repeat(choice_of({ways.before, ways.after}), 0, more)});
}

RegexPtr capture_of(const RegexPtr& body, std::size_t capture) {
  if (!body) return nullptr;
  return finished({.kind = Regex::Kind::capture, .children = {body}, .capture = capture});
}

bool can_repeat(const Regex& regex, std::size_t capture) {
  return most_matches(regex, capture) > 1;
}

}  // namespace urigram::compiler

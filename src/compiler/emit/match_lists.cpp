// Every match of a rule, without allocating.
//
// Which of its registers the automaton will accept with is known only at the end of the text, so
// the matches are found backwards: from each tag, through the assignments that gave it its value.
// That needs the state before each byte, last byte first. Checkpoints give it in fixed memory:
// level k has the states at 256 offsets that lie 256^k apart, and is filled again from level k + 1
// when the walk leaves it. The text is read once for each level that its size needs.

#include <algorithm>

#include "compiler/emit/c_text.hpp"
#include "compiler/emit/header.hpp"

namespace urigram::compiler {
namespace {

constexpr std::string_view walk_pattern = R"(
URIGRAM_RT_FUNCTION size_t $_step(size_t state, const char *text, size_t at, size_t size) {
  return $_steps[state * $columns + (at == size ? $last : $_classes[(unsigned char)text[at]])];
}

URIGRAM_RT_FUNCTION void $_reverse($name_span *spans, size_t first, size_t end) {
  for (; first + 1 < end; ++first, --end) {
    const $name_span kept = spans[first];
    spans[first] = spans[end - 1];
    spans[end - 1] = kept;
  }
}

/* `traced` has a register for each tag: even entries for beginnings, and odd ones for ends. */
URIGRAM_RT_FUNCTION size_t $_all(const char *text, size_t size, $name_span *matches,
    size_t capacity, uint32_t *traced, size_t tags) {
  uint32_t checkpoints[sizeof(size_t) + 1][256];
  size_t found[2] = {0, 0}, slot = 0, stale = 1, at = size;
  if (!$name_parse(text, size, NULL, NULL)) return 0;
  if (!text) text = "";
  while (stale < sizeof(size_t) && size >> 8 * stale) ++stale;
  checkpoints[stale][0] = 0;
  for (;; --at) {
    size_t step, tag, i, marks[2] = {0, 0};
    for (; stale > 0; --stale) {
      const size_t shift = 8 * (stale - 1), last = at >> shift & 255;
      size_t from = ((at >> shift) - last) << shift;
      size_t state = checkpoints[stale][at >> shift >> 8 & 255];
      for (i = 0; checkpoints[stale - 1][i] = (uint32_t)state, i < last; ++i) {
        const size_t to = from + ((size_t)1 << shift);
        for (; from < to; ++from) state = $_targets[$_step(state, text, from, size)];
      }
    }
    step = $_step(checkpoints[0][at & 255], text, at, size);
    for (tag = 0; step > $error && tag < tags; ++tag) {
      for (i = $_firsts[step]; i < $_firsts[step + 1]; i += 3) {
        if ($_assignments[i] != traced[tag]) continue;
        traced[tag] = $_assignments[i + 1];
        marks[tag & 1] += $_assignments[i + 2];
        break;
      }
    }
    /* Matches do not overlap, so their ends alternate. They go round `matches` as a ring. */
    while (marks[0] + marks[1] > 0) {
      const size_t is_end = found[0] == found[1];
      --marks[is_end];
      ++found[is_end];
      if (capacity == 0) continue;
      if (is_end) {
        if (slot == capacity) slot = 0;
        matches[slot].size = at;
      } else {
        matches[slot].data = text + at;
        matches[slot++].size -= at;
      }
    }
    if (at == 0) break;
    while ((at >> 8 * stale & 255) == 0) ++stale;
  }
  $_reverse(matches, 0, slot);
  $_reverse(matches, slot, found[0] < capacity ? found[0] : capacity);
  return found[0];
}
)";

constexpr std::string_view list_pattern = R"(
URIGRAM_RT_FUNCTION size_t $name_all_$field(const char *text, size_t size, $name_span *matches,
    size_t capacity) {
  uint32_t tags[] = {$tags};
  return $_all(text, size, matches, capacity, tags, sizeof tags / sizeof *tags);
}
)";

// For each step, its target, and its assignments as triples.
std::string lineage_tables(const Tdfa& tdfa, const StepTable& table) {
  const auto no_register = static_cast<std::uint32_t>(tdfa.register_count);
  std::vector<std::uint32_t> targets;
  std::vector<std::uint32_t> firsts;
  std::vector<std::uint32_t> assignments;
  for (const Tdfa::Transition& step : table.steps) {
    targets.push_back(std::min(step.target, table.error()));
    firsts.push_back(static_cast<std::uint32_t>(assignments.size()));
    for (const auto& [target, source, marks] : step.assignments) {
      assignments.insert(assignments.end(), {target, std::min(source, no_register), marks});
    }
  }
  firsts.push_back(static_cast<std::uint32_t>(assignments.size()));
  // C has no empty array, and a capture that always loses has no assignment.
  if (assignments.empty()) assignments.resize(3);
  return "\n" + c_array("$_targets", targets) + c_array("$_firsts", firsts) +
         c_array("$_assignments", assignments);
}

}  // namespace

std::string write_match_lists(const Tdfa& tdfa, const StepTable& table,
                              const std::vector<std::string>& fields,
                              const std::vector<std::size_t>& repeated) {
  std::string text = lineage_tables(tdfa, table) +
                     filled(walk_pattern, {{"columns", std::to_string(table.columns)},
                                           {"last", std::to_string(table.columns - 1)},
                                           {"error", std::to_string(table.error())}});
  for (const std::size_t capture : repeated) {
    std::string tags;
    for (std::size_t tag = 0; tag < 2 * tdfa.sites.size(); ++tag) {
      if (tdfa.sites[tag / 2] == capture) tags += (tags.empty() ? "" : ", ") + std::to_string(tag);
    }
    text += filled(list_pattern, {{"field", fields[capture]}, {"tags", tags}});
  }
  return text;
}

}  // namespace urigram::compiler

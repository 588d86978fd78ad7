#include "compiler/emit/runs.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "compiler/emit/c_text.hpp"

namespace urigram::compiler {
namespace {

// Runs of a small set, such as digits or spaces, are too short to repay a vector's latency.
constexpr std::size_t min_vector_set = 16;
constexpr std::size_t max_cycles = 5;
constexpr std::size_t max_cycle_length = 3;

constexpr std::string_view vector_test_pattern = R"(#ifdef URIGRAM_RT_VECTORS
URIGRAM_RT_FUNCTION urigram_rt_mask $function(urigram_rt_block block) {
$body}
#endif
)";

// The last block overlaps the one before it, so nothing outside the text is read.
constexpr std::string_view vector_run_pattern = R"(#ifdef URIGRAM_RT_VECTORS
  if (end - begin >= 16) {
    for (;; p += 16) {
      const urigram_rt_position at = p < end - 16 ? p : end - 16;
      const urigram_rt_mask run = urigram_rt_drop($test(urigram_rt_load(at)), p - at);
      if (run != URIGRAM_RT_FULL) return p + urigram_rt_count(run);
    }
  }
#endif
)";

constexpr std::string_view search_head = R"(URIGRAM_RT_FUNCTION urigram_rt_position $function(
    urigram_rt_position p, urigram_rt_position begin, urigram_rt_position end) {
)";

constexpr std::string_view plain_pattern = R"($vectors  (void)begin;
  for (; end - p >= 4; p += 4) {
    if (!($0)) return p;
    if (!($1)) return p + 1;
    if (!($2)) return p + 2;
    if (!($3)) return p + 3;
  }
  while (p != end && ($0)) ++p;
  return p;
}
)";

constexpr std::string_view cycle_pattern = R"(#ifdef URIGRAM_RT_VECTORS
  if (end - begin >= 16) {
    for (;;) {
      const urigram_rt_position at = p < end - 16 ? p : end - 16;
      const urigram_rt_block block = urigram_rt_load(at);
      urigram_rt_mask run = urigram_rt_drop($test(block), p - at);
$masks      const int count = urigram_rt_count(run);
      p += count;
      if (count <= 16 - $longest) return p;
    }
  }
#endif
  for (;;) {
$steps    if (p == end || !($in_run)) return p;
    p = $plain(p + 1, begin, end);
  }
}
)";

constexpr std::string_view both_pattern = R"(  p = $plain(p, begin, end);
  return p != end && ($is_lead) ? $cycles(p, begin, end) : p;
}
)";

using ByteSets = std::vector<ByteSet>;

void collect_cycles(const Tdfa& tdfa, Tdfa::StateId home, Tdfa::StateId state, ByteSets& path,
                    std::vector<ByteSets>& cycles) {
  for (const auto& [transition, bytes] : tdfa.states[state]) {
    if (bytes.none() || !transition.assignments.empty() || transition.target == state) continue;
    path.push_back(bytes);
    if (transition.target == home) {
      cycles.push_back(path);
    } else if (path.size() < max_cycle_length) {
      collect_cycles(tdfa, home, transition.target, path, cycles);
    }
    path.pop_back();
  }
}

// The likeliest cycles. No byte that leads one may be inside one, so that a vector can recognize
// each wherever it starts, without knowing what came before.
std::vector<ByteSets> cycles_of(const Tdfa& tdfa, Tdfa::StateId state) {
  std::vector<ByteSets> cycles;
  ByteSets path;
  collect_cycles(tdfa, state, state, path, cycles);
  const auto rank = [](const ByteSets& cycle) {
    std::int64_t texts = 1;
    for (const ByteSet& bytes : cycle) texts *= static_cast<std::int64_t>(bytes.count());
    return std::tuple{(cycle.front() >> 128).any(), cycle.size(), -texts};
  };
  std::stable_sort(cycles.begin(), cycles.end(),
                   [&](const ByteSets& a, const ByteSets& b) { return rank(a) < rank(b); });
  std::vector<ByteSets> chosen;
  ByteSet leads;
  ByteSet inner;
  for (const ByteSets& cycle : cycles) {
    ByteSet with_inner = inner;
    for (std::size_t i = 1; i < cycle.size(); ++i) with_inner |= cycle[i];
    if (((leads | cycle.front()) & with_inner).any() || chosen.size() == max_cycles) continue;
    leads |= cycle.front();
    inner = with_inner;
    chosen.push_back(cycle);
  }
  return chosen;
}

// For each low nibble, a bit for each of the eight high nibbles from `first` on.
std::string nibble_table(const ByteSet& bytes, std::size_t first) {
  std::string literal = "\"";
  for (std::size_t low = 0; low < 16; ++low) {
    std::uint32_t bits = 0;
    for (std::size_t high = 0; high < 8; ++high) {
      bits |= (bytes[(first + high) * 16 + low] ? 1U : 0U) << high;
    }
    literal += "\\" + c_hex(bits).substr(1);
  }
  return literal + "\"";
}

}  // namespace

bool Searches::is_loop(const Tdfa::Edge& edge, Tdfa::StateId state) {
  return edge.transition == Tdfa::Transition{state};
}

std::optional<std::string> Searches::search_for(const Tdfa& tdfa, Tdfa::StateId state) {
  ByteSet run;
  for (const Tdfa::Edge& edge : tdfa.states[state]) {
    if (is_loop(edge, state)) run |= edge.bytes;
  }
  if (run.none()) return std::nullopt;
  const std::string plain = plain_search(run);
  const std::vector<Cycle> cycles = cycles_of(tdfa, state);
  if (cycles.empty() || run.count() < min_vector_set) return plain;
  ByteSet leads;
  for (const Cycle& cycle : cycles) leads |= cycle.front();
  return define(std::string(search_head) +
                filled(both_pattern, {{"plain", plain},
                                      {"is_lead", test(leads, "*p")},
                                      {"cycles", cycle_search(run, cycles)}}));
}

std::string Searches::test(const ByteSet& bytes, const std::string& byte) {
  const std::vector<Range> ranges = ranges_of(bytes);
  if (bytes.count() == 1) return byte + " == " + c_hex(ranges.front().first);
  if (ranges.size() == 1) {
    const auto [first, last] = ranges.front();
    return "(unsigned)(" + byte + " - " + c_hex(first) + ") <= " + c_hex(last - first);
  }
  auto known = std::find(tabulated_.begin(), tabulated_.end(), bytes);
  if (known == tabulated_.end()) known = tabulated_.insert(known, bytes);
  const auto index = static_cast<std::uint32_t>(known - tabulated_.begin());
  return "$_sets" + std::to_string(index / 8) + "[" + byte + "] & " + c_hex(1U << index % 8);
}

std::string Searches::definitions() const {
  std::string tables;
  for (std::size_t first = 0; first < tabulated_.size(); first += 8) {
    std::vector<std::uint32_t> bits(256);
    for (std::size_t i = first; i < std::min(first + 8, tabulated_.size()); ++i) {
      for (std::size_t byte = 0; byte < bits.size(); ++byte) {
        bits[byte] |= (tabulated_[i][byte] ? 1U : 0U) << (i - first);
      }
    }
    tables += c_array("$_sets" + std::to_string(first / 8), bits);
  }
  return tables + functions_;
}

std::string Searches::vector_test(const ByteSet& bytes) {
  const std::vector<Range> ranges = ranges_of(bytes);
  std::string body;
  for (const Range& range : ranges) {
    const std::string distance =
        "urigram_rt_distance(block, " + c_hex(range.first) + ", " + c_hex(range.last) + ")";
    body += body.empty() ? "  urigram_rt_block nearest = " + distance + ";\n"
                         : "  nearest = urigram_rt_min(nearest, " + distance + ");\n";
  }
  body += "  return urigram_rt_zeros(nearest);\n";
  if (ranges.size() > 1) {
    const std::string high = (bytes >> 128).any() ? nibble_table(bytes, 8) : "NULL";
    body = "#ifdef URIGRAM_RT_LOOKUP\n  return urigram_rt_lookup(block,\n      " +
           nibble_table(bytes, 0) + ",\n      " + high + ");\n#else\n" + body + "#endif\n";
  }
  return define(filled(vector_test_pattern, {{"body", body}}));
}

std::string Searches::plain_search(const ByteSet& run) {
  const std::string vectors =
      run.count() < min_vector_set ? "" : filled(vector_run_pattern, {{"test", vector_test(run)}});
  return define(std::string(search_head) + filled(plain_pattern, {{"vectors", vectors},
                                                                  {"0", test(run, "p[0]")},
                                                                  {"1", test(run, "p[1]")},
                                                                  {"2", test(run, "p[2]")},
                                                                  {"3", test(run, "p[3]")}}));
}

std::string Searches::cycle_search(const ByteSet& run, const std::vector<Cycle>& cycles) {
  std::string masks;
  std::string steps;
  std::size_t longest = 0;
  for (const Cycle& cycle : cycles) {
    longest = std::max(longest, cycle.size());
    const std::string length = std::to_string(cycle.size());
    std::string starts;
    std::string condition = "end - p >= " + length;
    for (std::size_t i = 0; i < cycle.size(); ++i) {
      starts +=
          filled("$andurigram_rt_drop($test(block), $i)", {{"and", i == 0 ? "" : " &\n          "},
                                                           {"test", vector_test(cycle[i])},
                                                           {"i", std::to_string(i)}});
      condition += " && (" + test(cycle[i], "p[" + std::to_string(i) + "]") + ")";
    }
    masks +=
        filled("      run |= urigram_rt_cover(urigram_rt_drop(\n          $starts, p - at), $n);\n",
               {{"starts", starts}, {"n", length}});
    steps += filled("    if ($condition) { p += $n; continue; }\n",
                    {{"condition", condition}, {"n", length}});
  }
  return define(std::string(search_head) +
                filled(cycle_pattern, {{"test", vector_test(run)},
                                       {"masks", masks},
                                       {"longest", std::to_string(longest)},
                                       {"steps", steps},
                                       {"in_run", test(run, "*p")},
                                       {"plain", plain_search(run)}}));
}

std::string Searches::define(const std::string& text) {
  const char* kind = text.starts_with(search_head) ? "$_run" : "$_in";
  const auto [entry, is_new] = names_.try_emplace(text, kind + std::to_string(names_.size()));
  if (is_new) functions_ += "\n" + filled(text, {{"function", entry->second}});
  return entry->second;
}

}  // namespace urigram::compiler

#include "compiler/emit/searches.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "compiler/emit/c_text.hpp"

namespace urigram::compiler {
namespace {

constexpr std::string_view vector_test_pattern = R"(#ifdef URIGRAM_RT_VECTORS
URIGRAM_RT_INLINE urigram_rt_$type $function(urigram_rt_block block) {
$body}
#endif
)";

constexpr std::string_view search_head = R"(URIGRAM_RT_$linkage urigram_rt_position $function(
    urigram_rt_position p, urigram_rt_position begin, urigram_rt_position end) {
)";

// Without lookups, a vector also stops at the rare bytes of the set, and a plain loop passes those.
constexpr std::string_view plain_pattern = R"(#ifdef URIGRAM_RT_VECTORS
  while (end - begin >= 16) {
    uint64_t run;
    int count = 0;
    while ((run = URIGRAM_RT_STRIDE_MASK($test)) == URIGRAM_RT_STRIDE_FULL) p += URIGRAM_RT_STRIDE;
    p += urigram_rt_count(run);
#ifndef URIGRAM_RT_LOOKUP
    for (; count < 16 && p != end && ($0); ++count) ++p;
#endif
    if (count < 16) return p;
  }
#else
  while (end - p >= 8 && urigram_rt_all8($table, p) & $bit) p += 8;
  if (end - p < 8 && end - begin >= 8 && urigram_rt_all8($table, end - 8) & $bit) return end;
#endif
  for (; end - p >= 4; p += 4) {
$four  }
  while (p != end && ($0)) ++p;
  return p;
}
)";

// A loop over a few bytes ends before a vector's result would be known.
constexpr std::string_view short_pattern = R"(  const urigram_rt_position start = p;
  for (; end - p >= 4; p += 4) {
    if (p - start == 32) return $long(p, begin, end);
$four  }
  while (p != end && ($0)) ++p;
  return p;
}
)";

// Blocks are 14 bytes apart, so that each holds the cycles that start before the next. The address
// of a block does not depend on the one before, and the processor works on several at once.
constexpr std::string_view sweep_pattern = R"(  if (end - begin >= 16 && ($is_lead)) {
    urigram_rt_mask run = 0;
    for (; end - p > URIGRAM_RT_TAIL; p += 14, run = urigram_rt_drop(run, 14)) {
      run |= $test(urigram_rt_load(p));
      if (urigram_rt_count(run) < 14) break;
    }
    if (end - p <= URIGRAM_RT_TAIL) run |= URIGRAM_RT_TAIL_MASK($test);
    p += urigram_rt_count(run);
    if (p == end) return p;
  }
)";

constexpr std::string_view cycle_pattern = R"(#ifdef URIGRAM_RT_VECTORS
$sweeps#else
$shifts#endif
  (void)begin;
  for (;;) {
    while (p != end && ($in_run)) ++p;
    if (p == end || !($is_lead)) return p;
$steps    return p;
  }
}
)";

// Without vectors, the cycles are a small automaton of their own, which takes no branch for a byte.
// A state is a count of bits, and a byte's row, shifted by it, has the next state in its low six.
constexpr std::string_view shifts_pattern = R"(  static const uint64_t rows[256] = {$rows
  };
  uint64_t state = 0;
  for (; end - p >= 8; p += 8) {
    const uint64_t next = urigram_rt_shift8(rows, state, p);
    if (next == 6) break;
    state = next;
  }
  p -= "$depths"[state / 6];
)";

constexpr std::string_view both_pattern = R"(  p = $plain(p, begin, end);
  return p != end && ($is_lead) ? $cycles(p, begin, end) : p;
}
)";

std::vector<Cycle> all_cycles(const Run& run) {
  std::vector<Cycle> cycles = run.cycles;
  cycles.insert(cycles.end(), run.rare_cycles.begin(), run.rare_cycles.end());
  return cycles;
}

ByteSet leads_of(const std::vector<Cycle>& cycles) {
  ByteSet leads;
  for (const Cycle& cycle : cycles) leads |= cycle.front();
  return leads;
}

std::string shift_automaton(const Run& run) {
  constexpr std::size_t max_states = 10;
  constexpr std::size_t home = 0;
  constexpr std::size_t stop = 1;
  // A state inside a cycle is how many bytes of it are read, and the sets of the rest.
  std::vector<std::pair<std::ptrdiff_t, Cycle>> states(2);
  std::vector<std::vector<std::size_t>> targets(max_states, std::vector<std::size_t>(256, stop));
  const auto link = [&targets](std::size_t from, const ByteSet& bytes, std::size_t to) {
    for (std::size_t byte = 0; byte < bytes.size(); ++byte) {
      if (bytes[byte]) targets[from][byte] = to;
    }
  };
  link(home, run.bytes, home);
  for (const Cycle& cycle : run.cycles) {
    if (states.size() + cycle.size() - 1 > max_states) continue;
    std::size_t next = home;
    for (std::ptrdiff_t read = std::ssize(cycle) - 1; read > 0; --read) {
      const std::pair inside{read, Cycle(cycle.begin() + read, cycle.end())};
      auto known = std::find(states.begin(), states.end(), inside);
      if (known == states.end()) known = states.insert(known, inside);
      link(known - states.begin(), cycle[read], next);
      next = known - states.begin();
    }
    link(home, cycle.front(), next);
  }
  std::string rows;
  for (std::size_t byte = 0; byte < 256; ++byte) {
    std::uint64_t row = 0;
    for (std::size_t i = 0; i < states.size(); ++i)
      row |= std::uint64_t{6} * targets[i][byte] << 6 * i;
    rows += (byte % 8 == 0 ? "\n    " : "") + std::to_string(row) + "u,";
  }
  std::string depths;
  for (const auto& state : states) depths += "\\" + std::to_string(state.first);
  return filled(shifts_pattern, {{"rows", rows}, {"depths", depths}});
}

// A vector test of the ranges, as a balanced tree, which has the least latency.
std::string any_of(std::span<const std::string> tests) {
  if (tests.size() == 1) return tests.front();
  const std::size_t half = tests.size() / 2;
  return "urigram_rt_or(" + any_of(tests.first(half)) + ",\n      " + any_of(tests.subspan(half)) +
         ")";
}

// Each range costs three instructions, so those with only rare punctuation are left out, and the
// two cases of the letters are one.
std::string range_tests(const ByteSet& bytes) {
  const auto is_rare = [](const Range& range) {
    for (char32_t byte = range.first; byte <= range.last; ++byte) {
      const std::string text{'_', static_cast<char>(byte)};
      if (byte > 0x7F || is_c_identifier(text) || text.find_first_of(" -./=&") == 1) return false;
    }
    return true;
  };
  std::vector<Range> ranges = ranges_of(bytes);
  if (!std::all_of(ranges.begin(), ranges.end(), is_rare)) std::erase_if(ranges, is_rare);
  std::vector<std::string> tests;
  const auto add = [&tests](const std::string& block, const Range& range) {
    tests.push_back("urigram_rt_in(" + block + ", " + c_hex(range.first) + ", " +
                    c_hex(range.last) + ")");
  };
  for (const Range& range : ranges) {
    const bool is_small = range.first >= 'a' && range.last <= 'z';
    const Range capitals{range.first ^ 0x20U, range.last ^ 0x20U};
    const bool has_twin = std::find(ranges.begin(), ranges.end(), capitals) != ranges.end();
    if (has_twin && range.first >= 'A' && range.last <= 'Z') continue;
    add(has_twin && is_small ? "urigram_rt_small(block)" : "block", range);
  }
  return any_of(tests);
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

std::string Searches::search(const Run& run) {
  std::string name = plain_search(run.bytes);
  if (run.is_short) {
    const std::string apart = define_search("APART", "  return " + name + "(p, begin, end);\n}\n");
    return define_search("INLINE", filled(short_pattern, {{"long", apart},
                                                          {"four", four_tests(run.bytes)},
                                                          {"0", test(run.bytes, "*p")}}));
  }
  if (run.cycles.empty()) return name;
  return define_search("INLINE",
                       filled(both_pattern, {{"plain", name},
                                             {"is_lead", test(leads_of(all_cycles(run)), "*p")},
                                             {"cycles", cycle_search(run)}}));
}

std::string Searches::test(const ByteSet& bytes, const std::string& byte) {
  const std::vector<Range> ranges = ranges_of(bytes);
  if (bytes.count() == 1) return byte + " == " + c_hex(ranges.front().first);
  if (ranges.size() == 1) {
    const auto [first, last] = ranges.front();
    return "(unsigned)(" + byte + " - " + c_hex(first) + ") <= " + c_hex(last - first);
  }
  const auto [table, bit] = bit_of(bytes);
  return table + "[" + byte + "] & " + bit;
}

std::pair<std::string, std::string> Searches::bit_of(const ByteSet& bytes) {
  auto known = std::find(tabulated_.begin(), tabulated_.end(), bytes);
  if (known == tabulated_.end()) known = tabulated_.insert(known, bytes);
  const auto index = static_cast<std::uint32_t>(known - tabulated_.begin());
  return {"$_sets" + std::to_string(index / 8), c_hex(1U << index % 8)};
}

std::string Searches::four_tests(const ByteSet& bytes) {
  std::string tests;
  for (const std::string offset : {"0", "1", "2", "3"}) {
    tests += filled("    if (!($test)) return p + $offset;\n",
                    {{"test", test(bytes, "p[" + offset + "]")}, {"offset", offset}});
  }
  return tests;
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
  std::string body = "  return " + range_tests(bytes) + ";\n";
  if (ranges_of(bytes).size() > 1) {
    const std::string high = has_non_ascii(bytes) ? nibble_table(bytes, 8) : "NULL";
    body = "#ifdef URIGRAM_RT_LOOKUP\n  return urigram_rt_lookup(block,\n      " +
           nibble_table(bytes, 0) + ",\n      " + high + ");\n#else\n" + body + "#endif\n";
  }
  return define("$_in", filled(vector_test_pattern, {{"type", "block"}, {"body", body}}));
}

std::string Searches::mask_test(const ByteSet& bytes, const std::vector<Cycle>& cycles) {
  std::map<std::size_t, std::vector<std::string>> starts_by_length;
  for (const Cycle& cycle : cycles) {
    std::string starts = vector_test(cycle.front()) + "(block)";
    for (std::size_t i = 1; i < cycle.size(); ++i) {
      std::string later = vector_test(cycle[i]) + "(block)";
      for (std::size_t step = 0; step < i; ++step)
        later = filled("urigram_rt_next($a)", {{"a", later}});
      starts = filled("urigram_rt_and($a,\n      $b)", {{"a", starts}, {"b", later}});
    }
    starts_by_length[cycle.size()].push_back(starts);
  }
  std::string body = "  return urigram_rt_mask_of(" + vector_test(bytes) + "(block))";
  for (const auto& [length, starts] : starts_by_length) {
    body += filled(" |\n    urigram_rt_cover($starts, $n)",
                   {{"starts", any_of(starts)}, {"n", std::to_string(length)}});
  }
  return define("$_mask", filled(vector_test_pattern, {{"type", "mask"}, {"body", body + ";\n"}}));
}

std::string Searches::plain_search(const ByteSet& run) {
  const auto [table, bit] = bit_of(run);
  return define_search("INLINE", filled(plain_pattern, {{"test", mask_test(run, {})},
                                                        {"table", table},
                                                        {"bit", bit},
                                                        {"four", four_tests(run)},
                                                        {"0", table + "[*p] & " + bit}}));
}

std::string Searches::sweep(const ByteSet& bytes, const std::vector<Cycle>& cycles) {
  return filled(sweep_pattern,
                {{"test", mask_test(bytes, cycles)}, {"is_lead", test(leads_of(cycles), "*p")}});
}

std::string Searches::cycle_search(const Run& run) {
  // Most text beyond ASCII has no escapes, so a first sweep saves the time of looking for them.
  std::vector<Cycle> characters = run.cycles;
  std::erase_if(characters, [](const Cycle& cycle) { return has_ascii(cycle.front()); });
  const bool has_both = !characters.empty() && characters.size() != run.cycles.size();
  std::string sweeps = has_both ? sweep(run.bytes, characters) : "";
  sweeps += sweep(run.bytes, run.cycles);
  std::string steps;
  for (const Cycle& cycle : all_cycles(run)) {
    std::string tests;
    for (std::size_t i = 0; i < cycle.size(); ++i) {
      tests += " && (" + test(cycle[i], "p[" + std::to_string(i) + "]") + ")";
    }
    steps += filled("    if (end - p >= $n$tests) { p += $n; continue; }\n",
                    {{"tests", tests}, {"n", std::to_string(cycle.size())}});
  }
  return define_search("APART",
                       filled(cycle_pattern, {{"sweeps", sweeps},
                                              {"shifts", shift_automaton(run)},
                                              {"steps", steps},
                                              {"is_lead", test(leads_of(all_cycles(run)), "*p")},
                                              {"in_run", test(run.bytes, "*p")}}));
}

std::string Searches::define_search(const std::string& linkage, const std::string& body) {
  return define("$_run", filled(search_head, {{"linkage", linkage}}) + body);
}

std::string Searches::define(const std::string& stem, const std::string& text) {
  const auto [entry, is_new] = names_.try_emplace(text, stem + std::to_string(names_.size()));
  if (is_new) functions_ += "\n" + filled(text, {{"function", entry->second}});
  return entry->second;
}

}  // namespace urigram::compiler

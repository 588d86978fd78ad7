#include "tester/triage/shrinker.hpp"

#include <algorithm>
#include <bit>

#include "generated/characters.hpp"
#include "tester/judging/components.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"

namespace urigram::testing {
namespace {

/// In characters. A longer value is cut in large pieces, and not one character at a time.
constexpr std::size_t short_value = 48;
/// A longer value only ever loses a quarter or more, so that the time stays linear.
constexpr std::size_t long_value = 100'000;

bool is_capital(char c) { return ascii::to_lower(c) != c; }

/// What may stand for a character, simplest first, so that a fault that a whole class of
/// characters sets off always ends at the same one.
std::vector<std::string> stand_ins(std::string_view token, char filler) {
  std::vector<std::string> tokens = {{filler}};
  const char first = token[0];
  if (is_escape(token)) {
    const auto octet = static_cast<unsigned char>(percent::byte_of(token.data()));
    tokens.insert(tokens.end(), {"%41", octet >= 0x80 ? "%80" : "%20"});
    if (chars::reserved.contains(octet)) tokens.emplace_back("%21");
    if (is_number(token.substr(1))) return tokens;
    tokens.insert(tokens.end(), {"%4A", "%5E"});
    const auto is_small = [](char c) { return ascii::to_upper(c) != c; };
    if (is_small(token[1]) || is_small(token[2])) tokens.insert(tokens.end(), {"%4a", "%5e"});
  } else if (static_cast<unsigned char>(first) >= 0x80) {
    tokens.emplace_back(token.size() > 1 ? "\u00E9" : "\x80");
  } else if (chars::digit.contains(first)) {
    tokens.emplace_back("0");
    tokens.emplace_back("1");
  } else {
    tokens.emplace_back("g");
    if (is_capital(first)) tokens.insert(tokens.end(), {{ascii::to_lower(first)}, "B", "G"});
  }
  return tokens;
}

class ValueShrinker {
 public:
  ValueShrinker(std::string_view value, char filler)
      : value_(value), tokens_(tokens_of(value)), filler_(filler) {}

  std::vector<std::string> for_ip_literal() && {
    try_each_character_alone();
    std::erase_if(values_, [](const std::string& alone) {
      return alone != "B" && (chars::alpha.contains(alone[0]) || is_number(alone) || alone == ".");
    });
    try_each_group_alone();
    try_small_steps();
    return std::move(values_);
  }

  std::vector<std::string> for_text(bool is_path) && {
    try_each_character_alone();
    if (tokens_.size() > short_value) {
      try_large_cuts(is_path);
    } else {
      try_small_steps();
    }
    return std::move(values_);
  }

 private:
  void replace(std::string_view piece, std::string_view with) {
    std::string changed(value_.data(), piece.data());
    changed.append(with).append(piece.data() + piece.size(), value_.data() + value_.size());
    if (!changed.empty()) values_.push_back(std::move(changed));
  }

  void remove(std::size_t first, std::size_t count) {
    const std::string_view last = tokens_[std::min(first + count, tokens_.size()) - 1];
    replace({tokens_[first].data(), last.data() + last.size()}, "");
  }

  void try_each_character_alone() {
    if (is_number(value_)) return;
    if (std::any_of(value_.begin(), value_.end(), is_capital)) values_.emplace_back("B");
    for (const std::string_view token : tokens_) {
      if (values_.size() == short_value) break;
      if (std::find(values_.begin(), values_.end(), token) != values_.end()) continue;
      values_.emplace_back(token);
    }
  }

  void try_each_group_alone() {
    const std::string_view address = value_.substr(1, value_.find(']') - 1);
    replace(address, std::string("::") + filler_);
    replace(address, {&filler_, 1});
    replace(address, ":");
    std::vector<std::string_view> groups = split_at(address, ":");
    groups.resize(std::min(groups.size(), short_value));
    for (const std::string_view group : groups) {
      if (group.size() > 1 || (!group.empty() && group[0] != filler_)) {
        replace(address, "::" + std::string(group));
      }
      if (group.find('.') != std::string_view::npos)
        replace(group, std::string{filler_, ':', filler_});
    }
  }

  /// Cutting each power of two off the end is a binary search for a limit on length.
  void try_large_cuts(bool is_path) {
    const std::size_t count = tokens_.size();
    values_.emplace_back(value_.size(), is_number(value_) ? '1' : filler_);
    if (is_path && value_.starts_with('/')) values_.back()[0] = '/';
    const std::size_t least = count > long_value ? count / 4 : 1;
    for (std::size_t width = std::bit_floor(count - 1); width >= least; width /= 2) {
      remove(count - width, width);
      remove(0, width);
      if (width < count / 16) continue;
      for (std::size_t first = width; first + width < count; first += width) remove(first, width);
    }
  }

  void try_small_steps() {
    if (tokens_.size() > 4 * short_value) return try_large_cuts(false);
    for (const std::size_t width : {4, 3, 2, 1}) {
      for (std::size_t first = 0; first + width <= tokens_.size(); ++first) remove(first, width);
    }
    for (const std::string_view token : tokens_) {
      for (const std::string& simpler : stand_ins(token, filler_)) replace(token, simpler);
    }
    for (const std::string_view word : split_at(value_, ".:[]")) {
      if (is_number(word)) try_smaller_numbers(word);
    }
  }

  /// Lowers a digit at a time, so that 70000 ends at 65536 if the limit is 65535.
  void try_smaller_numbers(std::string_view number) {
    if (number.size() > 1) replace(number, std::string(number.size() - 1, '9'));
    for (std::size_t i = 0; i < number.size(); ++i) {
      for (char digit = '0'; digit < number[i]; ++digit) {
        replace(number.substr(i), digit + std::string(number.size() - i - 1, '9'));
      }
    }
  }

  std::string_view value_;
  std::vector<std::string_view> tokens_;
  char filler_;
  std::vector<std::string> values_;
};

}  // namespace

std::vector<std::string> simpler_values(std::string_view value, Component component, char filler) {
  if (component == Component::host && value.starts_with('[')) {
    return ValueShrinker(value, filler).for_ip_literal();
  }
  return ValueShrinker(value, filler).for_text(component == Component::path);
}

std::string simplicity_rank(std::string_view value, char filler) {
  constexpr std::array<std::string_view, 15> simplest = {"0",   "1",   "g",   "B",      "G",
                                                         "%41", "%4A", "%4a", "%20",    "%21",
                                                         "%5E", "%5e", "%80", "\u00E9", "\x80"};
  std::string rank;
  for (const std::string_view token : tokens_of(value)) {
    const auto* const found = std::find(simplest.begin(), simplest.end(), token);
    const bool is_other_capital = found == simplest.end() && is_capital(token[0]);
    const auto position = found - simplest.begin() + (is_other_capital ? 2 : 1);
    rank += static_cast<char>(token[0] == filler ? 0 : position);
    rank += token;
  }
  return rank;
}

}  // namespace urigram::testing

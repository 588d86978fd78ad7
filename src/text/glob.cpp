#include "text/glob.hpp"

#include <algorithm>
#include <vector>

namespace urigram {
namespace {

/// `text.find(word)`, whose worst case is the product of their sizes, in linear time.
std::size_t find_word(std::string_view text, std::string_view word) {
  constexpr std::size_t short_word = 32;
  if (word.size() <= short_word) return text.find(word);
  // Knuth, Morris and Pratt: `borders[i]` is how much of a match of i bytes survives a mismatch.
  std::vector<std::size_t> borders(word.size() + 1);
  const auto extend = [&](std::size_t matched, char next) {
    while (matched != 0 && word[matched] != next) matched = borders[matched];
    return word[matched] == next ? matched + 1 : 0;
  };
  for (std::size_t i = 1; i < word.size(); ++i) borders[i + 1] = extend(borders[i], word[i]);
  for (std::size_t i = 0, matched = 0; i < text.size(); ++i) {
    matched = extend(matched, text[i]);
    if (matched == word.size()) return i + 1 - matched;
  }
  return std::string_view::npos;
}

}  // namespace

Glob::Glob(std::string_view pattern) : pattern_(pattern) {
  const auto are_stars = [](char a, char b) { return a == '*' && b == '*'; };
  pattern_.erase(std::unique(pattern_.begin(), pattern_.end(), are_stars), pattern_.end());
  shortest_match_ =
      pattern_.size() - static_cast<std::size_t>(std::count(pattern_.begin(), pattern_.end(), '*'));
}

// The first place where a word fits is as good as any later one, so nothing is tried twice.
bool Glob::matches(std::string_view text) const {
  if (text.size() < shortest_match_) return false;
  std::string_view rest = pattern_;
  std::size_t star = rest.find('*');
  if (star == std::string_view::npos) return text == rest;
  if (!text.starts_with(rest.substr(0, star))) return false;
  for (std::size_t at = 0; at != std::string_view::npos;
       at = find_word(text, rest.substr(0, star))) {
    text.remove_prefix(at + star);
    rest.remove_prefix(star + 1);
    star = rest.find('*');
    if (star == std::string_view::npos) return text.ends_with(rest);
  }
  return false;
}

}  // namespace urigram

#pragma once

#include <algorithm>
#include <string>
#include <utility>

#include "generated/characters.hpp"
#include "text/ascii.hpp"

namespace urigram::vectors {

/// Orders bytes by how easy they make a vector to read: small letters, digits, and so on.
inline bool is_plainer(char a, char b) {
  const auto rank = [](char c) {
    const int kind = chars::alpha.contains(c)   ? (c == ascii::to_lower(c) ? 0 : 2)
                     : chars::digit.contains(c) ? 1
                     : chars::vchar.contains(c) ? 3
                     : chars::sp.contains(c)    ? 4
                                                : 5;
    return std::pair(kind, static_cast<unsigned char>(c));
  };
  return rank(a) < rank(b);
}

inline void sort_by_plainness(std::string& bytes) {
  std::sort(bytes.begin(), bytes.end(), is_plainer);
}

}  // namespace urigram::vectors

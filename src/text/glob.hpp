#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace urigram {

/// A pattern in which `*` stands for any bytes, and every other byte for itself.
class Glob {
 public:
  explicit Glob(std::string_view pattern);

  /// Takes time linear in the size of `text`, whatever the pattern.
  bool matches(std::string_view text) const;

 private:
  /// With no two stars in a row.
  std::string pattern_;
  std::size_t shortest_match_;
};

}  // namespace urigram

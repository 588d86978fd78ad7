#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace urigram::testing {

/// An input with its details left out. A run of letters is `a` and a run of digits `1`, the scheme
/// http is `h`, and other characters stand for their class unless they are delimiters. Of an
/// IP literal, only the brackets and any odd characters are left.
struct Shape {
  explicit Shape(std::string_view input);

  /// Whether `other` is this shape with more put in after the head.
  bool is_within(const Shape& other) const;

  /// With `!` for each character that is no letter, digit, colon or slash.
  std::string outline() const;

  /// Up to where a host would begin. `http://user\@host/` has the head `h://a` and the tail `\@a/`.
  std::string head, tail;
};

/// Says of each of the inputs whether it still shows the confusion.
using StillShows = std::function<std::vector<bool>(std::span<const std::string>)>;

/// The input made as short and plain as it can be. It keeps or gains the scheme http if it can,
/// since most parsers accept that and readers know it.
std::string shrunk(std::string input, const StillShows& still_shows);

}  // namespace urigram::testing

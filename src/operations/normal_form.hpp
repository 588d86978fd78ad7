#pragma once

// The normal form of a reference as a URI, piece by piece, for writing, comparing and hashing
// alike.

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <urigram/normalize.hpp>
#include <urigram/view.hpp>

#include "operations/dotless_path.hpp"
#include "operations/ipv6_text.hpp"
#include "operations/survey.hpp"

namespace urigram {

/// Whether `Level::scheme` changes nothing that `Level::syntax` would not; false if in doubt.
inline bool has_plain_authority(const View& view) noexcept {
  const Layout& layout = view.layout();
  return !view.has_authority() ||
         (layout.host_end == layout.path_begin && layout.path_begin != layout.path_end &&
          view.str()[layout.host_begin] != '[');
}

/// Whether only escapes and characters beyond ASCII can keep a reference from being normal.
inline bool has_normal_shape(const View& view, const Survey& found, Level level) noexcept {
  return !found.upper_case_head && !found.dots && !view.path().starts_with('.') &&
         (level == Level::syntax || has_plain_authority(view));
}

/// Whether a reference is its own normal form as a URI; false if in doubt.
inline bool is_plainly_normal(const View& view, const Survey& found, Level level) noexcept {
  return !found.escapes && !found.non_ascii && has_normal_shape(view, found, level);
}

inline Survey survey(const View& view) noexcept {
  return survey(view.str(), view.layout().host_end);
}

class NormalForm {
 public:
  /// Some of a component, with its delimiters, whose letter case and escapes are still as written.
  struct Piece {
    std::string_view text;
    Component component = Component::none;
  };

  /// The most that a normal form gains other than by escapes: an address respelled, and a slash.
  static constexpr std::size_t most_growth = Ipv6Text::longest + 1;

  NormalForm(const View& view, const Survey& found, const Normalization& how) noexcept;
  NormalForm(const NormalForm&) = delete;
  NormalForm& operator=(const NormalForm&) = delete;

  /// Empty only at the end.
  Piece next() noexcept;

  /// Writes a piece in its normal form, which is at most three times as long, and returns the end.
  char* write(char* out, const Piece& piece) const noexcept;

 private:
  /// The pieces in their order. Any may be empty.
  enum Slot { scheme, userinfo, host, colon, port, path_lead, path, query, fragment, slot_count };

  void apply_scheme_level(const View& view, const Normalization& how) noexcept;

  Survey found_;
  std::array<std::string_view, slot_count> slots_;
  std::size_t next_slot_ = 0;
  std::optional<Ipv6Text> address_;
  /// If engaged, it stands in for the path's slot.
  std::optional<DotlessPath> dotless_path_;
};

}  // namespace urigram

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

inline Survey survey(const View& view) noexcept {
  Survey found = survey(view.str(), view.layout().host_end);
  found.set_if(view.path().starts_with('.'), Survey::dots);
  return found;
}

/// Whether a reference is its own normal form, but for characters beyond ASCII; false if in doubt.
inline bool looks_normal(const View& view, Survey found, Level level) noexcept {
  return !found.has_any(Survey::abnormal_escapes | Survey::upper_case_head | Survey::dots) &&
         (level == Level::syntax || has_plain_authority(view));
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

  NormalForm(const View& view, Survey found, const Normalization& how) noexcept;
  NormalForm(const NormalForm&) = delete;
  NormalForm& operator=(const NormalForm&) = delete;

  /// Empty only at the end.
  Piece next() noexcept;

  /// Whether a piece is normal as it stands; false if in doubt.
  bool is_normal(const Piece& piece) const noexcept {
    return !found_.has_any(Survey::abnormal_escapes | Survey::non_ascii) && !is_lowered(piece);
  }

  /// Writes a piece in its normal form, which is at most three times as long, and returns the end.
  char* write(char* out, const Piece& piece) const noexcept;

 private:
  /// The pieces in their order. Any may be empty.
  enum Slot { scheme, userinfo, host, colon, port, path_lead, path, query, fragment, slot_count };

  bool is_lowered(const Piece& piece) const noexcept {
    // The escapes of a host may stand for capitals.
    return (piece.component == Component::scheme || piece.component == Component::host) &&
           found_.has_any(Survey::upper_case_head | Survey::abnormal_escapes);
  }
  void apply_scheme_level(const View& view, const Normalization& how) noexcept;

  Survey found_;
  std::array<std::string_view, slot_count> slots_;
  std::size_t next_slot_ = 0;
  std::optional<Ipv6Text> address_;
  /// If engaged, it stands in for the path's slot.
  std::optional<DotlessPath> dotless_path_;
};

}  // namespace urigram

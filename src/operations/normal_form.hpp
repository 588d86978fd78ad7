#pragma once

// The normal form of a reference as a URI, piece by piece, for writing, comparing and hashing
// alike.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <urigram/normalize.hpp>
#include <urigram/view.hpp>

#include "operations/address_text.hpp"
#include "operations/dotless_path.hpp"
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
  // The dot segments of a relative reference say where it leads, so they stay.
  if (!view.has_scheme()) found.clear(Survey::dots);
  return found;
}

/// Whether a reference is its own normal form, but for characters beyond ASCII; false if in doubt.
inline bool looks_normal(const View& view, Survey found, Level level) noexcept {
  return !found.has_any(Survey::abnormal_escapes | Survey::upper_case_head | Survey::dots) &&
         (level == Level::syntax || has_plain_authority(view));
}

/// The stretches of text that make up a normal form, in order and with their delimiters. Any may be
/// empty. Their letter case and escapes are as written, until they pass through `write`.
class NormalForm {
 public:
  /// The most that a normal form gains other than by escapes: an address respelled, and a slash.
  static constexpr std::size_t most_growth = AddressText::longest + 1;

  NormalForm(const View& view, Survey found, const Normalization& how) noexcept;
  NormalForm(const NormalForm&) = delete;
  NormalForm& operator=(const NormalForm&) = delete;

  std::string_view scheme;
  std::string_view userinfo;
  std::string_view host;
  std::string_view colon;
  std::string_view port;
  /// The start of the path, or all of it. The rest comes from `next_of_path`.
  std::string_view path;
  std::string_view query;
  std::string_view fragment;

  /// Empty only at the end of the path.
  std::string_view next_of_path() noexcept { return dotless_path_ ? dotless_path_->next() : ""; }

  /// Whether the text of a component is normal as it stands; false if in doubt.
  bool is_normal(Component component) const noexcept {
    return !found_.has_any(Survey::abnormal_escapes | Survey::non_ascii) && !is_lowered(component);
  }

  /// Writes `text` in its normal form, which is at most three times as long, and returns the end.
  char* write(char* out, std::string_view text, Component component) const noexcept {
    return is_normal(component) ? std::copy(text.begin(), text.end(), out)
                                : respell(out, text, component);
  }

 private:
  bool is_lowered(Component component) const noexcept {
    // The escapes of a host may stand for capitals.
    return (component == Component::scheme || component == Component::host) &&
           found_.has_any(Survey::upper_case_head | Survey::abnormal_escapes);
  }
  char* respell(char* out, std::string_view text, Component component) const noexcept;
  void apply_scheme_level(const View& view, const Normalization& how) noexcept;

  Survey found_;
  std::optional<AddressText> address_;
  std::optional<DotlessPath> dotless_path_;
};

}  // namespace urigram

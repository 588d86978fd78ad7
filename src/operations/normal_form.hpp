#pragma once

// The normal form of a reference as a URI, piece by piece, for writing, comparing and hashing
// alike.

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <urigram/normalize.hpp>
#include <urigram/view.hpp>

#include "generated/characters.hpp"
#include "operations/address_text.hpp"
#include "operations/dotless_path.hpp"
#include "operations/known_schemes.hpp"
#include "operations/layout.hpp"
#include "operations/quick_check.hpp"

namespace urigram {

/// Whether it has a port or an IP literal, which `Level::scheme` may respell.
inline bool has_port_or_ip_literal(const View& view) noexcept {
  const Layout& layout = view.layout();
  return layout.host_end != layout.path_begin ||
         spans::between(view, layout.host_begin, layout.host_end).starts_with('[');
}

/// Whether its path is empty, and its scheme takes that for "/".
inline bool lacks_root(const View& view, const SchemeDefaults& defaults) noexcept {
  return view.has_authority() && view.path().empty() && defaults.empty_path_is_root;
}

/// Whether `Level::scheme` changes more than `Level::syntax` would. It may say yes needlessly.
inline bool needs_scheme_level(const View& view) noexcept {
  if (has_scheme(view, "file")) return true;
  if (!view.has_authority()) return has_scheme(view, "urn");
  return view.path().empty() || has_port_or_ip_literal(view);
}

/// `view`, or a copy in `storage` if `how` wants any of its domain names as A-labels.
inline View with_a_labels(const View& view, const Normalization& how, Reference& storage) {
  return how.domains->to_a_labels(view, *how.profiles, storage) ? storage.view() : view;
}

inline bool converts_domains(const Normalization& how) noexcept {
  return how.domains != nullptr && how.level == Level::scheme;
}

inline QuickCheck quick_check(const View& view) noexcept {
  QuickCheck found = quick_check(view.str(), view.layout().host_end);
  if (found.has_any(QuickCheck::dots) && !view.has_absolute_path()) found.clear(QuickCheck::dots);
  return found;
}

/// Whether a reference is its own normal form as a URI. It may say no when it is.
inline bool is_plainly_normal(const View& view, QuickCheck found, Level level) noexcept {
  return !found.has_any(QuickCheck::non_ascii | QuickCheck::abnormal_escapes |
                        QuickCheck::upper_case_head | QuickCheck::dots) &&
         (level == Level::syntax || !needs_scheme_level(view));
}

/// The stretches of text that make up a normal form, in order and with their delimiters. Any may be
/// empty. Their letter case and escapes are as written, until they pass through `write`.
class NormalForm {
 public:
  /// The most that a normal form gains other than by escapes: an address respelled, and a slash.
  static constexpr std::size_t most_growth = AddressText::longest + 1;

  NormalForm(const View& view, QuickCheck found, const Normalization& how) noexcept;
  NormalForm(const NormalForm&) = delete;
  NormalForm& operator=(const NormalForm&) = delete;

  std::string_view scheme;
  std::string_view userinfo;
  std::string_view host;
  std::string_view colon;
  std::string_view port;
  /// The namespace of a URN, which like a host has no letter case.
  std::string_view urn_namespace;
  /// A `/.` that keeps the path from being read as an authority, or the drive of a file.
  std::string_view path_prefix;
  /// The next of the path, or all of it. The rest comes from `next_of_path`.
  std::string_view path;
  std::string_view query;
  std::string_view fragment;

  /// Empty only at the end of the path.
  std::string_view next_of_path() noexcept { return dotless_path_ ? dotless_path_->next() : ""; }

  /// Whether the text of a component is normal as it stands. It may say no when it is.
  bool is_normal(Component component) const noexcept {
    return !found_.has_any(QuickCheck::abnormal_escapes | QuickCheck::non_ascii) &&
           !is_lowered(component);
  }

  /// Writes `text` in its normal form, which is at most three times as long, and returns the end.
  char* write(char* out, std::string_view text, Component component) const noexcept {
    return is_normal(component) ? std::copy(text.begin(), text.end(), out)
                                : respell(out, text, component);
  }

  /// The bytes whose escapes are decoded.
  const CharSet& decoded() const noexcept { return *decoded_; }

 private:
  bool is_lowered(Component component) const noexcept {
    // The escapes of a host may stand for capitals.
    return (component == Component::scheme || component == Component::host) &&
           found_.has_any(QuickCheck::upper_case_head | QuickCheck::abnormal_escapes);
  }
  char* respell(char* out, std::string_view text, Component component) const noexcept;
  void apply_scheme_level(const View& view, const Normalization& how) noexcept;

  void apply_urn_rules() noexcept;
  void apply_file_rules() noexcept;

  QuickCheck found_;
  const CharSet* decoded_ = &chars::unreserved;
  std::array<char, 3> drive_;
  std::optional<AddressText> address_;
  std::optional<DotlessPath> dotless_path_;
};

}  // namespace urigram

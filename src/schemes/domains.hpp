#pragma once

// The domain names in an identifier, as they are written there: with or without escapes.

#include <cstddef>
#include <optional>
#include <string_view>
#include <urigram/result.hpp>
#include <urigram/view.hpp>

#include "schemes/profile.hpp"
#include "text/text_buffer.hpp"

namespace urigram {

inline bool has_escapes(std::string_view text) noexcept {
  return text.find(delimiter::before_escape) != std::string_view::npos;
}

/// Whether a profile sees `text` just as it is written.
inline bool is_plain(std::string_view text) noexcept {
  return is_ascii(text) && !has_escapes(text);
}

struct Domain {
  std::size_t end() const noexcept { return offset + text.size(); }

  std::string_view text;
  std::size_t offset;
  Component component;
};

/// Gives the names in order: the host, then each that follows a match of `domain-prefix`.
class DomainFinder {
 public:
  DomainFinder(const View& identifier, const Profile& profile) noexcept
      : identifier_(identifier),
        profile_(profile),
        host_is_next_(profile.host_is_domain && identifier.has_authority()),
        state_(profile.domain_prefix),
        position_(identifier.layout().path_begin),
        resume_(position_) {}

  std::optional<Domain> next() noexcept {
    if (host_is_next_) {
      host_is_next_ = false;
      return Domain{*identifier_.host(), identifier_.layout().host_begin, Component::host};
    }
    return state_ == Profile::dead ? std::nullopt : next_after_prefix();
  }

 private:
  std::optional<Domain> next_after_prefix() noexcept;

  const View& identifier_;
  const Profile& profile_;
  bool host_is_next_;
  Profile::State state_;
  std::size_t position_;
  /// No name starts before this, the end of the last.
  std::size_t resume_;
};

/// Appends the name without escapes and in ASCII, or fails as `idna::append_ascii` does, at a place
/// in the identifier. An ASCII name keeps the escapes that it needs.
Status append_ascii_domain(TextBuffer& out, const Domain& domain);

/// Appends the name as an IRI shows it.
void append_shown_domain(TextBuffer& out, std::string_view written);

}  // namespace urigram

#pragma once

// Messages end up in logs, so they hide what `mask_password` would: a password, or a userinfo that
// has none and so may be a token. The text is usually invalid, so this errs towards hiding more.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace urigram::cli {

class Secrets {
 public:
  /// Looks in `text`: an identifier, an SRI document, or a message that quotes some.
  explicit Secrets(std::string_view text);

  bool any() const noexcept { return !ranges_.empty(); }
  bool covers(std::size_t offset) const noexcept;

  /// The text with a star for each byte of a secret, so that offsets still hold.
  std::string hidden() const;
  /// The text with a star for each column that a secret would take. `offset` is moved to match.
  std::string hidden_for_display(std::size_t& offset) const;

 private:
  struct Range {
    std::size_t begin;
    std::size_t end;
  };

  void find_in_authorities();
  void find_bare_password();
  void find_in_sri();
  void add_userinfo(std::size_t begin, std::size_t end);

  std::string_view text_;
  /// In the order of their starts. They may overlap.
  std::vector<Range> ranges_;
};

}  // namespace urigram::cli

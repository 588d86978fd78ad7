#pragma once

// Messages end up in logs, so they hide what `mask_password` would: a password, or a userinfo that
// has none and so may be a token. The text is usually invalid, so this errs towards hiding more.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace urigram::cli {

class Secrets {
 public:
  /// What a text is: an identifier or an SRI document; a message that quotes some; or a line from
  /// within the `user-info` of a document that is read a line at a time.
  enum class Context : std::uint8_t { input, message, json_user_info, xml_user_info };

  Secrets(std::string_view text, Context context);

  Context context_of_next_line() const noexcept { return next_line_; }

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
  void find_bare_password(Context context);
  void find_in_sri();
  void add_line_of_user_info(Context context);
  void add_userinfo(std::size_t begin, std::size_t end);

  std::string_view text_;
  /// In the order of their starts. They may overlap.
  std::vector<Range> ranges_;
  Context next_line_ = Context::input;
};

}  // namespace urigram::cli

#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <urigram/normalize.hpp>
#include <urigram/view.hpp>
#include <utility>

#include "operations/normal_form.hpp"
#include "text/percent.hpp"

namespace urigram {

/// The bytes of a normal form as a URI, a few at a time, so that nothing is allocated.
class NormalReader {
 public:
  NormalReader(const View& view, QuickCheck found, const Normalization& how) noexcept {
    if (is_plainly_normal(view, found, how.level)) {
      ready_ = view.str();
    } else {
      form_.emplace(view, found, how);
    }
  }

  /// The next bytes; empty only at the end.
  std::string_view peek() noexcept {
    if (ready_.empty() && form_) refill();
    return ready_;
  }
  void skip(std::size_t count) noexcept { ready_.remove_prefix(count); }

 private:
  struct Piece {
    std::string_view NormalForm::*text;
    Component component;
  };
  static constexpr auto pieces = std::to_array<Piece>({
      {&NormalForm::scheme, Component::scheme},
      {&NormalForm::userinfo, Component::userinfo},
      {&NormalForm::host, Component::host},
      {&NormalForm::colon, Component::port},
      {&NormalForm::port, Component::port},
      {&NormalForm::urn_namespace, Component::host},
      {&NormalForm::path_prefix, Component::path},
      {&NormalForm::path, Component::path},
      {&NormalForm::query, Component::query},
      {&NormalForm::fragment, Component::fragment},
  });
  static constexpr std::size_t step = 256;

  /// Uses up the pieces of the form in their order.
  void refill() noexcept {
    for (; piece_ != pieces.size(); ++piece_) {
      const Component component = pieces[piece_].component;
      std::string_view& text = (*form_).*pieces[piece_].text;
      if (text.empty() && &text == &form_->path) text = form_->next_of_path();
      if (text.empty()) continue;
      ready_ =
          form_->is_normal(component) ? std::exchange(text, {}) : respell_start(text, component);
      return;
    }
  }

  /// Removes the start of `text`, and gives it in its normal form.
  std::string_view respell_start(std::string_view& text, Component component) noexcept {
    std::string_view start = text.substr(0, step);
    // An escape is never split.
    if (start.size() == step) start = start.substr(0, start.find('%', step - 2));
    text.remove_prefix(start.size());
    return {buffer_.data(), form_->write(buffer_.data(), start, component)};
  }

  std::string_view ready_;
  std::size_t piece_ = 0;
  std::optional<NormalForm> form_;
  std::array<char, percent::escape_size * step> buffer_;
};

}  // namespace urigram

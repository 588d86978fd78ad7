#pragma once

// The offsets of a Layout cut a reference into seven pieces, each with its own delimiters:
//
//     scheme:  //userinfo@  host  :port  path  ?query  #fragment
//
// A piece is named by its component. Every edit replaces a span within one piece, which moves the
// end of that piece and of all that follow by the same amount. So nothing is parsed again.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <urigram/reference.hpp>

#include "operations/layout.hpp"
#include "operations/result_writer.hpp"
#include "syntax/unchecked.hpp"

namespace urigram::editing {

struct Span {
  std::size_t begin;
  std::size_t end;

  std::size_t size() const noexcept { return end - begin; }
};

/// Whether a path that comes to start with a slash is meant to be absolute.
enum class Root : std::uint8_t { as_written, none };

/// No `text` may lie in the reference.
class Editor {
 public:
  explicit Editor(Reference& reference) noexcept
      : reference_(reference),
        text_(detail::Unchecked::text(reference)),
        layout_(detail::Unchecked::layout(reference)) {}

  Span span_of(Component piece) const noexcept {
    switch (piece) {
      case Component::scheme: return {0, layout_.scheme_end};
      case Component::userinfo: return {layout_.scheme_end, layout_.host_begin};
      case Component::host: return {layout_.host_begin, layout_.host_end};
      case Component::port: return {layout_.host_end, layout_.path_begin};
      case Component::path: return {layout_.path_begin, layout_.path_end};
      case Component::query: return {layout_.path_end, layout_.query_end};
      default: return {layout_.query_end, text_.size()};
    }
  }

  /// Where `part`, a view into the reference, lies.
  Span span_of(std::string_view part) const noexcept {
    const auto begin = static_cast<std::size_t>(part.data() - text_.data());
    return {begin, begin + part.size()};
  }

  /// Leaves a valid reference: it opens an authority for any part of one, and guards the path.
  Status replace(Component piece, Span span, std::string_view text, Root root = Root::as_written) {
    if (piece > Component::scheme && piece < Component::path && !reference_.has_authority()) {
      return open_authority(piece, text);
    }
    if (!make_room(span.size(), text.size())) return result_too_long();
    splice(piece, span, text);
    if (piece == Component::path && may_need_guard(span.begin)) guard_path(root);
    return {};
  }
  Status replace(Component piece, std::string_view text) {
    return replace(piece, span_of(piece), text);
  }

  /// `text` starts with `//`, and `host` is a span of it.
  Status replace_authority(std::string_view text, Span host);

  /// Erasing cannot fail: no guard is longer than the text whose loss calls for it.
  void erase(Component piece, Span span, Root root = Root::as_written) {
    splice(piece, span, "");
    if (piece == Component::scheme || piece == Component::path) guard_path(root);
  }
  void erase(Component piece) { erase(piece, span_of(piece)); }
  void erase_authority();

  /// Replaces without a check, for text that is no longer than `span` and needs no guard.
  void splice(Component piece, Span span, std::string_view text) {
    detail::move_text(text_.open(span.begin, span.size(), text.size()), text);
    move_end(layout_, piece, text.size() - span.size());
  }

 private:
  /// Does all that can fail or throw, so that an edit of several steps is never left half done.
  bool make_room(std::size_t removed, std::size_t added) {
    constexpr std::size_t longest_guard = 2;
    const std::size_t size = text_.size() - removed + added + longest_guard;
    if (size > max_size) return false;
    text_.reserve(size);
    return true;
  }

  Status open_authority(Component piece, std::string_view text);
  /// Whether writing at `offset` can have changed how the path starts.
  bool may_need_guard(std::size_t offset) const noexcept {
    return offset < std::size_t{layout_.path_begin} + 2 ||
           (text_.data()[offset - 1] != '/' && text_.data()[offset] != '/');
  }
  void guard_path(Root root);

  const Reference& reference_;
  detail::SmallString& text_;
  Layout& layout_;
};

}  // namespace urigram::editing

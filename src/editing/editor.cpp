#include "editing/editor.hpp"

#include "operations/path_guard.hpp"

namespace urigram::editing {

Status Editor::replace(Piece piece, Span span, std::string_view text, Root root) {
  const bool opens_authority =
      (piece == Piece::host || piece == Piece::port) && !reference_.has_authority();
  Status room = make_room(span.size(), text.size() + (opens_authority ? 2 : 0));
  if (!room) return room;
  splice(piece, span, text);
  if (opens_authority) splice(Piece::userinfo, span, "//");
  if (piece <= Piece::path) guard_path(root);
  return room;
}

Status Editor::replace_authority(std::string_view text, Span host) {
  Status room = make_room(layout_.path_begin - layout_.scheme_end, text.size());
  if (room) splice_authority(text, host);
  return room;
}

void Editor::erase(Piece piece, Span span, Root root) {
  splice(piece, span, "");
  if (piece <= Piece::path) guard_path(root);
}

/// Does all that can fail or throw, so that an edit of several steps is never left half done.
Status Editor::make_room(std::size_t removed, std::size_t added) {
  constexpr std::size_t longest_guard = 2;
  const std::size_t size = text_.size() - removed + added + longest_guard;
  if (size > max_size) {
    return Error(ErrorCode::too_long, 0, Component::none, "the edit would make 4 GiB or more");
  }
  if (size > text_.capacity()) text_.reserve(size);
  return {};
}

void Editor::splice(Piece piece, Span span, std::string_view text) {
  text_.replace(span.begin, span.size(), text);
  // Wraps around when the text shrinks, and so subtracts.
  const auto shift = static_cast<std::uint32_t>(text.size() - span.size());
  switch (piece) {
    case Piece::scheme: layout_.scheme_end += shift; [[fallthrough]];
    case Piece::userinfo: layout_.host_begin += shift; [[fallthrough]];
    case Piece::host: layout_.host_end += shift; [[fallthrough]];
    case Piece::port: layout_.path_begin += shift; [[fallthrough]];
    case Piece::path: layout_.path_end += shift; [[fallthrough]];
    case Piece::query: layout_.query_end += shift; [[fallthrough]];
    case Piece::fragment: break;
  }
}

void Editor::splice_authority(std::string_view text, Span host) {
  splice(Piece::port, {layout_.scheme_end, layout_.path_begin}, text);
  layout_.host_begin = layout_.scheme_end + static_cast<std::uint32_t>(host.begin);
  layout_.host_end = layout_.scheme_end + static_cast<std::uint32_t>(host.end);
  guard_path(Root::as_written);
}

void Editor::guard_path(Root root) {
  const std::string_view path = reference_.path();
  std::string_view guard;
  if (reference_.has_authority()) {
    if (!path.empty() && !path.starts_with('/')) guard = "/";  // RFC 3986 section 3.3
  } else if (root == Root::none && path.starts_with('/')) {
    guard = "./";
  } else {
    guard = path_guard(path, reference_.has_scheme(), false);
  }
  if (!guard.empty()) splice(Piece::path, {layout_.path_begin, layout_.path_begin}, guard);
}

}  // namespace urigram::editing

#include "editing/editor.hpp"

#include "operations/path_guard.hpp"

namespace urigram::editing {

Status Editor::replace_authority(std::string_view text, Span host) {
  if (!make_room(layout_.path_begin - layout_.scheme_end, text.size())) return too_long();
  splice(Piece::port, {layout_.scheme_end, layout_.path_begin}, text);
  layout_.host_begin = layout_.scheme_end + static_cast<std::uint32_t>(host.begin);
  layout_.host_end = layout_.scheme_end + static_cast<std::uint32_t>(host.end);
  guard_path(Root::as_written);
  return {};
}

Status Editor::too_long() {
  return Error(ErrorCode::too_long, 0, Component::none, "the edit would make 4 GiB or more");
}

void Editor::erase_authority() {
  const std::string_view guard = path_guard(reference_.path(), reference_.has_scheme(), false);
  splice(Piece::path, {layout_.scheme_end, layout_.path_begin}, guard);
  layout_.host_begin = layout_.host_end = layout_.path_begin = layout_.scheme_end;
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

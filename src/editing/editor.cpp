#include "editing/editor.hpp"

#include <algorithm>

#include "operations/layout.hpp"

namespace urigram::editing {
namespace {

/// Such a path cannot follow an authority (RFC 3986 section 3.3).
bool is_rootless(std::string_view path) noexcept { return !path.empty() && !path.starts_with('/'); }

}  // namespace

Status Editor::replace_authority(std::string_view text, Span host) {
  if (!make_room(layout_.path_begin - layout_.scheme_end, text.size())) return result_too_long();
  splice(Component::port, {layout_.scheme_end, layout_.path_begin}, text);
  layout_.host_begin = layout_.scheme_end + static_cast<std::uint32_t>(host.begin);
  layout_.host_end = layout_.scheme_end + static_cast<std::uint32_t>(host.end);
  guard_path(Root::as_written);
  return {};
}

void Editor::erase_authority() {
  const std::string_view guard = path_guard(reference_.path(), reference_.has_scheme(), false);
  splice(Component::path, {layout_.scheme_end, layout_.path_begin}, guard);
  layout_.host_begin = layout_.host_end = layout_.path_begin = layout_.scheme_end;
}

/// What goes before `text` and what guards the path after it are all slashes, so the rest of the
/// reference moves only once.
Status Editor::open_authority(Component piece, std::string_view text) {
  const std::size_t opening = piece == Component::userinfo ? 0 : 2;
  const std::size_t guard = is_rootless(reference_.path()) ? 1 : 0;
  if (!make_room(0, opening + text.size())) return result_too_long();
  char* const gap = text_.open(layout_.scheme_end, 0, opening + text.size() + guard);
  std::fill_n(std::copy(text.begin(), text.end(), std::fill_n(gap, opening, '/')), guard, '/');
  move_end(layout_, Component::userinfo, opening);
  move_end(layout_, piece, text.size());
  move_end(layout_, Component::path, guard);
  return {};
}

void Editor::guard_path(Root root) {
  const std::string_view path = reference_.path();
  std::string_view guard;
  if (reference_.has_authority()) {
    if (is_rootless(path)) guard = "/";
  } else if (root == Root::none && path.starts_with('/')) {
    guard = "./";
  } else {
    guard = path_guard(path, reference_.has_scheme(), false);
  }
  if (!guard.empty()) splice(Component::path, {layout_.path_begin, layout_.path_begin}, guard);
}

}  // namespace urigram::editing

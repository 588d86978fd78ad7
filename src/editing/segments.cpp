#include <urigram/reference.hpp>

#include "editing/editor.hpp"
#include "editing/items.hpp"
#include "editing/patch.hpp"
#include "generated/characters.hpp"

namespace urigram {
namespace editing {
namespace {

constexpr Slot segment_slot{Component::path, Production::ipath, &chars::segment, "/"};

/// Editing the segments of a path never makes it absolute, but under an authority.
Root root_of(const Reference& reference) noexcept {
  return reference.has_absolute_path() ? Root::as_written : Root::none;
}

Status write_segment(Reference& reference, Span span, std::string_view before, Content segment,
                     std::string_view after) {
  // `%2E%2E` would climb as well, once normalized (RFC 3986 section 6.2.2).
  if (segment.kind() != Content::Kind::escaped &&
      (segment.text() == "." || segment.text() == "..")) {
    return Error(ErrorCode::invalid_edit, 0, Component::path,
                 "'" + std::string(segment.text()) +
                     "' is a step through the path and cannot be a name (RFC 3986 section 3.3)");
  }
  Patch patch(reference);
  patch.append(before);
  if (Status status = patch.append(segment, segment_slot); !status) return status;
  patch.append(after);
  return Editor(reference).replace(Component::path, span, patch.str(), root_of(reference));
}

/// Puts `segment` at the end of the path, after a slash if `needs_slash`.
Status write_last_segment(Reference& reference, bool needs_slash, Content segment) {
  const std::size_t end = reference.layout().path_end;
  needs_slash |= reference.has_authority() && reference.path().empty();
  return write_segment(reference, {end, end}, needs_slash ? "/" : "", segment, "");
}

}  // namespace
}  // namespace editing

Status Reference::append_segment(Content segment) {
  return editing::write_last_segment(*this, !path().empty() && !path().ends_with('/'), segment);
}

Status Reference::insert_segment(std::size_t index, Content segment) {
  using namespace editing;
  const Segments all = segments();
  auto at = all.begin();
  if (!advance(all, at, index)) return no_such_item(Component::path, index, all.size());
  if (at == all.end()) return write_last_segment(*this, !all.empty(), segment);
  const std::size_t begin = Editor(*this).span_of(*at).begin;
  return write_segment(*this, {begin, begin}, "", segment, "/");
}

Status Reference::replace_segment(std::size_t index, Content segment) {
  using namespace editing;
  const Segments all = segments();
  auto at = all.begin();
  advance(all, at, index);
  if (at == all.end()) return no_such_item(Component::path, index, all.size());
  return write_segment(*this, Editor(*this).span_of(*at), "", segment, "");
}

Status Reference::erase_segments(std::size_t index, std::size_t count) {
  using namespace editing;
  const Segments all = segments();
  auto first = all.begin();
  advance(all, first, index);
  if (first == all.end()) return no_such_item(Component::path, index, all.size());
  auto last = first;
  advance(all, last, count);
  Editor editor(*this);
  if (count != 0)
    editor.erase(Component::path, span_to_erase(editor, all, first, last), root_of(*this));
  return {};
}

}  // namespace urigram

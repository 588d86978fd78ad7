// RFC 3986 section 5.2. A target is always a prefix of the base followed by the reference, but for
// its path; so the two texts are spliced, and the offsets moved, with no parsing.

#include <urigram/resolve.hpp>

#include "operations/dotless_path.hpp"
#include "operations/draft.hpp"
#include "operations/failures.hpp"
#include "operations/spans.hpp"

namespace urigram {
namespace {

/// The offsets of the target up to its path.
Layout target_head(const View& base, const View& reference) noexcept {
  if (reference.has_scheme()) return reference.layout();
  if (!reference.has_authority()) return base.layout();
  const std::uint32_t shift = base.layout().scheme_end;
  const Layout& own = reference.layout();
  return {shift, own.host_begin + shift, own.host_end + shift, own.path_begin + shift};
}

/// For a reference that is empty up to its query. The base's path stays as it is, dots and all.
Status resolve_without_path(const View& base, const View& reference, Reference& out) {
  Layout layout = base.layout();
  const std::uint32_t inherited = reference.query() ? layout.path_end : layout.query_end;
  const std::size_t size = inherited + reference.str().size();
  if (size > max_size) return result_too_long();
  layout.query_end = inherited + reference.layout().query_end;
  Draft draft(out, size, {base.str(), reference.str()});
  draft.append(spans::before(base, inherited));
  draft.append(reference.str());
  draft.commit(layout);
  return {};
}

}  // namespace

Status resolve(const View& base, const View& reference, Reference& out) {
  if (!base.has_scheme()) return base_without_scheme();
  const Layout& own = reference.layout();
  if (own.path_end == 0) return resolve_without_path(base, reference, out);

  const bool is_merged = own.path_begin == 0 && reference.str().front() != '/';
  DotlessPath path(is_merged ? spans::directory(base) : "", reference.path(), Dots::literal);
  Layout layout = target_head(base, reference);
  const std::string_view inherited = spans::before(base, layout.path_begin - own.path_begin);
  const std::string_view guard = path.guard(layout.path_begin != layout.scheme_end);
  const std::string_view tail = spans::after(reference, own.path_end);
  const std::size_t size =
      inherited.size() + own.path_begin + guard.size() + path.size() + tail.size();
  if (size > max_size) return result_too_long();

  Draft draft(out, size, {base.str(), reference.str()});
  draft.append(inherited);
  draft.append(spans::before(reference, own.path_begin));
  draft.append(guard);
  for (std::string_view run; !(run = path.next()).empty();) draft.append(run);
  layout.path_end = draft.offset();
  layout.query_end = layout.path_end + (own.query_end - own.path_end);
  draft.append(tail);
  draft.commit(layout);
  return {};
}

Result<Reference> resolve(const View& base, const View& reference) {
  return draft_new([&](Reference& out) { return resolve(base, reference, out); });
}

}  // namespace urigram

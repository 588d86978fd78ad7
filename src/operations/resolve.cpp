// RFC 3986 section 5.2. A target is always a prefix of the base followed by the reference, but for
// its path; so the two texts are spliced, and the offsets moved, with no parsing.

#include <urigram/resolve.hpp>

#include "operations/dotless_path.hpp"
#include "operations/draft.hpp"
#include "operations/failures.hpp"
#include "operations/seam.hpp"
#include "operations/spans.hpp"
#include "operations/survey.hpp"

namespace urigram {

Seam scalar::find_seam(const View&, const View&) noexcept { return {}; }

namespace {

/// The offsets of the target up to its path.
Layout target_head(const View& base, const View& reference) noexcept {
  const Layout& own = reference.layout();
  if (own.path_begin == 0) return base.layout();
  if (reference.has_scheme()) return own;
  const std::uint32_t shift = base.layout().scheme_end;
  return {shift, own.host_begin + shift, own.host_end + shift, own.path_begin + shift};
}

Seam seam_of(const View& base, const View& reference) noexcept {
  if (reference.layout().path_end == 0) {
    // With no path to replace it, the base's stays as it is, dots and all.
    return {reference.query() ? base.layout().path_end : base.layout().query_end};
  }
  return reference.has_scheme() ? Seam{} : find_seam(base, reference);
}

Status join_at(Seam seam, const View& base, const View& reference, Reference& out) {
  const std::string_view front = spans::before(base, seam.inherited);
  const std::string_view back = spans::after(reference, seam.skipped);
  if (front.size() + back.size() > max_size) return result_too_long();
  const Layout& own = reference.layout();
  const std::uint32_t shift = seam.inherited - seam.skipped;
  Layout layout = target_head(base, reference);
  if (own.path_end != 0) layout.path_end = own.path_end + shift;
  layout.query_end = own.query_end + shift;
  assign_joined(out, front, back, layout);
  return {};
}

[[gnu::noinline]] Status join_without_dots(const View& base, const View& reference,
                                           Reference& out) {
  const Layout& own = reference.layout();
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

Status resolve_into(const View& base, const View& reference, Reference& out) {
  if (!base.has_scheme()) return base_without_scheme();
  if (reference.has_scheme() && !may_have_dot_segments(reference.path())) {
    out = reference;
    return {};
  }
  const Seam seam = seam_of(base, reference);
  return seam.inherited != 0 ? join_at(seam, base, reference, out)
                             : join_without_dots(base, reference, out);
}

}  // namespace

[[gnu::flatten]] Status resolve(const ViewArgument& base, const ViewArgument& reference,
                                Reference& out) {
  return resolve_into(base, reference, out);
}

[[gnu::flatten]] Result<Reference> resolve(const ViewArgument& base,
                                           const ViewArgument& reference) {
  return draft_new([&](Reference& out) { return resolve_into(base, reference, out); });
}

}  // namespace urigram

// RFC 3986 section 5.2. Apart from dot segments, a target is a prefix of the base followed by the
// reference. So the two texts are joined and the offsets moved, and nothing is parsed.

#include <urigram/resolve.hpp>

#include "operations/dotless_path.hpp"
#include "operations/layout.hpp"
#include "operations/quick_check.hpp"
#include "operations/result_writer.hpp"

namespace urigram {

namespace {

/// The offsets of the target up to its path.
Layout target_head(const View& base, const View& reference) noexcept {
  const Layout& own = reference.layout();
  if (own.path_begin == 0) return base.layout();
  if (reference.has_scheme()) return own;
  const std::uint32_t shift = base.layout().scheme_end;
  return {shift, own.host_begin + shift, own.host_end + shift, own.path_begin + shift};
}

SplicePoint splice_point_of(const View& base, const View& reference) noexcept {
  if (reference.layout().path_end == 0) {
    // With no path to replace it, the base's stays as it is, dots and all.
    return {reference.query() ? base.layout().path_end : base.layout().query_end};
  }
  return reference.has_scheme() ? SplicePoint{} : find_splice_point(base, reference);
}

Status join_at(SplicePoint point, const View& base, const View& reference, Reference& out) {
  const std::string_view front = spans::before(base, point.inherited);
  const std::string_view back = spans::after(reference, point.skipped);
  if (front.size() + back.size() > max_size) return result_too_long();
  const Layout& own = reference.layout();
  const std::uint32_t shift = point.inherited - point.skipped;
  Layout layout = target_head(base, reference);
  if (own.path_end != 0) layout.path_end = own.path_end + shift;
  layout.query_end = own.query_end + shift;
  assign_joined(out, front, back, layout);
  return {};
}

URIGRAM_NEVER_INLINE Status join_without_dots(const View& base, const View& reference,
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

  ResultWriter writer(out, size, {base.str(), reference.str()});
  writer.append(inherited);
  writer.append(spans::before(reference, own.path_begin));
  writer.append(guard);
  for (std::string_view run; !(run = path.next()).empty();) writer.append(run);
  layout.path_end = writer.offset();
  layout.query_end = layout.path_end + (own.query_end - own.path_end);
  writer.append(tail);
  writer.commit(layout);
  return {};
}

Status resolve_into(const View& base, const View& reference, Reference& out) {
  if (!base.has_scheme()) return base_without_scheme();
  if (reference.has_scheme() && !has_leading_dot(reference.path())) {
    out = reference;
    return {};
  }
  const SplicePoint point = splice_point_of(base, reference);
  return point.inherited != 0 ? join_at(point, base, reference, out)
                              : join_without_dots(base, reference, out);
}

}  // namespace

URIGRAM_INLINE_CALLS Status resolve(const ViewArgument& base, const ViewArgument& reference,
                                    Reference& out) {
  return resolve_into(base, reference, out);
}

URIGRAM_INLINE_CALLS Result<Reference> resolve(const ViewArgument& base,
                                               const ViewArgument& reference) {
  return fill_new([&](Reference& out) { return resolve_into(base, reference, out); });
}

}  // namespace urigram

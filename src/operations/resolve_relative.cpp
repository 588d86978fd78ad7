// Resolving against a base that has no scheme. RFC 3986 section 5.2 does not define it, so the
// result is the reference that has the effect of both, one after the other.

#include <algorithm>
#include <string>
#include <urigram/resolve.hpp>

#include "operations/layout.hpp"
#include "operations/result_writer.hpp"
#include "syntax/unchecked.hpp"

namespace urigram {
namespace {

/// Where relative paths lead: some steps up, and then down through folders.
class RelativePlace {
 public:
  /// Moves to the folder that `path` ends in, and returns the name that is left.
  std::string_view follow(std::string_view path) {
    while (!path.empty()) {
      const std::string_view segment = path.substr(0, path.find('/'));
      if (segment == "..") {
        step_up();
      } else if (segment != ".") {
        if (segment.size() == path.size()) break;
        text_.append(segment) += '/';
      }
      path.remove_prefix(std::min(segment.size() + 1, path.size()));
    }
    return path;
  }

  std::string path_to(std::string_view name) && {
    text_ += name;
    // Without a dot, these would be read as the base itself, the root, or a scheme.
    if (text_.empty() || text_.starts_with('/') || !path_guard(text_, false, false).empty()) {
      text_.insert(0, "./");
    }
    return std::move(text_);
  }

 private:
  void step_up() {
    if (text_.size() == steps_up_end_) {
      steps_up_end_ = text_.append("../").size();
    } else {
      text_.pop_back();
      text_.erase(text_.rfind('/') + 1);
    }
  }

  std::string text_;
  std::size_t steps_up_end_ = 0;
};

/// `front`, which has the layout `head` up to its query, and then the end of `reference`.
Status join_with_tail(std::string_view front, Layout head, const View& reference, Reference& out) {
  const Layout& own = reference.layout();
  const std::string_view tail = spans::after(reference, own.path_end);
  if (front.size() + tail.size() > max_size) return result_too_long();
  head.query_end = static_cast<std::uint32_t>(front.size()) + (own.query_end - own.path_end);
  assign_joined(out, front, tail, head);
  return {};
}

/// Once either starts at a root, nothing is left to climb, and any scheme gives the same result.
Status resolve_from_root(const View& base, const View& reference, Reference& out) {
  constexpr std::uint32_t lent = 2;
  const View lender = detail::Unchecked::view("x:", {lent, lent, lent, lent, lent, lent});
  Reference target;
  Status status = resolve(lender, base, target);
  if (status) status = resolve(target, reference, target);
  if (!status) return status;
  Layout layout = target.layout();
  move_end(layout, Component::scheme, -std::size_t{lent});
  out = detail::Unchecked::view(target.str().substr(lent), layout);
  return {};
}

bool starts_at_root(const View& reference) noexcept {
  return reference.has_authority() || reference.has_absolute_path();
}

}  // namespace

Status resolve_relative(const ViewArgument& base, const ViewArgument& reference, Reference& out) {
  if (base.has_scheme()) return resolve(base, reference, out);
  if (reference.has_scheme()) return resolve(reference, reference, out);
  if (reference.layout().path_end == 0) {
    const Layout& layout = base.layout();
    const std::size_t inherited = reference.query() ? layout.path_end : layout.query_end;
    return join_with_tail(spans::before(base, inherited), layout, reference, out);
  }
  if (starts_at_root(base) || starts_at_root(reference)) {
    return resolve_from_root(base, reference, out);
  }
  RelativePlace place;
  place.follow(base.path());
  const std::string_view name = place.follow(reference.path());
  const std::string path = std::move(place).path_to(name);
  return join_with_tail(path, {.path_end = static_cast<std::uint32_t>(path.size())}, reference,
                        out);
}

Result<Reference> resolve_relative(const ViewArgument& base, const ViewArgument& reference) {
  return fill_new([&](Reference& out) { return resolve_relative(base, reference, out); });
}

}  // namespace urigram

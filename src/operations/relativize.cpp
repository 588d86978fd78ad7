// A relative reference is a suffix of its target, after a prefix such as "../../". The candidates
// ("//host/a", "/a", "../a", "?q") are compared by length, and only the shortest is written.

#include <algorithm>
#include <cstring>
#include <optional>
#include <urigram/resolve.hpp>

#include "operations/dotless_path.hpp"
#include "operations/layout.hpp"
#include "operations/quick_check.hpp"
#include "operations/result_writer.hpp"

namespace urigram {
namespace {

constexpr std::string_view parent_step = "../";

/// A reference: `parents` times "../", then `lead`, then the target from `start` on.
struct Route {
  std::size_t start = 0;
  std::string_view lead{};
  std::size_t parents = 0;

  std::size_t lead_size() const noexcept { return parents * parent_step.size() + lead.size(); }
  bool is_no_longer_than(const Route& other) const noexcept {
    return lead_size() + other.start <= other.lead_size() + start;
  }
};

std::size_t common_prefix_size(std::string_view a, std::string_view b) noexcept {
  constexpr std::size_t word = 8;
  const std::size_t most = std::min(a.size(), b.size());
  std::size_t size = 0;
  while (size + word <= most && std::memcmp(&a[size], &b[size], word) == 0) size += word;
  while (size < most && a[size] == b[size]) ++size;
  return size;
}

/// How much of the base's directory a path shares.
struct Fork {
  /// The size of the directories that both start with.
  std::size_t shared = 0;
  /// How many of the base's directories follow those.
  std::size_t parents = 0;

  /// Takes in the next whole segments of the base's directory.
  void follow(std::string_view run, std::string_view path) noexcept {
    if (parents == 0) {
      const std::size_t alike = common_prefix_size(run, path.substr(shared));
      const std::size_t size = run.substr(0, alike).rfind('/') + 1;
      shared += size;
      run.remove_prefix(size);
    }
    for (const char c : run) parents += c == '/' ? 1 : 0;
  }
};

Fork find_fork(const View& base, std::string_view path) noexcept {
  const std::string_view directory = spans::directory(base);
  Fork fork;
  if (has_leading_dot(directory)) {
    DotlessPath dotless(directory, "", Dots::literal);
    for (std::string_view run; !(run = dotless.next()).empty();) fork.follow(run, path);
  } else {
    fork.follow(directory, path);
  }
  return fork;
}

/// The candidate with a relative path, if there is one. `path` is that of the target, without a
/// guard.
std::optional<Route> relative_route(const View& base, std::string_view path,
                                    std::size_t path_end) noexcept {
  const Fork fork = find_fork(base, path);
  // No ".." can replace a first segment, and no relative path can add a root.
  if (fork.shared == 0 && (fork.parents != 0 || path.starts_with('/'))) return std::nullopt;
  const std::string_view rest = path.substr(fork.shared);
  const std::size_t start = path_end - rest.size();
  if (fork.parents != 0) {
    return rest.empty() ? Route{start, "..", fork.parents - 1} : Route{start, "", fork.parents};
  }
  if (rest.empty()) return Route{start, "."};
  return Route{start, rest.starts_with('/') ? "./" : path_guard(rest, false, false)};
}

/// `target` has no dot segments, except for one that `path_guard` put there.
Route shortest_route(const View& base, const View& target) noexcept {
  const Layout& layout = target.layout();
  if (base.scheme() != target.scheme()) return {};
  Route best{target.has_authority() ? layout.scheme_end : 0};
  if (base.authority() != target.authority()) return best;
  if (base.path() == target.path()) {
    if (base.query() == target.query()) return {layout.query_end};
    if (target.query()) return {layout.path_end};
  }
  std::string_view path = target.path();
  if (path.starts_with("/./")) path.remove_prefix(2);
  const Route absolute{layout.path_end - path.size(), path_guard(path, false, false)};
  if (path.starts_with('/') && absolute.is_no_longer_than(best)) best = absolute;
  const std::optional<Route> relative = relative_route(base, path, layout.path_end);
  return relative && relative->is_no_longer_than(best) ? *relative : best;
}

/// Writes `target` into an empty writer. A path that needs a guard has lost a dot segment, so the
/// target does not grow.
View without_dot_segments(const View& target, ResultWriter& writer) noexcept {
  Layout layout = target.layout();
  DotlessPath path("", target.path(), Dots::literal);
  writer.append(spans::before(target, layout.path_begin));
  writer.append(path.guard(target.has_authority()));
  for (std::string_view run; !(run = path.next()).empty();) writer.append(run);
  move_end(layout, Component::path, writer.size() - layout.path_end);
  writer.append(spans::after(target, target.layout().path_end));
  return detail::Unchecked::view(writer.str(), layout);
}

/// Writes the route over what `writer` holds, which `target` may be a view of.
void write_route(const Route& route, const View& target, ResultWriter& writer) {
  const std::string_view kept = spans::after(target, route.start);
  Layout layout = target.layout();
  const auto moved = [&](std::uint32_t offset) {
    return static_cast<std::uint32_t>(route.lead_size() + offset - route.start);
  };
  const bool keeps_head = route.start < layout.path_begin;
  for (std::uint32_t* offset :
       {&layout.scheme_end, &layout.host_begin, &layout.host_end, &layout.path_begin}) {
    *offset = keeps_head ? moved(*offset) : 0;
  }
  layout.path_end = route.start > layout.path_end ? 0 : moved(layout.path_end);
  layout.query_end = moved(layout.query_end);

  writer.set_end(writer.begin());
  for (std::size_t i = 0; i < route.parents; ++i) writer.append(parent_step);
  writer.append(route.lead);
  std::memmove(writer.end(), kept.data(), kept.size());
  writer.set_end(writer.end() + kept.size());
  writer.commit(layout);
}

}  // namespace

Status relativize(const ViewArgument& base, const ViewArgument& target, Reference& out) {
  if (!base.has_scheme()) return base_without_scheme();
  if (!target.has_scheme()) {
    return Error(ErrorCode::missing_component, 0, Component::scheme,
                 "the target has no scheme, so no reference resolves to it (RFC 3986 section 5.2)");
  }
  ResultWriter writer(out, target.str().size(), {base.str(), target.str()});
  const View goal =
      has_leading_dot(target.path()) ? without_dot_segments(target, writer) : View(target);
  write_route(shortest_route(base, goal), goal, writer);
  return {};
}

Result<Reference> relativize(const ViewArgument& base, const ViewArgument& target) {
  return fill_new([&](Reference& out) { return relativize(base, target, out); });
}

}  // namespace urigram

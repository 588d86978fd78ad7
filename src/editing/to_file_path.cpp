#include <algorithm>
#include <string>
#include <urigram/file_path.hpp>

#include "editing/file_paths.hpp"
#include "syntax/percent.hpp"

namespace urigram {
namespace {

using editing::file_path_error;

std::size_t offset_in(const View& uri, std::string_view part) noexcept {
  return static_cast<std::size_t>(part.data() - uri.str().data());
}

Status check_components(const View& uri) {
  if (!ascii::equal_ignoring_case(uri.scheme().value_or(""), "file")) {
    return file_path_error(0, "only a file: URI names a file path", Component::scheme);
  }
  const Component extra = uri.userinfo() ? Component::userinfo
                          : uri.port()   ? Component::port
                          : uri.query()  ? Component::query
                                         : Component::none;
  if (extra == Component::none) return {};
  return file_path_error(
      offset_in(uri, *uri.get(extra)),
      "a file path has no place for a " + std::string(name_of(extra)) + " (RFC 8089 section 2)",
      extra);
}

/// An escape is data. Decoded, these would be syntax, and could lead to a file that a check of the
/// URI had ruled out.
Status check_escapes(const View& uri, PathStyle style) {
  const std::string_view text = uri.str().substr(0, uri.layout().path_end);
  for (std::size_t at = text.find('%'); at != std::string_view::npos;
       at = text.find('%', at + percent::escape_size)) {
    const char byte = percent::byte_of(&text[at]);
    if (byte == '\0' || byte == '/' || (byte == '\\' && style == PathStyle::windows)) {
      return file_path_error(at,
                             std::string(text.substr(at, percent::escape_size)) +
                                 " is an escaped " + (byte == '\0' ? "NUL" : "separator") +
                                 ", which no file name can hold",
                             at < uri.layout().path_begin ? Component::host : Component::path);
    }
  }
  for (const Decoded segment : uri.decoded_segments()) {
    if ((segment == "." || segment == "..") && segment != segment.raw()) {
      return file_path_error(
          offset_in(uri, segment.raw()),
          std::string(segment.raw()) + " is an escaped dot segment: normalize the URI first");
    }
  }
  return {};
}

/// `path` is `//host/share...`, with any number of slashes first (RFC 8089 appendix E.3.2).
Result<std::string> unc_path(const View& uri, std::string_view path) {
  path.remove_prefix(std::min(path.find_first_not_of('/'), path.size()));
  const std::string_view host = path.substr(0, path.find('/'));
  if (const char* fault = editing::unc_fault(host, path.substr(host.size()))) {
    return file_path_error(uri.layout().host_begin, fault);
  }
  return "//" + std::string(path);
}

/// Its separators are still slashes.
Result<std::string> windows_path(const View& uri, const std::string& remote_host,
                                 std::string path) {
  if (!remote_host.empty()) return unc_path(uri, remote_host + path);
  if (path.starts_with("//")) return unc_path(uri, path);
  if (path.starts_with('/')) path.erase(0, 1);
  if (path.size() == 2) path += '/';
  if (editing::starts_with_drive(path)) return path;
  return file_path_error(uri.layout().path_begin,
                         "a Windows path needs a drive or a host (RFC 8089 appendix E)");
}

}  // namespace

Result<std::string> to_file_path(const View& uri, PathStyle style) {
  if (const Status status = check_components(uri); !status) return status.error();
  const bool has_escapes = uri.str().find('%') != std::string_view::npos;
  if (has_escapes) {
    if (const Status status = check_escapes(uri, style); !status) return status.error();
  }
  const auto decoded = [&](Component component) {
    return has_escapes ? uri.decoded(component)->str() : std::string(*uri.get(component));
  };
  std::string remote_host = uri.host().value_or("").empty() ? "" : decoded(Component::host);
  if (editing::is_localhost(remote_host)) remote_host.clear();
  std::string path = decoded(Component::path);

  if (style == PathStyle::windows) {
    Result<std::string> result = windows_path(uri, remote_host, std::move(path));
    if (result) std::replace(result->begin(), result->end(), '/', '\\');
    return result;
  }
  if (!remote_host.empty()) {
    return file_path_error(uri.layout().host_begin,
                           "a POSIX path cannot name a file on another host (RFC 8089 section 3)",
                           Component::host);
  }
  if (path.starts_with('/')) return path;
  return file_path_error(uri.layout().path_begin,
                         "the path of a file URI must start with '/' (RFC 8089 section 2)");
}

}  // namespace urigram

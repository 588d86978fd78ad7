#include <algorithm>
#include <string>
#include <urigram/file_path.hpp>

#include "editing/file_paths.hpp"
#include "text/percent.hpp"

namespace urigram {
namespace {

using editing::file_path_error;

std::size_t offset_in(const View& uri, std::string_view part) noexcept {
  return static_cast<std::size_t>(part.data() - uri.str().data());
}

[[gnu::cold]] Error no_place_for(const View& uri, Component extra) {
  return file_path_error(
      offset_in(uri, *uri.get(extra)),
      "a file path has no place for a " + std::string(name_of(extra)) + " (RFC 8089 section 2)",
      extra);
}

/// The bytes that `check_escapes` has no reason to look at.
constexpr CharSet plain_data = ~CharSet({"\0/\\.%", 5});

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

void decode_only(const CharSet& bytes, std::string& text) {
  const char* const end = percent::write_normalized(text.data(), text, bytes);
  text.erase(static_cast<std::size_t>(end - text.data()));
}

/// Decodes a copy of a part of `uri`.
Status decode(std::string& text, const View& uri, PathStyle style) {
  static constexpr CharSet everything = ~CharSet();
  decode_only(plain_data, text);
  if (text.find('%') == std::string::npos) return {};
  decode_only(everything, text);
  return check_escapes(uri, style);
}

/// Makes `path`, which is `//host/share...` with any number of slashes first, start with two
/// (RFC 8089 appendix E.3.2).
Status make_unc(std::string& path, const View& uri) {
  path.replace(0, path.find_first_not_of('/'), "//");
  const std::string_view rest = std::string_view(path).substr(2);
  const std::string_view host = rest.substr(0, rest.find('/'));
  const char* fault = editing::unc_fault(host, rest.substr(host.size()));
  return fault == nullptr ? Status() : file_path_error(uri.layout().host_begin, fault);
}

Status make_drive_path(std::string& path, const View& uri) {
  if (path.starts_with('/')) path.erase(0, 1);
  if (path.size() == 2) path += '/';
  if (editing::starts_with_drive(path)) return {};
  return file_path_error(uri.layout().path_begin,
                         "a Windows path needs a drive or a host (RFC 8089 appendix E)");
}

/// `path` starts as that of `uri`.
Status make_file_path(std::string& path, const View& uri, PathStyle style) {
  if (!ascii::equal_ignoring_case(uri.scheme().value_or(""), "file")) {
    return file_path_error(0, "only a file: URI names a file path", Component::scheme);
  }
  if (uri.userinfo()) return no_place_for(uri, Component::userinfo);
  if (uri.port()) return no_place_for(uri, Component::port);
  if (uri.query()) return no_place_for(uri, Component::query);
  if (path.find('%') != std::string::npos) {
    if (Status status = decode(path, uri, style); !status) return status;
  }
  std::string host;
  if (!uri.host().value_or("").empty()) {
    host = *uri.host();
    if (Status status = decode(host, uri, style); !status) return status;
  }
  const bool is_remote = !host.empty() && !editing::is_localhost(host);

  if (style == PathStyle::windows) {
    if (is_remote) path.insert(0, host);
    Status status =
        is_remote || path.starts_with("//") ? make_unc(path, uri) : make_drive_path(path, uri);
    editing::replace_separators(path, '/', '\\');
    return status;
  }
  if (is_remote) {
    return file_path_error(uri.layout().host_begin,
                           "a POSIX path cannot name a file on another host (RFC 8089 section 3)",
                           Component::host);
  }
  if (path.starts_with('/')) return {};
  return file_path_error(uri.layout().path_begin,
                         "the path of a file URI must start with '/' (RFC 8089 section 2)");
}

}  // namespace

Result<std::string> to_file_path(const ViewArgument& uri, PathStyle style) {
  Result<std::string> path = std::string(uri.path());
  if (const Status status = make_file_path(*path, uri, style); !status) path = status.error();
  return path;
}

}  // namespace urigram

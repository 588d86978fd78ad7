// File paths and `file:` URIs (RFC 8089). A path must be the very file that its URI names, so
// whatever the operating system would read in another way is refused.

#include <algorithm>
#include <string>
#include <urigram/file_path.hpp>
#include <urigram/generic_conversion.hpp>
#include <urigram/percent.hpp>
#include <utility>

#include "editing/windows_names.hpp"
#include "generated/characters.hpp"
#include "operations/dotless_path.hpp"
#include "operations/quick_check.hpp"
#include "operations/result_writer.hpp"
#include "simd/search.hpp"
#include "syntax/unchecked.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"
#include "text/text_buffer.hpp"

namespace urigram {
namespace {

URIGRAM_COLD Error file_path_error(std::size_t offset, std::string_view message,
                                   Component component = Component::path) {
  return {ErrorCode::invalid_file_path, offset, component, std::string(message)};
}

constexpr std::string_view incomplete_unc =
    "a UNC path needs a host and a share (RFC 8089 appendix E.3)";
constexpr std::string_view win32_namespace =
    "a Win32 namespace has no file URI (RFC 8089 appendix C)";

constexpr bool is_localhost(std::string_view host) noexcept {
  return ascii::equal_ignoring_case(host, "localhost");
}

constexpr bool is_drive(std::string_view name) noexcept {
  return name.size() == 2 && chars::alpha.contains(name[0]) && name[1] == ':';
}

// From a path to a URI.

/// `file://` and `path`, which is escaped and starts with a slash.
Result<Reference> file_uri_of(std::string_view path) {
  constexpr std::string_view prefix = "file://";
  constexpr auto scheme_end = static_cast<std::uint32_t>(prefix.find('/'));
  constexpr std::uint32_t path_begin = prefix.size();
  return fill_new([path, prefix](Reference& uri) -> Status {
    if (path.size() > max_size - prefix.size()) return result_too_long();
    const auto end = static_cast<std::uint32_t>(prefix.size() + path.size());
    assign_joined(uri, prefix, path, {scheme_end, path_begin, path_begin, path_begin, end, end});
    return {};
  });
}

Result<Reference> local_file_uri(std::string_view path) {
  TextBuffer escaped;
  escaped.write_encoded(path, chars::path);
  return file_uri_of(escaped.view());
}

/// A file system takes `a//..` for `a/..`, and stops `..` at a drive or share. A URI does neither,
/// so this drops the empty segments and surplus `..` after the first `root_size` bytes.
Result<Reference> file_uri_under_root(std::string_view path, std::size_t root_size) {
  if (!has_leading_dot(path) || path.find("/..") == std::string_view::npos) {
    return local_file_uri(path);
  }
  std::string kept(path.substr(0, root_size));
  std::size_t depth = 0;
  for (std::string_view rest = path.substr(root_size); !rest.empty();) {
    const std::string_view step = rest.substr(0, rest.find('/', 1));
    rest.remove_prefix(step.size());
    if (step == "/" || (step == "/.." && depth == 0)) {
      if (rest.empty()) kept += '/';
      continue;
    }
    kept += step;
    if (step != "/.") depth = step == "/.." ? depth - 1 : depth + 1;
  }
  return local_file_uri(kept);
}

/// `\\host\share\a`, with slashes (RFC 8089 appendix E.3.1). The host is at `offset` in the input.
Result<Reference> unc_file_uri(std::string_view path, std::size_t offset) {
  const std::size_t host_end = std::min(path.find('/', 2), path.size());
  const std::size_t share_end = std::min(path.find('/', host_end + 1), path.size());
  const std::string_view host = path.substr(2, host_end - 2);
  if (host == "." || host == "?") return file_path_error(offset, win32_namespace);
  if (host.empty() || share_end <= host_end + 1) return file_path_error(offset, incomplete_unc);
  // As an authority, `localhost` would make the share a folder (appendix E.3.2).
  if (is_localhost(host)) return file_uri_under_root(path, share_end);
  Result<Reference> uri = file_uri_under_root(path.substr(host_end), share_end - host_end);
  if (uri && !(uri->set_host(host) && to_generic_uri(*uri, *uri)))
    return file_path_error(offset, "the UNC path has an invalid host");
  return uri;
}

URIGRAM_NEVER_INLINE Result<Reference> windows_file_uri(std::string_view given) {
  // One more slash goes first, as a drive needs in a URI.
  TextBuffer buffer;
  buffer.write("/", given);
  for (char& c : buffer.bytes()) c = c == '\\' ? '/' : c;
  std::string_view path = buffer.view();
  // Windows itself returns the long forms `\\?\D:\a` and `\\?\UNC\host\share`.
  constexpr std::string_view long_unc = "///?/UNC/";
  if (ascii::equal_ignoring_case(path.substr(0, long_unc.size()), long_unc)) {
    return unc_file_uri("//" + std::string(path.substr(long_unc.size())), long_unc.size() - 1);
  }
  if (path.starts_with("///?/")) path.remove_prefix(4);
  // Without its slash, `C:a` is relative to the drive's current folder (appendix E.2).
  if (is_drive(path.substr(1, 2)) && path.substr(3).starts_with('/')) {
    return file_uri_under_root(path, 3);
  }
  if (given.starts_with(R"(\\)")) return unc_file_uri(buffer.view().substr(1), 2);
  return file_path_error(
      0, R"(a file URI needs an absolute path: /a, C:\a or \\host\share (RFC 8089 section 2))");
}

URIGRAM_NEVER_INLINE Result<Reference> checked_file_uri(std::string_view path) {
  if (const std::size_t nul = path.find('\0'); nul != std::string_view::npos) {
    return file_path_error(nul, "a file path cannot hold a NUL");
  }
  if (!path.starts_with('/')) return windows_file_uri(path);
  return file_uri_under_root(path, std::min(path.find_first_not_of('/'), path.size()) - 1);
}

// From a URI to a path.

std::size_t offset_in(const View& uri, std::string_view text) noexcept {
  return static_cast<std::size_t>(text.data() - uri.str().data());
}

URIGRAM_COLD Error no_place_for(const View& uri, Component extra) {
  return file_path_error(
      offset_in(uri, *uri.get(extra)),
      "a file path has no place for a " + std::string(name_of(extra)) + " (RFC 8089 section 2)",
      extra);
}

/// An escape is data. Decoded, these would be syntax, and could lead to a file that a check of the
/// URI had ruled out.
URIGRAM_NEVER_INLINE Status check_escapes(const View& uri, PathStyle style) {
  static constexpr PairFilter syntax_digits([](auto add) {
    for (const char syntax : {'\0', '/', '\\', '.'}) {
      const auto byte = static_cast<unsigned char>(syntax);
      add(ascii::hex_digit(byte >> 4U), ascii::hex_digit(byte));
      add(ascii::hex_digit(byte >> 4U), ascii::to_lower(ascii::hex_digit(byte)));
    }
  });
  const std::string_view text = uri.str().substr(0, uri.layout().path_end);
  bool has_escaped_dot = false;
  const std::size_t digits = find_pair(text, syntax_digits, [&](std::size_t at) {
    if (at == 0 || text[at - 1] != '%') return false;
    const char byte = percent::byte_of(&text[at - 1]);
    has_escaped_dot |= byte == '.';
    return byte == '\0' || byte == '/' || (byte == '\\' && style == PathStyle::windows);
  });
  if (digits != text.size()) {
    const std::string escape(text.substr(digits - 1, percent::escape_size));
    return file_path_error(digits - 1,
                           escape + " is an escaped " + (escape == "%00" ? "NUL" : "separator") +
                               ", which no file name can hold",
                           digits < uri.layout().path_begin ? Component::host : Component::path);
  }
  if (!has_escaped_dot) return {};
  for (const std::string_view segment : uri.segments()) {
    if (is_dot_segment(segment) && !is_dot_segment(segment, Dots::literal)) {
      return file_path_error(
          offset_in(uri, segment),
          std::string(segment) + " is an escaped dot segment: normalize the URI first");
    }
  }
  return {};
}

/// Builds a Windows path from the segments of a URI whose escapes are checked.
class WindowsPath {
 public:
  explicit WindowsPath(const View& uri) noexcept
      : uri_(uri), segments_(uri.decoded_segments()), next_(segments_.begin()) {}

  Result<std::string> under(std::string_view host) && {
    if (const Status status = write_root(host); !status) return status.error();
    const std::size_t root_size = path_.size();
    while (next_ != segments_.end()) {
      if (*next_ != "." && *next_ != "..") {
        if (const Status status = write_name(); !status) return status.error();
        continue;
      }
      if (*next_ == "..") {
        // Windows stays at the root, but by RFC 3986 the URI names another drive or share.
        if (path_.size() == root_size) return error_here("'..' would leave the drive or share");
        path_.erase(path_.rfind('\\'));
      }
      if (++next_ == segments_.end()) path_ += '\\';
    }
    if (is_drive(path_)) path_ += '\\';
    return std::move(path_);
  }

 private:
  Status write_root(std::string_view host) {
    if (!host.empty() && !is_localhost(host)) return write_share(host);
    if (!uri_.path().starts_with("//")) return write_drive();
    if (!host.empty()) return error_here("a URI with the host localhost cannot name a share");
    // `file:////host/share`, with any number of slashes (RFC 8089 appendix E.3.2).
    while (next_ != segments_.end() && (*next_).empty()) ++next_;
    return next_ != segments_.end() ? write_share((*next_++).str()) : error_here(incomplete_unc);
  }

  Status write_drive() {
    skip_single_dots();
    if (next_ != segments_.end()) path_ = (*next_++).str();
    if (is_drive(path_)) return {};
    return file_path_error(uri_.layout().path_begin, "a Windows path needs a drive or a host");
  }

  Status write_share(std::string_view host) {
    skip_single_dots();
    std::string_view fault = uri_.ipv6_address() ? "" : windows_character_fault(host);
    if (next_ == segments_.end() || (*next_).empty()) fault = incomplete_unc;
    if (host == "?" || host.find_first_not_of(". ") == std::string_view::npos)
      fault = win32_namespace;
    if (!fault.empty()) return file_path_error(uri_.layout().host_begin, fault);
    path_.append(R"(\\)").append(host);
    return *next_ == ".." ? error_here(incomplete_unc) : write_name();
  }

  Status write_name() {
    path_ += '\\';
    const std::size_t begin = path_.size();
    (*next_).append_to(path_);
    const std::string_view fault = windows_name_fault(std::string_view(path_).substr(begin));
    if (!fault.empty()) return error_here(fault);
    ++next_;
    return {};
  }

  void skip_single_dots() noexcept {
    while (next_ != segments_.end() && *next_ == ".") ++next_;
  }

  Error error_here(std::string_view message) const {
    return file_path_error(
        next_ != segments_.end() ? offset_in(uri_, next_.raw()) : uri_.layout().path_end, message);
  }

  const View& uri_;
  DecodedSegments segments_;
  DecodedSegments::iterator next_;
  std::string path_;
};

URIGRAM_NEVER_INLINE Result<std::string> checked_file_path(const View& uri, PathStyle style) {
  if (!ascii::equal_ignoring_case(uri.scheme().value_or(""), "file")) {
    return file_path_error(0, "only a file: URI names a file path", Component::scheme);
  }
  if (uri.userinfo()) return no_place_for(uri, Component::userinfo);
  if (uri.port()) return no_place_for(uri, Component::port);
  if (uri.query()) return no_place_for(uri, Component::query);
  if (const Status status = check_escapes(uri, style); !status) return status.error();
  std::string host;
  percent::append_decoded(host, uri.host().value_or(""));
  if (style == PathStyle::windows) return WindowsPath(uri).under(host);
  if (!host.empty() && !is_localhost(host)) {
    return file_path_error(uri.layout().host_begin,
                           "a POSIX path cannot name a file on another host", Component::host);
  }
  if (!uri.has_absolute_path()) {
    return file_path_error(uri.layout().path_begin,
                           "the path of a file URI must start with '/' (RFC 8089 section 2)");
  }
  if (!has_leading_dot(uri.path())) return percent_decode(uri.path());
  std::string path;
  DotlessPath dotless("", uri.path(), Dots::literal);
  for (std::string_view run; !(run = dotless.next()).empty();) percent::append_decoded(path, run);
  return path;
}

constexpr char separator_of(PathStyle style) noexcept {
  return style == PathStyle::windows ? '\\' : '/';
}

/// Follows the path of `uri` from the folder `file`, which ends in a separator.
Status append_names(std::string& file, const View& uri, PathStyle style) {
  const char separator = separator_of(style);
  const std::size_t root_size = file.size();
  bool names_folder = true;
  for (const Decoded segment : uri.decoded_segments()) {
    const std::string_view written = segment.raw();
    names_folder = written == "." || written == "..";
    if (written == "..") {
      if (file.size() == root_size) {
        return file_path_error(offset_in(uri, written), "'..' would leave the root folder");
      }
      file.pop_back();
      file.erase(std::max(root_size, file.rfind(separator) + 1));
    } else if (!names_folder) {
      const std::size_t begin = file.size();
      segment.append_to(file);
      if (style == PathStyle::windows) {
        const std::string_view fault = windows_name_fault(std::string_view(file).substr(begin));
        if (!fault.empty()) return file_path_error(offset_in(uri, written), fault);
      }
      file += separator;
    }
  }
  if (!names_folder) file.pop_back();
  return {};
}

}  // namespace

URIGRAM_INLINE_CALLS Result<Reference> from_file_path(std::string_view path) {
  static constexpr CharSet escaped = ~chars::path;
  // Most paths are the same text in a URI, and need no closer look.
  const bool is_plain = path.starts_with('/') && !has_leading_dot_or(escaped, path);
  return is_plain ? file_uri_of(path) : checked_file_uri(path);
}

URIGRAM_INLINE_CALLS Result<std::string> to_file_path(const ViewArgument& uri, PathStyle style) {
  static constexpr CharSet percent_sign("%");
  const bool is_plain = style == PathStyle::posix && uri.str().starts_with("file:///") &&
                        !uri.query() && !has_leading_dot_or(percent_sign, uri.path());
  if (!is_plain) return checked_file_path(uri, style);
  return std::string(uri.path());
}

Result<std::string> path_under(std::string_view root, std::string_view path, PathStyle style) {
  if (root.empty() || root.find('\0') != std::string_view::npos) {
    return Error(ErrorCode::invalid_argument, 0, Component::none,
                 "the root must name a folder, such as \".\", and hold no NUL");
  }
  if (const Status valid = check(path, Production::ipath); !valid) return valid.error();
  const auto size = static_cast<std::uint32_t>(path.size());
  const View uri = detail::Unchecked::view(path, {.path_end = size, .query_end = size});
  if (path.find('%') != std::string_view::npos) {
    if (const Status status = check_escapes(uri, style); !status) return status.error();
  }

  const char separator = separator_of(style);
  std::string file;
  file.reserve(root.size() + path.size() + 2);
  file = root;
  if (root.back() != separator && root.back() != '/') file += separator;
  const std::size_t root_size = file.size();
  if (style == PathStyle::posix && !has_leading_dot(path)) {
    percent::append_decoded(file, path.substr(uri.has_absolute_path() ? 1 : 0));
  } else if (const Status status = append_names(file, uri, style); !status) {
    return status.error();
  }
  // Empty segments go last, as `..` counts them. After the root `\`, one would start a UNC path.
  const auto first = file.begin() + static_cast<std::ptrdiff_t>(root_size) - 1;
  const auto is_repeat = [=](char a, char b) { return b == separator && (a == b || a == '/'); };
  file.erase(std::unique(first, file.end(), is_repeat), file.end());
  return file;
}

}  // namespace urigram

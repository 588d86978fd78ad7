#include <algorithm>
#include <string>
#include <urigram/file_path.hpp>

#include "editing/file_paths.hpp"
#include "editing/patch.hpp"
#include "generated/characters.hpp"
#include "syntax/unchecked.hpp"

namespace urigram {
namespace {

using editing::file_path_error;

/// `file://` and `path`, which starts with a slash and has slashes for separators.
Result<Reference> local_file_uri(std::string_view path) {
  constexpr std::string_view prefix = "file://";
  constexpr std::uint32_t scheme_end = prefix.find('/');
  constexpr std::uint32_t path_begin = prefix.size();
  editing::Patch patch;
  patch.append(prefix);
  patch.append_plain(path, chars::path);
  if (patch.size() > max_size) {
    return Error(ErrorCode::too_long, 0, Component::path, "the URI would have 4 GiB or more");
  }
  const auto end = static_cast<std::uint32_t>(patch.size());
  return Reference(detail::Unchecked::view(
      patch.str(), {scheme_end, path_begin, path_begin, path_begin, end, end}));
}

/// RFC 8089 appendix E.3.1. `path` is `//host/share...`.
Result<Reference> unc_file_uri(std::string_view path) {
  const std::size_t host_end = std::min(path.find('/', 2), path.size());
  const std::string_view host = path.substr(2, host_end - 2);
  if (const char* fault = editing::unc_fault(host, path.substr(host_end))) {
    return file_path_error(2, fault);
  }
  // As an authority, `localhost` would make the share a folder (appendix E.3.2).
  if (editing::is_localhost(host)) return local_file_uri(path);
  Result<Reference> uri = local_file_uri(path.substr(host_end));
  if (uri && !uri->set_host(host)) return file_path_error(2, "the UNC path has an invalid host");
  return uri;
}

}  // namespace

Result<Reference> from_file_path(std::string_view path) {
  if (const std::size_t nul = path.find('\0'); nul != std::string_view::npos) {
    return file_path_error(nul, "a file path cannot hold a NUL");
  }
  if (path.starts_with('/')) return local_file_uri(path);

  std::string slashed = "/" + std::string(path);
  std::replace(slashed.begin(), slashed.end(), '\\', '/');
  const std::string_view windows_path = std::string_view(slashed).substr(1);
  if (path.starts_with("\\\\")) return unc_file_uri(windows_path);
  if (editing::starts_with_drive(windows_path)) return local_file_uri(slashed);
  return file_path_error(
      0, R"(a file URI needs an absolute path: /a, C:\a or \\host\share (RFC 8089 section 2))");
}

}  // namespace urigram

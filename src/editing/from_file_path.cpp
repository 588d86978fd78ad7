#include <algorithm>
#include <string>
#include <urigram/file_path.hpp>

#include "editing/file_paths.hpp"
#include "editing/patch.hpp"
#include "generated/characters.hpp"
#include "operations/draft.hpp"
#include "operations/failures.hpp"
#include "syntax/unchecked.hpp"

namespace urigram {
namespace {

using editing::file_path_error;

constexpr CharSet drive_path_chars = chars::path | CharSet("\\");

/// `file://` and `path`, which starts with a slash or a drive.
Result<Reference> local_file_uri(std::string_view path) {
  constexpr std::string_view prefix = "file://";
  constexpr std::uint32_t scheme_end = prefix.find('/');
  constexpr std::uint32_t path_begin = prefix.size();
  const bool has_drive = !path.starts_with('/');
  editing::Patch patch;
  patch.append(prefix);
  if (has_drive) patch.append('/');
  patch.append_plain(path, has_drive ? drive_path_chars : chars::path);
  return draft_new([&](Reference& uri) -> Status {
    if (patch.size() > max_size) return result_too_long();
    const auto end = static_cast<std::uint32_t>(patch.size());
    uri = detail::Unchecked::view(patch.str(),
                                  {scheme_end, path_begin, path_begin, path_begin, end, end});
    if (has_drive) editing::replace_separators(detail::Unchecked::text(uri), '\\', '/');
    return {};
  });
}

/// RFC 8089 appendix E.3.1.
Result<Reference> unc_file_uri(std::string unc_path) {
  editing::replace_separators(unc_path, '\\', '/');
  const std::string_view path = unc_path;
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
  if (path.starts_with('/') || editing::starts_with_drive(path)) return local_file_uri(path);
  if (path.starts_with("\\\\")) return unc_file_uri(std::string(path));
  return file_path_error(
      0, R"(a file URI needs an absolute path: /a, C:\a or \\host\share (RFC 8089 section 2))");
}

}  // namespace urigram

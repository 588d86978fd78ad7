#pragma once

// File paths and `file:` URIs (RFC 8089). Only text is converted: no file system is consulted.

#include <urigram/portability.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <urigram/reference.hpp>
#include <urigram/result.hpp>

namespace urigram {

enum class PathStyle : std::uint8_t {
  posix,
  windows,
#ifdef _WIN32
  native = windows,
#else
  native = posix,
#endif
};

/// The URI of an absolute path, whose start tells its style: `/a/b`, `C:\a\b` or `\\host\share\a`.
URIGRAM_API Result<Reference> from_file_path(std::string_view path);

/// The absolute path that a `file:` URI or IRI names, without dot segments; a fragment is no part
/// of it. Refuses an escape that would become a separator, a NUL or a dot segment. For POSIX it
/// refuses a remote host, and for Windows any name that would open another file, such as `CON`,
/// `a.txt:stream` or `a.`.
URIGRAM_API Result<std::string> to_file_path(const ViewArgument& uri,
                                             PathStyle style = PathStyle::native);

/// The file under the folder `root` that `path` names: `/srv/www/a b` for `/srv/www` and `/a%20b`.
/// `path` is the path of a URI or a request target as written, or the end of one. It refuses the
/// names that `to_file_path` does, and any `..` that would leave `root`.
URIGRAM_API Result<std::string> path_under(std::string_view root, std::string_view path,
                                           PathStyle style = PathStyle::native);

}  // namespace urigram

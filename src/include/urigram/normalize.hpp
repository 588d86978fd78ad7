#pragma once

#include <urigram/portability.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <urigram/reference.hpp>

namespace urigram {

/// The rungs of the comparison ladder: RFC 3986 sections 6.2.2 and 6.2.3.
enum class Level : std::uint8_t { syntax, scheme };

/// Takes "syntax" or "scheme".
URIGRAM_API std::optional<Level> level_named(std::string_view name) noexcept;

/// What `Level::scheme` needs to know of a scheme.
struct SchemeDefaults {
  std::string_view name;
  std::optional<std::uint16_t> port;
  /// Whether an empty path after an authority means "/".
  bool empty_path_is_root = false;
};

class Schemes;

namespace detail {
/// How the core, which has no ICU, reaches IDNA when it is given a `Schemes`.
struct DomainConversion {
  /// Writes a copy with A-labels to `out`. Returns false, and writes nothing, if none are needed.
  bool (*to_a_labels)(const View& identifier, const Schemes& schemes, Reference& out);
  /// Shows the A-labels that are safe to show in Unicode.
  void (*to_u_labels)(Reference& identifier, const Schemes& schemes);
};
}  // namespace detail

/// How far to normalize. A `Level` converts to it.
struct Normalization {
  constexpr Normalization(Level rung = Level::syntax, std::span<const SchemeDefaults> own_schemes
                                                          URIGRAM_LIFETIMEBOUND = {}) noexcept
      : level(rung), schemes(own_schemes) {}

  /// Needs urigram::urigram. At `Level::scheme`, the defaults of added schemes apply, and a domain
  /// name equals its A-labels (RFC 3987 section 5.3.3). `known` must outlive this, unchanged.
  URIGRAM_API Normalization(Level rung, const Schemes& known URIGRAM_LIFETIMEBOUND) noexcept;
  Normalization(Level rung, const Schemes&& known) = delete;

  Level level;
  /// The caller's own schemes, which are looked up before the built-in ones.
  std::span<const SchemeDefaults> schemes;
  const Schemes* profiles = nullptr;
  const detail::DomainConversion* domains = nullptr;
};

/// The normal form: a URI if `reference` is all ASCII, and else that of `normalize_iri`.
/// Like a string, it throws `std::length_error` if it would be longer than `max_size`.
URIGRAM_API Reference normalize(const ViewArgument& reference, const Normalization& how = {});

/// The normal form as a URI, which is the text that `equivalent` compares.
URIGRAM_API Reference normalize_uri(const ViewArgument& reference, const Normalization& how = {});

/// The normal form as an IRI, in which escapes of characters beyond ASCII are decoded too.
URIGRAM_API Reference normalize_iri(const ViewArgument& reference, const Normalization& how = {});

/// These reuse the memory of `out`, which `reference` may be a view of.
URIGRAM_API void normalize(const ViewArgument& reference, Reference& out,
                           const Normalization& how = {});
URIGRAM_API void normalize_uri(const ViewArgument& reference, Reference& out,
                               const Normalization& how = {});
URIGRAM_API void normalize_iri(const ViewArgument& reference, Reference& out,
                               const Normalization& how = {});

}  // namespace urigram

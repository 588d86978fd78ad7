#pragma once

// Conversions among all the forms of an identifier, and to and from their common tree.

#include <urigram/portability.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/file_path.hpp>
#include <urigram/identifier.hpp>
#include <urigram/result.hpp>
#include <urigram/schemes.hpp>
#include <utility>

namespace urigram {

enum class Form : std::uint8_t { uri, iri, half_way, sri_json, sri_xml, path };

inline constexpr std::array all_forms = {
    Form::uri, Form::iri, Form::half_way, Form::sri_json, Form::sri_xml, Form::path,
};

/// The name on the command line, such as "sri-json".
URIGRAM_API std::string_view name_of(Form form) noexcept;
URIGRAM_API std::optional<Form> form_named(std::string_view name) noexcept;

constexpr bool is_sri(Form form) noexcept {
  return form == Form::sri_json || form == Form::sri_xml;
}

/// An SRI if `{` or `<` follows any byte order mark and white space, and else `iri`, which takes
/// every URI too. The half-way form and a file path are never guessed.
URIGRAM_API Form detect_form(std::string_view text) noexcept;

/// An SRI document of more bytes than this is neither read nor written.
inline constexpr std::size_t max_document_size = std::size_t{64} << 20U;

/// How a URI or IRI spells a percent sign: `%25`, or the SRI draft's `%%`, which is not valid.
enum class Percent : std::uint8_t { escaped, doubled };

URIGRAM_API std::optional<Percent> percent_named(std::string_view name) noexcept;

struct ConvertOptions {
  /// The form of the input; `detect_form` decides if it is not given.
  std::optional<Form> from{};
  /// Use no knowledge of schemes or domain names: a host is escaped like any other text.
  bool generic = false;
  /// Put the input's characters in NFC. Without it, an SRI that is not in NFC is refused.
  bool nfc = false;
  Percent percent = Percent::escaped;
  /// Write an SRI on several indented lines. No output ends in a line break.
  bool indent = false;
  /// The style of a path that is written.
  PathStyle path_style = PathStyle::native;
  /// The schemes that are known, unless `generic` is set.
  Schemes schemes{};
};

/// An error that also knows its place in an SRI. The message starts with `field`.
class URIGRAM_API ConvertError : public Error {
 public:
  ConvertError(Error error) noexcept : Error(std::move(error)) {}

  /// Counted from 1, the column in characters. Both are 0 unless the fault is in a document.
  std::size_t line = 0;
  std::size_t column = 0;
  /// Such as "sri.authority.port" or "sri.query[1].literal"; empty if no field is at fault.
  std::string field;
};

/// Reads `text` and writes it as `to`. The result is a valid instance of that form.
URIGRAM_API Result<std::string, ConvertError> convert(std::string_view text, Form to,
                                                      const ConvertOptions& options = {});

/// Reads any form into the tree. What it accepts has a valid URI.
URIGRAM_API Result<Identifier, ConvertError> read_identifier(std::string_view text,
                                                             const ConvertOptions& options = {});

/// Writes the tree in any form.
URIGRAM_API Result<std::string, ConvertError> write_identifier(const Identifier& identifier,
                                                               Form to,
                                                               const ConvertOptions& options = {});

}  // namespace urigram

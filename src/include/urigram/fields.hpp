#pragma once

// The parts that a scheme gives an identifier, such as the addresses of a mailto: URI. Each is what
// a rule of the scheme's profile matched.

#include <urigram/portability.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/reference.hpp>
#include <urigram/result.hpp>
#include <urigram/schemes.hpp>
#include <utility>
#include <vector>

namespace urigram {

struct SchemeField {
  /// As the profile spells it.
  std::string_view rule;
  /// A view of the identifier, with its escapes, and where in that it starts.
  std::string_view text;
  std::size_t offset = 0;
  /// How many fields lie around this one.
  std::size_t depth = 0;
};

/// From left to right, each before those inside it. Rules are named in any letter case.
class URIGRAM_API SchemeFields {
 public:
  SchemeFields(std::vector<SchemeField> fields, Schemes owner_of_names) noexcept
      : fields_(std::move(fields)), owner_of_names_(std::move(owner_of_names)) {}

  auto begin() const noexcept { return fields_.begin(); }
  auto end() const noexcept { return fields_.end(); }

  /// The last match of the rule, as with any capture, or `nullopt` if it has none.
  View::OptionalText get(std::string_view rule) const noexcept;
  std::vector<std::string_view> all(std::string_view rule) const;

 private:
  std::vector<SchemeField> fields_;
  Schemes owner_of_names_;
};

/// The matches of the profile's own rules, but for those that spell a run one character at a time.
/// The identifier's text must outlive them. Fails as `check_scheme` does.
URIGRAM_API Result<SchemeFields> fields_of(const View& identifier, const Schemes& schemes = {});

/// The matches of just one rule, which is quicker. It may be any that the profile uses.
URIGRAM_API Result<SchemeFields> fields_of(const View& identifier, std::string_view rule,
                                           const Schemes& schemes = {});

/// Whether the profile of any of these schemes uses a rule of this name.
URIGRAM_API bool is_field_name(std::string_view rule, const Schemes& schemes = {});

struct DataContent {
  /// With its parameters, its escapes decoded, and the defaults of RFC 2397 section 2 filled in.
  std::string media_type;
  std::string bytes;
};

/// What a data: URI holds. Base64 may have escaped white space, and may lack its padding. Fails
/// with `scheme_violation` and the place.
URIGRAM_API Result<DataContent> decode_data(const ViewArgument& identifier);

}  // namespace urigram

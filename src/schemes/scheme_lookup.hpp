#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string_view>
#include <urigram/schemes.hpp>
#include <urigram/view.hpp>
#include <vector>

#include "schemes/profile.hpp"
#include "text/ascii.hpp"

namespace urigram {

struct CompiledProfile;
class FieldParsers;

namespace detail {

/// The latest comes first in each list, and so hides an earlier one of its name.
struct AddedSchemes {
  std::vector<Profile> profiles;
  std::vector<SchemeDefaults> defaults;
  std::vector<std::shared_ptr<FieldParsers>> field_parsers;
  std::vector<std::shared_ptr<const CompiledProfile>> storage;
};

struct SchemeLookup {
  static const AddedSchemes* added(const Schemes& schemes) noexcept { return schemes.added_.get(); }

  static const Profile* find(const Schemes& schemes, std::string_view name) noexcept {
    const Profile* added = schemes.added_ ? find_in(schemes.added_->profiles, name) : nullptr;
    return added == nullptr && schemes.has_built_ins_ ? find_in(built_in_profiles, name) : added;
  }

  static const Profile* find_in(std::span<const Profile> profiles, std::string_view name) noexcept {
    for (const Profile& profile : profiles) {
      if (std::ranges::equal(profile.scheme, name, {}, {}, ascii::to_lower)) return &profile;
    }
    return nullptr;
  }
};

}  // namespace detail

/// Null for a relative reference or an unknown scheme.
inline const Profile* profile_of(const View& identifier, const Schemes& schemes) noexcept {
  const View::OptionalText scheme = identifier.scheme();
  return scheme ? detail::SchemeLookup::find(schemes, *scheme) : nullptr;
}

}  // namespace urigram

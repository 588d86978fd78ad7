#pragma once

#include <string>
#include <string_view>
#include <urigram/reference.hpp>
#include <urigram/result.hpp>
#include <urigram/view.hpp>

#include "international/domains.hpp"
#include "international/profile.hpp"

namespace urigram {

/// How to write the domain names of an identifier, and all the text between them. That text comes
/// with its delimiters, which must stay as they are.
struct Rewriting {
  Status (*append_domain)(std::string& out, const Domain& domain);
  void (*append_text)(std::string& out, std::string_view text, Component component);
};

/// Fails as `append_domain` does, or with `too_long`.
Result<Reference> rewrite(const View& identifier, const Profile& profile, const Rewriting& how);

}  // namespace urigram

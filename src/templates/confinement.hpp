#pragma once

// Escapes keep the delimiters out of a value, but there are two more ways for it to leave its
// place. It can make a dot segment, which escapes do not disarm (RFC 3986 section 6.2.2): `..` in
// `/users/{id}/posts`. Or it can be empty or undefined, so that what follows it joins the scheme or
// the authority: `/{a}/{b}` becomes `//b`, and `http://example.com{/a}{.b}` gets another host.

#include <functional>
#include <string_view>

#include "templates/expansion.hpp"

namespace urigram::templates {

/// A quick test on a finished expansion. If it is false, every value is in its place.
bool may_have_strayed(const Expansion& expansion) noexcept;

/// Is asked for the value of each varspec, and told how many came before it.
using ValueSource = std::function<const TemplateValue&(const Varspec&, std::size_t count)>;

/// The exact test, which expands the template again.
Status check_confinement(std::string_view valid_template, const ValueSource& value_of);

}  // namespace urigram::templates

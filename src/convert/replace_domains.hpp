#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/reference.hpp>
#include <urigram/result.hpp>
#include <urigram/view.hpp>

#include "operations/layout.hpp"
#include "operations/result_writer.hpp"
#include "schemes/domains.hpp"
#include "schemes/profile.hpp"
#include "syntax/unchecked.hpp"

namespace urigram {

/// A copy of `identifier` with what `append(out, domain)` writes in place of each domain name.
/// Fails as `append` does, or with `too_long`.
template <class Append>
Result<Reference> replace_domains(const View& identifier, const Profile& profile, Append append) {
  constexpr std::size_t usual_growth = 48;
  const std::string_view text = identifier.str();
  Reference result;
  std::string& out = detail::Unchecked::text(result);
  Layout& layout = detail::Unchecked::layout(result) = identifier.layout();
  out.reserve(text.size() + usual_growth);

  std::size_t copied = 0;
  DomainFinder finder(identifier, profile);
  while (const std::optional<Domain> domain = finder.next()) {
    out += text.substr(copied, domain->offset - copied);
    const std::size_t end_if_unchanged = out.size() + domain->text.size();
    if (const Status status = append(out, *domain); !status) return status.error();
    move_end(layout, domain->component, out.size() - end_if_unchanged);
    copied = domain->end();
  }
  out += text.substr(copied);
  if (out.size() > max_size) return result_too_long();
  return result;
}

}  // namespace urigram

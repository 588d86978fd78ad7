#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <urigram/result.hpp>
#include <urigram/view.hpp>

#include "operations/layout.hpp"
#include "operations/result_writer.hpp"
#include "schemes/domains.hpp"
#include "schemes/profile.hpp"
#include "syntax/unchecked.hpp"
#include "text/text_buffer.hpp"

namespace urigram {

/// Copies `identifier` to `out`, which is empty, with what `append(out, domain)` writes in place of
/// each domain name. Fails as `append` does, or with `too_long`.
template <class Append>
Result<View, Error> replace_domains(const View& identifier, const Profile& profile, TextBuffer& out,
                                    Append append) {
  const std::string_view text = identifier.str();
  Layout layout = identifier.layout();

  std::size_t copied = 0;
  DomainFinder finder(identifier, profile);
  while (const std::optional<Domain> domain = finder.next()) {
    out.write(text.substr(copied, domain->offset - copied));
    const std::size_t end_if_unchanged = out.size() + domain->text.size();
    if (const Status status = append(out, *domain); !status) return status.error();
    move_end(layout, domain->component, out.size() - end_if_unchanged);
    copied = domain->end();
  }
  out.write(text.substr(copied));
  if (out.size() > max_size) return result_too_long();
  return detail::Unchecked::view(out.view(), layout);
}

}  // namespace urigram

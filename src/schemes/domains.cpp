#include "schemes/domains.hpp"

#include "generated/characters.hpp"
#include "international/idna.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"
#include "text/utf8.hpp"

namespace urigram {
namespace {

/// What may follow a name in a list of addresses or parameters, escaped or not.
constexpr CharSet separators(",;:@()<>\" \t\r\n");
constexpr CharSet unescaped_separators = separators | CharSet("/?&");

std::size_t size_of_name(std::string_view text) noexcept {
  std::size_t size = 0;
  while (size < text.size()) {
    const WrittenByte byte(text, size);
    if ((byte.is_escaped ? separators : unescaped_separators).contains(byte.value)) break;
    size += byte.size();
  }
  return size;
}

std::string without_escapes(std::string_view text) {
  std::string name;
  percent::append_decoded(name, text);
  return name;
}

/// Moves an error from its place in the decoded name to that in the identifier.
Error placed_in(const Domain& domain, Error error) {
  std::size_t written = 0;
  for (std::size_t i = 0; i < error.offset; ++i)
    written += WrittenByte(domain.text, written).size();
  error.offset = domain.offset + written;
  error.component = domain.component;
  return error;
}

void append_still_escaped(TextBuffer& out, std::string_view written, const CharSet& decoded) {
  out.end_at(percent::write_normalized(out.room(written.size()), written, decoded));
}

Status append_decoded_domain(TextBuffer& out, std::string_view written) {
  const std::string name = without_escapes(written);
  if (!is_ascii(name)) return idna::append_ascii(out, name);
  if (idna::reads_as_ipv4(name)) return idna::address_in_disguise(written);
  append_still_escaped(out, written, chars::unreserved);
  return {};
}

void append_with_u_labels(TextBuffer& out, std::string_view name) {
  if (!idna::append_unicode(out, name)) out.write(name);
}

}  // namespace

std::optional<Domain> DomainFinder::next_after_prefix() noexcept {
  const Layout& layout = identifier_.layout();
  const std::string_view text = identifier_.str().substr(0, layout.query_end);
  while (position_ < text.size() && state_ != Profile::dead) {
    const WrittenByte byte(text, position_);
    if (profile_.is_accepting(state_) && position_ >= resume_ &&
        !utf8::is_continuation(byte.value)) {
      const std::string_view rest = text.substr(position_);
      resume_ = position_ + size_of_name(rest);
      if (resume_ != position_) {
        return Domain{rest.substr(0, resume_ - position_), position_,
                      position_ < layout.path_end ? Component::path : Component::query};
      }
    }
    state_ = state_after(profile_, state_, byte);
    position_ += byte.size();
  }
  return std::nullopt;
}

Status append_ascii_domain(TextBuffer& out, const Domain& domain) {
  const Status status = has_escapes(domain.text) ? append_decoded_domain(out, domain.text)
                                                 : idna::append_ascii(out, domain.text);
  return status ? Status() : placed_in(domain, status.error());
}

void append_shown_domain(TextBuffer& out, std::string_view written) {
  if (!has_escapes(written)) return append_with_u_labels(out, written);
  // Escapes must not be a way round the care that is taken with A-labels and addresses.
  const std::string name = without_escapes(written);
  if (idna::reads_as_ipv4(name)) return append_still_escaped(out, written, CharSet());
  if (!idna::is_safe_to_show(name)) return append_still_escaped(out, written, chars::unreserved);
  std::string shown;
  percent::append_shown(shown, written, Component::host);
  append_with_u_labels(out, shown);
}

}  // namespace urigram

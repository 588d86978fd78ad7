#include <algorithm>
#include <array>
#include <urigram/generic_conversion.hpp>

#include "operations/layout.hpp"
#include "operations/quick_check.hpp"
#include "operations/result_writer.hpp"
#include "simd/search.hpp"
#include "text/percent.hpp"

namespace urigram {
namespace {

/// Copies the first `unchanged` bytes of `view`, and has `write(out, text, component)` rewrite the
/// rest, a component at a time with its delimiters.
template <class Write>
void rewrite_components(const View& view, std::size_t unchanged, ResultWriter& writer,
                        Write write) {
  Layout layout = view.layout();
  std::size_t done = unchanged;
  writer.append(spans::before(view, unchanged));
  const auto rewrite_to = [&](std::size_t end, Component component) {
    if (end <= unchanged) return static_cast<std::uint32_t>(end);
    if (end > done) writer.set_end(write(writer.end(), spans::between(view, done, end), component));
    done = end;
    return writer.offset();
  };
  layout.host_begin = rewrite_to(layout.host_begin, Component::userinfo);
  layout.host_end = rewrite_to(layout.host_end, Component::host);
  layout.path_begin = rewrite_to(layout.path_begin, Component::port);
  layout.path_end = rewrite_to(layout.path_end, Component::path);
  layout.query_end = rewrite_to(layout.query_end, Component::query);
  rewrite_to(view.str().size(), Component::fragment);
  writer.commit(layout);
}

/// Decoding "%31.0.0.1" would turn a registered name into an address (RFC 3986 section 3.2.2).
bool decodes_to_ipv4_address(std::string_view host) noexcept {
  std::array<char, percent::escape_size * sizeof "255.255.255.255"> decoded;
  if (host.size() > decoded.size()) return false;
  const char* end = percent::write_normalized(decoded.data(), host, chars::unreserved);
  return parse_ipv4({decoded.data(), end}).has_value();
}

/// For text that is empty or starts with an escape. It may say yes needlessly.
bool may_change_when_shown(std::string_view text) noexcept {
  if (text.empty()) return false;
  return !percent::ascii_chars.contains(percent::byte_of(text.data())) ||
         quick_check(text, 0).has_any(QuickCheck::abnormal_escapes | QuickCheck::non_ascii_escapes);
}

}  // namespace

Status to_generic_uri(const ViewArgument& iri, Reference& out) {
  static constexpr CharSet beyond_ascii = CharSet::non_ascii();
  const std::string_view text = iri.str();
  const std::size_t unchanged = find_first_in(text, beyond_ascii);
  if (unchanged == text.size()) {
    out = iri;
    return {};
  }
  const std::size_t room = unchanged + room_to_escape(text.substr(unchanged));
  if (room > max_size) return result_too_long();
  ResultWriter writer(out, room, {text});
  rewrite_components(iri, unchanged, writer, [](char* end, std::string_view part, Component) {
    return percent::write_escaped(end, part, percent::ascii_chars);
  });
  return {};
}

void to_generic_iri(const ViewArgument& uri, Reference& out) {
  static constexpr CharSet nothing;
  const std::string_view text = uri.str();
  const std::size_t first_escape = std::min(text.find('%'), text.size());
  if (!may_change_when_shown(text.substr(first_escape))) {
    out = uri;
    return;
  }
  const bool keeps_host =
      first_escape < uri.layout().host_end && decodes_to_ipv4_address(*uri.host());
  ResultWriter writer(out, text.size(), {text});
  rewrite_components(uri, first_escape, writer,
                     [&](char* end, std::string_view part, Component component) {
                       return component == Component::host && keeps_host
                                  ? percent::write_normalized(end, part, nothing)
                                  : percent::write_shown(end, part, component);
                     });
}

Result<Reference> to_generic_uri(const ViewArgument& iri) {
  return fill_new([&](Reference& out) { return to_generic_uri(iri, out); });
}

Reference to_generic_iri(const ViewArgument& uri) {
  Reference out;
  to_generic_iri(uri, out);
  return out;
}

}  // namespace urigram

// Reading the components of a `urigram_parsed`.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <iterator>
#include <urigram/host.hpp>
#include <urigram/origin.hpp>

#include "c_api/boundary.hpp"
#include "syntax/unchecked.hpp"

using namespace urigram;
using namespace urigram::c_api;

namespace {

static_assert(URIGRAM_HOST_IP_FUTURE == static_cast<int>(HostKind::ip_future));

/// What the opaque words of `urigram_segments` and `urigram_parameters` are. Zeros are at the end.
template <class Items>
struct Cursor {
  typename Items::iterator at;
  typename Items::iterator end;
};

template <class Opaque, class Items>
Opaque cursor_over(const Items& items) noexcept {
  return std::bit_cast<Opaque>(Cursor<Items>{items.begin(), items.end()});
}

/// Through vector registers, as a compiler would do it, each step of a walk takes twice as long.
template <class Opaque>
void copy_by_words(const Opaque& from, Opaque& to) noexcept {
  for (std::size_t i = 0; i < std::size(from.opaque); ++i) {
    std::size_t word = from.opaque[i];
    URIGRAM_FORGET(word);
    to.opaque[i] = word;
  }
}

/// Moves past the next item that `take(item)` accepts, and returns whether there was one.
template <class Items, class Opaque, class Take>
int take_next(Opaque* opaque, Take take) noexcept {
  if (opaque == nullptr) return 0;
  Opaque words{};
  copy_by_words(*opaque, words);
  auto cursor = std::bit_cast<Cursor<Items>>(words);
  bool is_taken = false;
  for (; !is_taken && cursor.at != cursor.end; ++cursor.at) is_taken = take(*cursor.at);
  copy_by_words(std::bit_cast<Opaque>(cursor), *opaque);
  return is_taken ? 1 : 0;
}

bool give_parameter(const Parameter& parameter, urigram_pair* out) noexcept {
  if (out != nullptr) *out = {to_c(parameter.key()), to_c(parameter.value())};
  return true;
}

}  // namespace

urigram_host urigram_host_of(const urigram_parsed* parsed) {
  urigram_host host{};
  if (parsed == nullptr || parsed->host.data == nullptr) return host;
  const std::string_view written(parsed->host.data, parsed->host.size);
  const std::string_view name = host_without_brackets(written);
  const HostKind kind = kind_of_host(written);
  host.kind = static_cast<int>(kind);
  host.name = to_c(name);
  if (kind == HostKind::ipv4) std::ranges::copy(detail::value_of_ipv4(name), host.address);
  if (kind == HostKind::ipv6) std::ranges::copy(detail::value_of_ipv6(name), host.address);
  return host;
}

int urigram_port_number(const urigram_parsed* parsed, uint16_t* port, urigram_error* error) {
  return into_answer(port, error, [&] {
    if (parsed == nullptr) return report_argument(error);
    const std::string_view digits = text_at(parsed->port.data, parsed->port.size);
    return give_port(detail::port_number(digits, 0), port, error);
  });
}

urigram_segments urigram_segments_of(const urigram_parsed* parsed) {
  if (parsed == nullptr || parsed->path.data == nullptr) return {};
  const auto end = static_cast<std::uint32_t>(parsed->path.size);
  const View path =
      detail::Unchecked::view({parsed->path.data, end}, {.path_end = end, .query_end = end});
  return cursor_over<urigram_segments>(path.segments());
}

urigram_parameters urigram_parameters_of(const urigram_parsed* parsed) {
  if (parsed == nullptr || parsed->query.data == nullptr) return {};
  // With the "?" before it, a query is a reference.
  const auto end = static_cast<std::uint32_t>(parsed->query.size + 1);
  const View query = detail::Unchecked::view({parsed->query.data - 1, end}, {.query_end = end});
  return cursor_over<urigram_parameters>(query.parameters());
}

int urigram_next_segment(urigram_segments* segments, urigram_text* segment) {
  return take_next<Segments>(segments, [segment](std::string_view next) {
    if (segment != nullptr) *segment = to_c(next);
    return true;
  });
}

int urigram_next_parameter(urigram_parameters* parameters, urigram_pair* parameter) {
  return take_next<Parameters>(
      parameters, [parameter](const Parameter& next) { return give_parameter(next, parameter); });
}

int urigram_find_parameter(urigram_parameters* parameters, const char* key, size_t key_size,
                           urigram_pair* parameter) {
  if (!is_text(key, key_size)) return 0;
  return take_next<Parameters>(parameters, [&](const Parameter& next) {
    return next.decoded_key() == text_at(key, key_size) && give_parameter(next, parameter);
  });
}

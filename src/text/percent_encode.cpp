#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <urigram/percent.hpp>
#include <utility>

#include "simd/search.hpp"
#include "text/percent.hpp"
#include "text/text_buffer.hpp"
#include "text/utf8.hpp"

namespace urigram {
namespace percent {
namespace {

/// Each byte as it is and as an escape, padded so that either is written by one store.
constexpr auto spellings = [] {
  std::array<std::array<std::array<char, 4>, 2>, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    table[byte][0] = {static_cast<char>(byte)};
    write_escape(table[byte][1].data(), static_cast<char>(byte));
  }
  return table;
}();

/// The length of the escape or IRI character that `text` starts with, if that is kept; or 0.
std::size_t kept_sequence_size(std::string_view text, const Kept& kept) noexcept {
  if (kept.escapes && starts_with_escape(text)) return escape_size;
  if (!kept.iri_component) return 0;
  const utf8::Character next = utf8::decode(text);
  return next.size > 1 && may_stand_in(*kept.iri_component, next.code_point) ? next.size : 0;
}

/// Calls `visit(block, mask)` for up to 64 bytes at a time; the mask marks those to be escaped.
template <class Visit>
void for_each_block(std::string_view text, const Kept& kept, Visit visit) noexcept {
  while (!text.empty()) {
    std::size_t size = std::min(text.size(), mask_width);
    std::uint64_t mask = ~members_mask(text, kept.bytes) & ~std::uint64_t{0} >> (mask_width - size);
    std::uint64_t unexamined = kept.escapes || kept.iri_component ? mask : 0;
    while (unexamined != 0) {
      const auto at = static_cast<std::size_t>(std::countr_zero(unexamined));
      const std::size_t sequence = kept_sequence_size(text.substr(at), kept);
      mask &= ~(((std::uint64_t{1} << sequence) - 1) << at);
      unexamined &= (unexamined - 1) & mask;
      size = std::max(size, at + sequence);  // A kept sequence may reach past the mask.
    }
    visit(text.substr(0, size), mask);
    text.remove_prefix(size);
  }
}

}  // namespace

std::size_t escaped_size(std::string_view text, const Kept& kept) noexcept {
  std::size_t escapes = 0;
  for_each_block(text, kept, [&](std::string_view, std::uint64_t mask) {
    if (mask != 0) escapes += static_cast<std::size_t>(std::popcount(mask));
  });
  return saturated(text.size() + std::uint64_t{2} * escapes);
}

char* write_escaped(char* out, std::string_view text, const Kept& kept) noexcept {
  char* end = out;
  for_each_block(text, kept, [&](std::string_view block, std::uint64_t mask) {
    end = mask == 0 ? std::copy(block.begin(), block.end(), end)
                    : URIGRAM_DISPATCH(escape_marked)(end, block, mask);
  });
  if (kept.space_as_plus) std::replace(out, end, ' ', '+');
  return end;
}

void append_escaped(std::string& out, std::string_view text, const Kept& kept) {
  const std::size_t size = escaped_size(text, kept);
  if (size == text.size() && !kept.space_as_plus) {
    out += text;
    return;
  }
  out.resize(out.size() + size);
  write_escaped(out.data() + out.size() - size, text, kept);
}

}  // namespace percent

/// Between the first escape and the last, nothing branches on the text.
char* scalar::escape_marked(char* out, std::string_view block, std::uint64_t marks) noexcept {
  using namespace percent;
  const auto* bytes = reinterpret_cast<const unsigned char*>(block.data());
  const auto first = static_cast<std::size_t>(std::countr_zero(marks));
  const auto last = static_cast<std::size_t>(std::bit_width(marks) - 1);
  out = std::copy_n(block.data(), first, out);
  marks >>= first;
  for (std::size_t i = first; i < last; ++i, marks >>= 1U) {
    std::memcpy(out, spellings[bytes[i]][marks & 1U].data(), 4);
    out += 1 + 2 * (marks & 1U);
  }
  std::memcpy(out, spellings[bytes[last]][1].data(), escape_size);
  return std::copy(block.begin() + last + 1, block.end(), out + escape_size);
}

std::string percent_encode(std::string_view text, Component component) {
  TextBuffer out;
  out.write_encoded(text, percent::unescaped_in(component));
  return std::move(out).take();
}

}  // namespace urigram

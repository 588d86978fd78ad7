#include <algorithm>
#include <array>
#include <ostream>
#include <urigram/compare.hpp>

#include "operations/normal_reader.hpp"
#include "operations/spans.hpp"
#include "syntax/unchecked.hpp"

namespace urigram {
namespace {

/// The scheme and the authority, as a reference.
View head_of(const View& view) noexcept {
  Layout layout = view.layout();
  layout.path_end = layout.query_end = layout.path_begin;
  return detail::Unchecked::view(spans::before(view, layout.path_begin), layout);
}

/// Whether the normal form at any level starts as the text does, up to the end of the host.
bool is_normal_to_host_end(const View& view) noexcept {
  const std::string_view start = spans::before(view, view.layout().host_end);
  return !start.ends_with(']') && survey(start, start.size()).flags == 0;
}

std::strong_ordering compare_bytes(NormalReader& a, NormalReader& b) noexcept {
  for (;;) {
    const std::string_view x = a.peek();
    const std::string_view y = b.peek();
    const std::size_t size = std::min(x.size(), y.size());
    if (size == 0) return x.size() <=> y.size();
    const std::strong_ordering order = x.substr(0, size) <=> y.substr(0, size);
    if (std::is_neq(order)) return order;
    a.skip(size);
    b.skip(size);
  }
}

std::strong_ordering compare_in_full(const View& a, const View& b,
                                     const Normalization& how) noexcept {
  const Survey in_a = survey(a);
  const Survey in_b = survey(b);
  if (is_plainly_normal(a, in_a, how.level) && is_plainly_normal(b, in_b, how.level)) {
    return a <=> b;
  }
  NormalReader from_a(a, in_a, how);
  NormalReader from_b(b, in_b, how);
  return compare_bytes(from_a, from_b);
}

/// A text is hashed in blocks of one size, so that it does not matter how it arrives.
constexpr std::size_t hashed_block_size = 512;

std::size_t hash_block(std::size_t so_far, std::string_view block) noexcept {
  return so_far * 31 + std::hash<std::string_view>{}(block);
}

std::size_t hash_bytes(std::string_view text) noexcept {
  std::size_t hash = 0;
  for (; text.size() >= hashed_block_size; text.remove_prefix(hashed_block_size)) {
    hash = hash_block(hash, text.substr(0, hashed_block_size));
  }
  return hash_block(hash, text);
}

std::size_t hash_bytes(NormalReader& reader) noexcept {
  std::size_t hash = 0;
  std::array<char, hashed_block_size> block;
  std::size_t filled = 0;
  for (std::string_view bytes; !(bytes = reader.peek()).empty();) {
    const std::size_t count = bytes.copy(block.data() + filled, block.size() - filled);
    reader.skip(count);
    filled = (filled + count) % block.size();
    if (filled == 0) hash = hash_block(hash, {block.data(), block.size()});
  }
  return hash_block(hash, {block.data(), filled});
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const ViewArgument& reference) {
  return stream << reference.str();
}

bool equivalent(const ViewArgument& a, const ViewArgument& b, const Normalization& how) noexcept {
  if (spans::after(a, a.layout().path_begin) != spans::after(b, b.layout().path_begin)) {
    return std::is_eq(compare_normalized(a, b, how));
  }
  // Equal text has one normal form after heads that are equivalent.
  return head_of(a) == head_of(b) || std::is_eq(compare_in_full(head_of(a), head_of(b), how));
}

std::strong_ordering compare_normalized(const ViewArgument& a, const ViewArgument& b,
                                        const Normalization& how) noexcept {
  // Most references differ in their hosts, and then no more of them is read.
  const std::size_t size = std::min(a.layout().host_end, b.layout().host_end);
  const std::strong_ordering order = spans::before(a, size) <=> spans::before(b, size);
  if (std::is_neq(order) && is_normal_to_host_end(a) && is_normal_to_host_end(b)) return order;
  return compare_in_full(a, b, how);
}

std::size_t hash_normalized(const ViewArgument& reference, const Normalization& how) noexcept {
  const Survey found = survey(reference);
  if (is_plainly_normal(reference, found, how.level)) return hash_bytes(reference.str());
  NormalReader reader(reference, found, how);
  return hash_bytes(reader);
}

}  // namespace urigram

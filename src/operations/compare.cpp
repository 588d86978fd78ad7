#include <algorithm>
#include <ostream>
#include <urigram/compare.hpp>

#include "operations/layout.hpp"
#include "operations/normal_reader.hpp"

namespace urigram {
namespace {

/// Whether the normal form at any level starts as the text does, up to the end of the host.
bool is_normal_to_host_end(const View& view) noexcept {
  const std::string_view start = spans::before(view, view.layout().host_end);
  return !start.ends_with(']') && !start.ends_with("localhost") &&
         quick_check(start, start.size()).flags == 0;
}

std::strong_ordering compare_bytes(NormalReader& a, NormalReader& b) noexcept {
  for (;;) {
    const std::string_view x = a.peek();
    const std::string_view y = b.peek();
    const std::size_t size = std::min(x.size(), y.size());
    if (size == 0) return x.size() <=> y.size();
    const std::strong_ordering order = x.substr(0, size).compare(y.substr(0, size)) <=> 0;
    if (std::is_neq(order)) return order;
    a.skip(size);
    b.skip(size);
  }
}

std::strong_ordering compare_in_full(const View& a, const View& b,
                                     const Normalization& how) noexcept {
  NormalReader from_a(a, quick_check(a), how);
  NormalReader from_b(b, quick_check(b), how);
  return compare_bytes(from_a, from_b);
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const ViewArgument& reference) {
  return stream << reference.str();
}

bool equivalent(const ViewArgument& a, const ViewArgument& b, const Normalization& how) {
  // Equal paths, queries and fragments have one normal form, unless the scheme has a say.
  if (spans::after(a, a.layout().path_begin) != spans::after(b, b.layout().path_begin)) {
    return std::is_eq(compare_normalized(a, b, how));
  }
  if (how.level == Level::scheme) return a == b || std::is_eq(compare_normalized(a, b, how));
  return head_of(a) == head_of(b) || std::is_eq(compare_in_full(head_of(a), head_of(b), how));
}

std::strong_ordering compare_normalized(const ViewArgument& a, const ViewArgument& b,
                                        const Normalization& how) {
  if (converts_domains(how)) {
    Reference first;
    Reference second;
    return compare_normalized(with_a_labels(a, how, first), with_a_labels(b, how, second),
                              {how.level, how.schemes});
  }
  // Most references differ in their hosts, and then no more of them is read.
  const std::size_t size = std::min(a.layout().host_end, b.layout().host_end);
  const std::strong_ordering order = spans::before(a, size).compare(spans::before(b, size)) <=> 0;
  if (std::is_neq(order) && is_normal_to_host_end(a) && is_normal_to_host_end(b)) return order;
  return compare_in_full(a, b, how);
}

}  // namespace urigram

#include "ast/presentable.hpp"

#include "generated/characters.hpp"
#include "simd/search.hpp"
#include "text/percent_sets.hpp"
#include "text/utf8.hpp"

namespace urigram::ast {
namespace {

constexpr CharSet not_visible_ascii = CharSet::where(
    [](unsigned char byte) { return byte >= 0x80 || code_points::control.contains(byte); });

/// The size of the first character if it is presentable, or 0.
std::size_t presentable_character(std::string_view bytes) noexcept {
  if (!not_visible_ascii.contains(bytes.front())) return 1;
  const utf8::Character next = utf8::decode(bytes);
  return percent::is_shown_in(Component::path, next.code_point) ? next.size : 0;
}

}  // namespace

std::size_t presentable_size(std::string_view bytes) noexcept {
  std::size_t end = find_first_in(bytes, not_visible_ascii);
  while (end < bytes.size()) {
    const std::size_t size = presentable_character(bytes.substr(end));
    if (size == 0) break;
    end += size;
  }
  return end;
}

std::size_t unpresentable_size(std::string_view bytes) noexcept {
  std::size_t end = 0;
  while (end < bytes.size() && presentable_character(bytes.substr(end)) == 0) ++end;
  return end;
}

}  // namespace urigram::ast

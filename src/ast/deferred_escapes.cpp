#include "ast/deferred_escapes.hpp"

#include <algorithm>
#include <urigram/identifier.hpp>

namespace urigram::ast {
namespace {

constexpr unsigned char no_level = 0x80;
static_assert(no_level + max_nesting <= 0xFF);

/// How many times `25` follows the `%` that `c` stands for; 0 for a character that is itself.
std::size_t levels_of(char c) noexcept {
  return static_cast<std::size_t>(std::max(static_cast<unsigned char>(c), no_level) - no_level);
}

}  // namespace

void defer_escapes(std::span<char> uri) noexcept {
  for (char& c : uri) {
    const auto byte = c == '%' ? no_level : static_cast<unsigned char>(c);
    c = static_cast<char>(byte >= no_level ? byte + 1 : byte);
  }
}

std::size_t spelt_out_size(std::string_view uri) noexcept {
  std::size_t levels = 0;
  for (const char c : uri) levels += levels_of(c);
  return uri.size() + 2 * levels;
}

std::string spelt_out(std::string_view uri) {
  std::string text(spelt_out_size(uri), '\0');
  char* out = text.data();
  for (const char c : uri) {
    const std::size_t levels = levels_of(c);
    *out++ = levels == 0 ? c : '%';
    for (std::size_t i = 0; i < levels; ++i) out = std::copy_n("25", 2, out);
  }
  return text;
}

}  // namespace urigram::ast

// The names of the constants and variables are those of RFC 3492.

#include "international/punycode.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "syntax/utf8.hpp"

namespace urigram::punycode {
namespace {

// Section 5.
constexpr std::string_view digits = "abcdefghijklmnopqrstuvwxyz0123456789";
constexpr std::uint32_t base = digits.size();
constexpr std::uint32_t tmin = 1;
constexpr std::uint32_t tmax = 26;
constexpr std::uint32_t skew = 38;
constexpr std::uint32_t damp = 700;
constexpr std::uint32_t initial_bias = 72;
constexpr char32_t initial_n = 0x80;
constexpr char delimiter = '-';

/// Section 6.1.
std::uint32_t adapt(std::uint32_t delta, std::size_t points, bool is_first) noexcept {
  delta = is_first ? delta / damp : delta / 2;
  delta += delta / static_cast<std::uint32_t>(points);
  std::uint32_t k = 0;
  for (; delta > (base - tmin) * tmax / 2; k += base) delta /= base - tmin;
  return k + (base - tmin + 1) * delta / (delta + skew);
}

std::uint32_t threshold(std::uint32_t k, std::uint32_t bias) noexcept {
  return std::clamp(k, bias + tmin, bias + tmax) - bias;
}

/// A generalized variable-length integer (section 3.3).
void append_integer(std::string& out, std::uint32_t q, std::uint32_t bias) {
  for (std::uint32_t k = base, t = 0; q >= (t = threshold(k, bias)); k += base) {
    out += digits[t + (q - t) % (base - t)];
    q = (q - t) / (base - t);
  }
  out += digits[q];
}

/// Removes one from `text`. Nothing if it is ill-formed, or larger than any label needs.
std::optional<std::uint32_t> take_integer(std::string_view& text, std::uint32_t bias) noexcept {
  std::uint64_t value = 0;
  std::uint64_t w = 1;
  for (std::uint32_t k = base; !text.empty(); k += base) {
    const std::size_t digit = digits.find(text.front());
    text.remove_prefix(1);
    value += digit * w;
    if (digit == std::string_view::npos || value > INT32_MAX) break;
    if (digit < threshold(k, bias)) return static_cast<std::uint32_t>(value);
    w *= base - threshold(k, bias);
  }
  return std::nullopt;
}

}  // namespace

// Section 6.3.
void append_encoded(std::string& out, const CodePoints& label) {
  const std::size_t start = out.size();
  for (const char32_t c : label.str()) {
    if (c < initial_n) out += static_cast<char>(c);
  }
  const std::size_t b = out.size() - start;
  if (b != 0) out += delimiter;

  char32_t n = initial_n;
  std::uint32_t delta = 0;
  std::uint32_t bias = initial_bias;
  for (std::size_t h = b; h < label.size; ++delta, ++n) {
    char32_t m = UINT32_MAX;
    for (const char32_t c : label.str()) m = std::min(m, c >= n ? c : m);
    delta += (m - n) * static_cast<std::uint32_t>(h + 1);
    n = m;
    for (const char32_t c : label.str()) {
      delta += c < n ? 1 : 0;
      if (c != n) continue;
      append_integer(out, delta, bias);
      if (++h == label.size) return;
      bias = adapt(std::exchange(delta, 0), h, h == b + 1);
    }
  }
}

// Section 6.2.
bool decode(std::string_view text, CodePoints& label) noexcept {
  if (text.size() > label.values.size()) return false;
  const std::size_t last_delimiter = text.rfind(delimiter);
  const std::size_t b = last_delimiter != std::string_view::npos ? last_delimiter : 0;
  for (label.size = 0; label.size < b; ++label.size) {
    label.values[label.size] = static_cast<unsigned char>(text[label.size]);
    if (label.values[label.size] >= initial_n) return false;
  }
  if (b != 0) text.remove_prefix(b + 1);

  char32_t n = initial_n;
  std::uint32_t bias = initial_bias;
  for (std::uint32_t i = 0; !text.empty(); ++i) {
    const std::optional<std::uint32_t> delta = take_integer(text, bias);
    if (!delta) return false;
    const auto points = static_cast<std::uint32_t>(++label.size);
    bias = adapt(*delta, points, points == b + 1);
    n += (i + *delta) / points;
    i = (i + *delta) % points;
    if (!utf8::is_scalar_value(n)) return false;
    char32_t* const values = label.values.data();
    std::copy_backward(values + i, values + points - 1, values + points);
    values[i] = n;
  }
  return true;
}

}  // namespace urigram::punycode

// ICU orders combining marks by insertion, which is quadratic in the length of a run. So the text
// goes to it in chunks that end at normalization boundaries, and a chunk that a run of marks has
// stretched is put in canonical order here first.

#include "international/nfc.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>

#include "international/icu.hpp"
#include "simd/search.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram {
namespace {

constexpr std::size_t usual_chunk_size = 128;

const icu::Normalizer2& composer() {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* instance = icu::Normalizer2::getNFCInstance(status);
  require_success(status);
  return *instance;
}

/// Removes the first chunk from `text`, and returns it.
std::string_view take_chunk(std::string_view& text) {
  std::size_t end = std::min(usual_chunk_size, text.size());
  for (; end < text.size(); ++end) {
    const utf8::Character next = utf8::decode(text.substr(end));
    if (next.size != 0 && composer().hasBoundaryBefore(static_cast<UChar32>(next.code_point)))
      break;
  }
  const std::string_view chunk = text.substr(0, end);
  text.remove_prefix(end);
  return chunk;
}

bool is_stretched(std::string_view chunk) { return chunk.size() > 2 * usual_chunk_size; }

/// Form D (Unicode section 3.11), with a bucket sort for the marks.
std::string decomposed(std::string_view chunk) {
  const icu::Normalizer2& normalizer = composer();
  std::string ordered;
  std::map<std::uint8_t, std::string> marks_by_class;
  const auto flush_marks = [&] {
    for (const auto& bucket : marks_by_class) ordered += bucket.second;
    marks_by_class.clear();
  };
  const icu::UnicodeString text = icu::UnicodeString::fromUTF8(as_piece(chunk));
  icu::UnicodeString parts;
  for (std::int32_t i = 0; i < text.length(); i = text.moveIndex32(i, 1)) {
    if (!normalizer.getDecomposition(text.char32At(i), parts)) parts.setTo(text.char32At(i));
    for (std::int32_t j = 0; j < parts.length(); j = parts.moveIndex32(j, 1)) {
      const std::uint8_t combining_class = normalizer.getCombiningClass(parts.char32At(j));
      if (combining_class == 0) flush_marks();
      utf8::append(combining_class == 0 ? ordered : marks_by_class[combining_class],
                   static_cast<char32_t>(parts.char32At(j)));
    }
  }
  flush_marks();
  return ordered;
}

void append_composed(std::string& out, std::string_view chunk) {
  icu::StringByteSink<std::string> sink(&out);
  UErrorCode status = U_ZERO_ERROR;
  composer().normalizeUTF8(0, as_piece(chunk), sink, nullptr, status);
  require_success(status);
}

bool is_composed(std::string_view chunk) {
  if (is_stretched(chunk)) return to_nfc(chunk) == chunk;
  UErrorCode status = U_ZERO_ERROR;
  const bool composed = composer().isNormalizedUTF8(as_piece(chunk), status);
  require_success(status);
  return composed;
}

/// Whether text made only of such characters is always in NFC (UAX #15 section 9).
bool passes_quick_check(char32_t code_point) {
  // A bit for each character that ICU has said so of.
  static std::array<std::atomic<std::uint64_t>, (UCHAR_MAX_VALUE + 1) / 64> known;
  std::atomic<std::uint64_t>& word = known[code_point / 64];
  if ((word.load(std::memory_order_relaxed) >> code_point % 64 & 1U) != 0) [[likely]]
    return true;
  const auto c = static_cast<UChar32>(code_point);
  if (u_getCombiningClass(c) != 0) return false;
  if (u_getIntPropertyValue(c, UCHAR_NFC_QUICK_CHECK) != UNORM_YES) return false;
  word.fetch_or(std::uint64_t{1} << code_point % 64, std::memory_order_relaxed);
  return true;
}

}  // namespace

bool is_plainly_nfc(std::string_view bytes) {
  static constexpr CharSet non_ascii = CharSet::non_ascii();
  while (!bytes.empty()) {
    std::size_t end = 0;
    for (std::uint64_t mask = members_mask(bytes, non_ascii); mask != 0;) {
      const auto start = static_cast<std::size_t>(std::countr_zero(mask));
      const auto [code_point, size] = utf8::decode({bytes.data() + start, bytes.size() - start});
      if (size == 0 || !passes_quick_check(code_point)) return false;
      end = start + size;
      // Not by `start`, so that the next turn need not wait for it.
      mask &= ~((mask & -mask) * ((1U << size) - 1));
    }
    bytes.remove_prefix(std::min(std::max(end, mask_width), bytes.size()));
  }
  return true;
}

bool is_nfc(std::string_view text) {
  if (is_ascii(text) || is_plainly_nfc(text)) return true;
  while (!text.empty()) {
    if (!is_composed(take_chunk(text))) return false;
  }
  return true;
}

std::string to_nfc(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  std::string out;
  out.reserve(text.size());
  while (!text.empty()) {
    const std::string_view chunk = take_chunk(text);
    append_composed(out, is_stretched(chunk) ? std::string_view(decomposed(chunk)) : chunk);
  }
  return out;
}

}  // namespace urigram

#pragma once

// The C that every compiled header has. Headers in one file share it, so a change to what a name
// here means needs a new prefix in place of `urigram_rt`.

#include <string_view>

namespace urigram::compiler {

inline constexpr std::string_view c_runtime = R"c(#ifndef URIGRAM_RT
#define URIGRAM_RT

#ifdef __GNUC__
#define URIGRAM_RT_FUNCTION static inline __attribute__((unused))
#else
#define URIGRAM_RT_FUNCTION static inline
#endif

typedef const unsigned char *urigram_rt_position;

/* Keeps the later of two matches. NULL, for no match, is the earliest. */
URIGRAM_RT_FUNCTION void urigram_rt_keep_later(urigram_rt_position *kept, urigram_rt_position begin,
                                               urigram_rt_position end) {
  if ((uintptr_t)end > (uintptr_t)kept[1] ||
      (end == kept[1] && (uintptr_t)begin > (uintptr_t)kept[0])) {
    kept[0] = begin;
    kept[1] = end;
  }
}

/* A block is 16 bytes of the text, and a mask has URIGRAM_RT_BITS for each of them. A distance is
   zero for the bytes in a range. A lookup finds a byte's bit in tables indexed by its low nibble:
   one for ASCII, and one, or NULL, for the rest. */
#if defined(URIGRAM_NO_VECTORS)
#elif defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define URIGRAM_RT_VECTORS
#define URIGRAM_RT_BITS 1
#define URIGRAM_RT_FULL 0xFFFFu
#include <emmintrin.h>
#ifndef __GNUC__
#include <intrin.h>
#endif
typedef __m128i urigram_rt_block;
typedef uint32_t urigram_rt_mask;

URIGRAM_RT_FUNCTION __m128i urigram_rt_load(const void *at) {
  return _mm_loadu_si128((const __m128i *)at);
}
URIGRAM_RT_FUNCTION __m128i urigram_rt_distance(__m128i block, int first, int last) {
  block = _mm_sub_epi8(block, _mm_set1_epi8((char)first));
  return first == last ? block : _mm_subs_epu8(block, _mm_set1_epi8((char)(last - first)));
}
URIGRAM_RT_FUNCTION __m128i urigram_rt_min(__m128i a, __m128i b) { return _mm_min_epu8(a, b); }
URIGRAM_RT_FUNCTION uint32_t urigram_rt_zeros(__m128i block) {
  return (uint32_t)_mm_movemask_epi8(_mm_cmpeq_epi8(block, _mm_setzero_si128()));
}
URIGRAM_RT_FUNCTION uint32_t urigram_rt_drop(uint32_t mask, ptrdiff_t bytes) {
  return mask >> bytes;
}
URIGRAM_RT_FUNCTION int urigram_rt_count(uint32_t mask) {
#ifdef __GNUC__
  return __builtin_ctz(~mask);
#else
  unsigned long count;
  _BitScanForward(&count, ~mask);
  return (int)count;
#endif
}

#if defined(__SSSE3__) || defined(__AVX__)
#define URIGRAM_RT_LOOKUP
#include <tmmintrin.h>
URIGRAM_RT_FUNCTION uint32_t urigram_rt_lookup(__m128i block, const char *low, const char *high) {
  const __m128i bit =
      _mm_shuffle_epi8(urigram_rt_load("\1\2\4\10\20\40\100\200\1\2\4\10\20\40\100\200"),
                       _mm_and_si128(_mm_srli_epi16(block, 4), _mm_set1_epi8(15)));
  __m128i row = _mm_shuffle_epi8(urigram_rt_load(low), block);
  if (high) {
    block = _mm_xor_si128(block, _mm_set1_epi8(-128));
    row = _mm_or_si128(row, _mm_shuffle_epi8(urigram_rt_load(high), block));
  }
  return urigram_rt_zeros(_mm_andnot_si128(row, bit));
}
#endif

#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define URIGRAM_RT_VECTORS
#define URIGRAM_RT_LOOKUP
#define URIGRAM_RT_BITS 4
#define URIGRAM_RT_FULL (~(uint64_t)0)
#include <arm_neon.h>
typedef uint8x16_t urigram_rt_block;
typedef uint64_t urigram_rt_mask;

URIGRAM_RT_FUNCTION uint8x16_t urigram_rt_load(const void *at) {
  return vld1q_u8((const uint8_t *)at);
}
URIGRAM_RT_FUNCTION uint8x16_t urigram_rt_distance(uint8x16_t block, int first, int last) {
  return vqsubq_u8(vsubq_u8(block, vdupq_n_u8((uint8_t)first)),
                   vdupq_n_u8((uint8_t)(last - first)));
}
URIGRAM_RT_FUNCTION uint64_t urigram_rt_zeros(uint8x16_t block) {
  const uint8x8_t nibbles = vshrn_n_u16(vreinterpretq_u16_u8(vceqzq_u8(block)), 4);
  return vget_lane_u64(vreinterpret_u64_u8(nibbles), 0);
}
URIGRAM_RT_FUNCTION uint64_t urigram_rt_drop(uint64_t mask, ptrdiff_t bytes) {
  return mask >> 2 * bytes >> 2 * bytes;
}
URIGRAM_RT_FUNCTION int urigram_rt_count(uint64_t mask) {
  return mask == URIGRAM_RT_FULL ? 16 : __builtin_ctzll(~mask) / 4;
}
URIGRAM_RT_FUNCTION uint64_t urigram_rt_lookup(uint8x16_t block, const char *low,
                                               const char *high) {
  const uint8x16_t bit = vqtbl1q_u8(
      urigram_rt_load("\1\2\4\10\20\40\100\200\1\2\4\10\20\40\100\200"), vshrq_n_u8(block, 4));
  const uint8x16_t index = vandq_u8(block, vdupq_n_u8(0x8F));
  uint8x16_t row = vqtbl1q_u8(urigram_rt_load(low), index);
  if (high) row = vqtbx1q_u8(row, urigram_rt_load(high), veorq_u8(index, vdupq_n_u8(0x80)));
  return urigram_rt_zeros(vbicq_u8(bit, row));
}
#endif

#ifdef URIGRAM_RT_VECTORS
/* The mask of the cycles of two or three bytes that have these starts. */
URIGRAM_RT_FUNCTION urigram_rt_mask urigram_rt_cover(urigram_rt_mask starts, int length) {
  return starts | starts << URIGRAM_RT_BITS | starts << URIGRAM_RT_BITS * (length - 1);
}
#endif

#endif
)c";

}  // namespace urigram::compiler

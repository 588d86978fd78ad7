/* A parser for IPv4address (RFC 3986 section 3.2.2), in C99 that is also C++.
   Written by urigram compile. Do not edit.

   It allocates nothing, does not recurse, and reads no byte outside the text. It uses SSE2, SSSE3
   or NEON where the compiler's flags allow, unless URIGRAM_NO_VECTORS is defined. */

#ifndef ipv4_address_rt_included
#define ipv4_address_rt_included

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A part of the text. `data` is NULL if the rule did not match. */
typedef struct { const char *data; size_t size; } ipv4_address_span;

/* The last match of each captured rule. */
typedef struct {
  char unused; /* C has no empty struct. */
} ipv4_address_fields;

/* Tells whether the whole text matches. If it does not, no field is set to a match, and
   `*error_offset` is the length of the longest prefix that some valid text starts with. `fields`
   and `error_offset` may be NULL. */
static inline bool ipv4_address_parse(const char *text, size_t size, ipv4_address_fields *fields,
    size_t *error_offset);

/* The rest is private. */

#ifndef URIGRAM_RT
#define URIGRAM_RT

#ifdef __GNUC__
#define URIGRAM_RT_FUNCTION static inline __attribute__((unused))
#define URIGRAM_RT_APART static __attribute__((unused, noinline))
#define URIGRAM_RT_LIKELY(condition) __builtin_expect(!!(condition), 1)
#else
#define URIGRAM_RT_FUNCTION static inline
#define URIGRAM_RT_APART static
#define URIGRAM_RT_LIKELY(condition) (condition)
#endif
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define URIGRAM_RT_INLINE URIGRAM_RT_FUNCTION __attribute__((always_inline))
#else
#define URIGRAM_RT_INLINE URIGRAM_RT_FUNCTION
#endif

typedef const unsigned char *urigram_rt_position;
typedef uint64_t urigram_rt_mask;

/* Keeps the later of two matches. NULL, for no match, is the earliest. */
URIGRAM_RT_FUNCTION void urigram_rt_keep_later(urigram_rt_position *kept, urigram_rt_position begin,
                                               urigram_rt_position end) {
  if ((uintptr_t)end > (uintptr_t)kept[1] ||
      (end == kept[1] && (uintptr_t)begin > (uintptr_t)kept[0])) {
    kept[0] = begin;
    kept[1] = end;
  }
}

/* The bits that the entries of eight bytes have in common. */
URIGRAM_RT_INLINE int urigram_rt_all8(const uint8_t *sets, urigram_rt_position p) {
  return sets[p[0]] & sets[p[1]] & sets[p[2]] & sets[p[3]] & sets[p[4]] & sets[p[5]] & sets[p[6]] &
         sets[p[7]];
}

/* Eight steps of an automaton whose states are shift counts. */
URIGRAM_RT_INLINE uint64_t urigram_rt_shift8(const uint64_t *rows, uint64_t state,
                                             urigram_rt_position p) {
  state = rows[p[1]] >> (rows[p[0]] >> (state & 63) & 63);
  state = rows[p[3]] >> (rows[p[2]] >> (state & 63) & 63);
  state = rows[p[5]] >> (rows[p[4]] >> (state & 63) & 63);
  return rows[p[7]] >> (rows[p[6]] >> (state & 63) & 63) & 63;
}

/* A block is 16 bytes of the text, and a mask has URIGRAM_RT_BITS for each byte. A search takes a
   stride at a time: as many blocks as most runs need, so that its loop is easy to predict. For the
   same reason, a search with cycles takes the tail of the text at once. A lookup finds a byte's bit
   in tables indexed by its low nibble: one for ASCII, and one, or NULL, for the rest. */
#if defined(URIGRAM_NO_VECTORS)
#elif defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define URIGRAM_RT_VECTORS
#define URIGRAM_RT_BITS 1
#define URIGRAM_RT_STRIDE 48
#define URIGRAM_RT_STRIDE_FULL (~(uint64_t)0 >> 16)
#define URIGRAM_RT_STRIDE_MASK(test) \
  (URIGRAM_RT_MASK(test, 0) | URIGRAM_RT_MASK(test, 16) << 16 | URIGRAM_RT_MASK(test, 32) << 32)
#define URIGRAM_RT_TAIL 30
#define URIGRAM_RT_TAIL_MASK(test) \
  (URIGRAM_RT_MASK(test, 0) | test(urigram_rt_load(end - 16)) << (end - p) >> 16)
#include <emmintrin.h>
#ifndef __GNUC__
#include <intrin.h>
#endif
typedef __m128i urigram_rt_block;

URIGRAM_RT_FUNCTION __m128i urigram_rt_load(const void *at) {
  return _mm_loadu_si128((const __m128i *)at);
}
URIGRAM_RT_INLINE __m128i urigram_rt_in(__m128i block, int first, int last) {
  if (first == last) return _mm_cmpeq_epi8(block, _mm_set1_epi8((char)first));
  if (last - first == 255) return _mm_set1_epi8(-1);
  if (first == 128) return _mm_cmpgt_epi8(_mm_set1_epi8((char)(last - 255)), block);
  return _mm_cmpgt_epi8(_mm_add_epi8(block, _mm_set1_epi8((char)(127 - last))),
                        _mm_set1_epi8((char)(126 - (last - first))));
}
URIGRAM_RT_INLINE __m128i urigram_rt_or(__m128i a, __m128i b) { return _mm_or_si128(a, b); }
URIGRAM_RT_INLINE __m128i urigram_rt_and(__m128i a, __m128i b) { return _mm_and_si128(a, b); }
URIGRAM_RT_INLINE __m128i urigram_rt_next(__m128i block) { return _mm_srli_si128(block, 1); }
URIGRAM_RT_INLINE __m128i urigram_rt_small(__m128i block) {
  return _mm_or_si128(block, _mm_set1_epi8(0x20));
}
URIGRAM_RT_INLINE uint64_t urigram_rt_mask_of(__m128i block) {
  return (uint32_t)_mm_movemask_epi8(block);
}
URIGRAM_RT_INLINE uint64_t urigram_rt_drop(uint64_t mask, ptrdiff_t bytes) { return mask >> bytes; }
URIGRAM_RT_INLINE int urigram_rt_count(uint64_t mask) {
#ifdef __GNUC__
  return __builtin_ctzll(~mask);
#else
  unsigned long count;
  _BitScanForward64(&count, ~mask);
  return (int)count;
#endif
}

#if defined(__SSSE3__) || defined(__AVX__)
#define URIGRAM_RT_LOOKUP
#include <tmmintrin.h>
URIGRAM_RT_INLINE __m128i urigram_rt_lookup(__m128i block, const char *low, const char *high) {
  const __m128i bit =
      _mm_shuffle_epi8(urigram_rt_load("\1\2\4\10\20\40\100\200\1\2\4\10\20\40\100\200"),
                       _mm_and_si128(_mm_srli_epi16(block, 4), _mm_set1_epi8(15)));
  __m128i row = _mm_shuffle_epi8(urigram_rt_load(low), block);
  if (high) {
    block = _mm_xor_si128(block, _mm_set1_epi8(-128));
    row = _mm_or_si128(row, _mm_shuffle_epi8(urigram_rt_load(high), block));
  }
  return _mm_cmpeq_epi8(_mm_and_si128(row, bit), bit);
}
#endif

#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define URIGRAM_RT_VECTORS
#define URIGRAM_RT_LOOKUP
#define URIGRAM_RT_BITS 4
#define URIGRAM_RT_STRIDE 16
#define URIGRAM_RT_STRIDE_FULL (~(uint64_t)0)
#define URIGRAM_RT_STRIDE_MASK(test) URIGRAM_RT_MASK(test, 0)
#define URIGRAM_RT_TAIL 16
#define URIGRAM_RT_TAIL_MASK(test) URIGRAM_RT_MASK(test, 0)
#include <arm_neon.h>
typedef uint8x16_t urigram_rt_block;

URIGRAM_RT_FUNCTION uint8x16_t urigram_rt_load(const void *at) {
  return vld1q_u8((const uint8_t *)at);
}
URIGRAM_RT_INLINE uint8x16_t urigram_rt_in(uint8x16_t block, int first, int last) {
  return vcleq_u8(vsubq_u8(block, vdupq_n_u8((uint8_t)first)), vdupq_n_u8((uint8_t)(last - first)));
}
URIGRAM_RT_INLINE uint8x16_t urigram_rt_or(uint8x16_t a, uint8x16_t b) { return vorrq_u8(a, b); }
URIGRAM_RT_INLINE uint8x16_t urigram_rt_and(uint8x16_t a, uint8x16_t b) { return vandq_u8(a, b); }
URIGRAM_RT_INLINE uint8x16_t urigram_rt_next(uint8x16_t block) {
  return vextq_u8(block, vdupq_n_u8(0), 1);
}
URIGRAM_RT_INLINE uint64_t urigram_rt_mask_of(uint8x16_t block) {
  const uint8x8_t nibbles = vshrn_n_u16(vreinterpretq_u16_u8(block), 4);
  return vget_lane_u64(vreinterpret_u64_u8(nibbles), 0);
}
URIGRAM_RT_FUNCTION uint64_t urigram_rt_drop(uint64_t mask, ptrdiff_t bytes) {
  return mask >> 2 * bytes >> 2 * bytes;
}
URIGRAM_RT_FUNCTION int urigram_rt_count(uint64_t mask) {
  return mask == URIGRAM_RT_STRIDE_FULL ? 16 : __builtin_ctzll(~mask) / 4;
}
URIGRAM_RT_FUNCTION uint8x16_t urigram_rt_lookup(uint8x16_t block, const char *low,
                                                 const char *high) {
  const uint8x16_t bit = vqtbl1q_u8(
      urigram_rt_load("\1\2\4\10\20\40\100\200\1\2\4\10\20\40\100\200"), vshrq_n_u8(block, 4));
  const uint8x16_t index = vandq_u8(block, vdupq_n_u8(0x8F));
  uint8x16_t row = vqtbl1q_u8(urigram_rt_load(low), index);
  if (high) row = vqtbx1q_u8(row, urigram_rt_load(high), veorq_u8(index, vdupq_n_u8(0x80)));
  return vtstq_u8(row, bit);
}
#endif

#ifdef URIGRAM_RT_VECTORS
/* Where to load the block that is `offset` after p. One that would pass the end of the text overlaps
   the block before it, so nothing outside the text is read. */
URIGRAM_RT_INLINE ptrdiff_t urigram_rt_clamp(ptrdiff_t offset, urigram_rt_position p,
                                             urigram_rt_position end) {
  return offset < end - 16 - p ? offset : end - 16 - p;
}
#define URIGRAM_RT_MASK(test, offset)                                           \
  urigram_rt_drop(test(urigram_rt_load(p + urigram_rt_clamp(offset, p, end))), \
                  (offset) - urigram_rt_clamp(offset, p, end))

/* The mask of the cycles of `length` bytes that have these starts. They never overlap. */
URIGRAM_RT_INLINE urigram_rt_mask urigram_rt_cover(urigram_rt_block starts, int length) {
  const urigram_rt_mask byte = (1u << URIGRAM_RT_BITS) - 1;
  return urigram_rt_mask_of(starts) * (((1u << URIGRAM_RT_BITS * length) - 1) / byte);
}
#endif

#endif


URIGRAM_RT_FUNCTION bool ipv4_address_parse(const char *text, size_t size, ipv4_address_fields *fields,
    size_t *error_offset) {
  const urigram_rt_position begin = (urigram_rt_position)(text ? text : ""), end = begin + size;
  urigram_rt_position p = begin;
  bool valid = false;
  goto s0;
s0:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (*p == 0x30) { ++p; goto s5; }
  if ((unsigned)(*p - 0x33) <= 0x06) { ++p; goto s6; }
  if (*p == 0x31) { ++p; goto s7; }
  if (URIGRAM_RT_LIKELY(*p == 0x32)) { ++p; goto s8; }
  goto done;
s1:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (*p == 0x30) { ++p; goto s2; }
  if ((unsigned)(*p - 0x33) <= 0x06) { ++p; goto s3; }
  if (*p == 0x31) { ++p; goto s9; }
  if (URIGRAM_RT_LIKELY(*p == 0x32)) { ++p; goto s10; }
  goto done;
s2:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (URIGRAM_RT_LIKELY(*p == 0x2E)) { ++p; goto s13; }
  goto done;
s3:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if ((unsigned)(*p - 0x30) <= 0x09) { ++p; goto s2; }
  if (URIGRAM_RT_LIKELY(*p == 0x2E)) { ++p; goto s13; }
  goto done;
s4:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (URIGRAM_RT_LIKELY(*p == 0x2E)) { ++p; goto s1; }
  goto done;
s5:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (URIGRAM_RT_LIKELY(*p == 0x2E)) { ++p; goto s1; }
  goto done;
s6:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if ((unsigned)(*p - 0x30) <= 0x09) { ++p; goto s4; }
  if (URIGRAM_RT_LIKELY(*p == 0x2E)) { ++p; goto s1; }
  goto done;
s7:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if ((unsigned)(*p - 0x30) <= 0x09) { ++p; goto s11; }
  if (URIGRAM_RT_LIKELY(*p == 0x2E)) { ++p; goto s1; }
  goto done;
s8:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (*p == 0x2E) { ++p; goto s1; }
  if ((unsigned)(*p - 0x36) <= 0x03) { ++p; goto s4; }
  if ((unsigned)(*p - 0x30) <= 0x04) { ++p; goto s11; }
  if (URIGRAM_RT_LIKELY(*p == 0x35)) { ++p; goto s12; }
  goto done;
s9:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if ((unsigned)(*p - 0x30) <= 0x09) { ++p; goto s3; }
  if (URIGRAM_RT_LIKELY(*p == 0x2E)) { ++p; goto s13; }
  goto done;
s10:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if ((unsigned)(*p - 0x36) <= 0x03) { ++p; goto s2; }
  if ((unsigned)(*p - 0x30) <= 0x04) { ++p; goto s3; }
  if (*p == 0x2E) { ++p; goto s13; }
  if (URIGRAM_RT_LIKELY(*p == 0x35)) { ++p; goto s23; }
  goto done;
s11:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if ((unsigned)(*p - 0x30) <= 0x09) { ++p; goto s4; }
  if (URIGRAM_RT_LIKELY(*p == 0x2E)) { ++p; goto s1; }
  goto done;
s12:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (*p == 0x2E) { ++p; goto s1; }
  if (URIGRAM_RT_LIKELY((unsigned)(*p - 0x30) <= 0x05)) { ++p; goto s4; }
  goto done;
s13:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (*p == 0x30) { ++p; goto s15; }
  if ((unsigned)(*p - 0x33) <= 0x06) { ++p; goto s17; }
  if (*p == 0x31) { ++p; goto s19; }
  if (URIGRAM_RT_LIKELY(*p == 0x32)) { ++p; goto s20; }
  goto done;
s14:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (*p == 0x30) { ++p; goto s16; }
  if ((unsigned)(*p - 0x33) <= 0x06) { ++p; goto s18; }
  if (*p == 0x31) { ++p; goto s21; }
  if (URIGRAM_RT_LIKELY(*p == 0x32)) { ++p; goto s22; }
  goto done;
s15:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (URIGRAM_RT_LIKELY(*p == 0x2E)) { ++p; goto s14; }
  goto done;
s16:
  if (p == end) { valid = true; goto done; }
  goto done;
s17:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if ((unsigned)(*p - 0x30) <= 0x09) { ++p; goto s15; }
  if (URIGRAM_RT_LIKELY(*p == 0x2E)) { ++p; goto s14; }
  goto done;
s18:
  if (p == end) { valid = true; goto done; }
  if (URIGRAM_RT_LIKELY((unsigned)(*p - 0x30) <= 0x09)) { ++p; goto s16; }
  goto done;
s19:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if ((unsigned)(*p - 0x30) <= 0x09) { ++p; goto s17; }
  if (URIGRAM_RT_LIKELY(*p == 0x2E)) { ++p; goto s14; }
  goto done;
s20:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (*p == 0x2E) { ++p; goto s14; }
  if ((unsigned)(*p - 0x36) <= 0x03) { ++p; goto s15; }
  if ((unsigned)(*p - 0x30) <= 0x04) { ++p; goto s17; }
  if (URIGRAM_RT_LIKELY(*p == 0x35)) { ++p; goto s24; }
  goto done;
s21:
  if (p == end) { valid = true; goto done; }
  if (URIGRAM_RT_LIKELY((unsigned)(*p - 0x30) <= 0x09)) { ++p; goto s18; }
  goto done;
s22:
  if (p == end) { valid = true; goto done; }
  if ((unsigned)(*p - 0x36) <= 0x03) { ++p; goto s16; }
  if ((unsigned)(*p - 0x30) <= 0x04) { ++p; goto s18; }
  if (URIGRAM_RT_LIKELY(*p == 0x35)) { ++p; goto s25; }
  goto done;
s23:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if ((unsigned)(*p - 0x30) <= 0x05) { ++p; goto s2; }
  if (URIGRAM_RT_LIKELY(*p == 0x2E)) { ++p; goto s13; }
  goto done;
s24:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (*p == 0x2E) { ++p; goto s14; }
  if (URIGRAM_RT_LIKELY((unsigned)(*p - 0x30) <= 0x05)) { ++p; goto s15; }
  goto done;
s25:
  if (p == end) { valid = true; goto done; }
  if (URIGRAM_RT_LIKELY((unsigned)(*p - 0x30) <= 0x05)) { ++p; goto s16; }
  goto done;

done:
  if (error_offset) *error_offset = (size_t)(p - begin);
  if (fields) {
    fields->unused = 0;
  }
  return valid;
}

#endif

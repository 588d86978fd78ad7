/* A parser for origin-form (RFC 9112 section 3.2.1), in C99 that is also C++.
   Written by urigram compile. Do not edit.

   It allocates nothing, does not recurse, and reads no byte outside the text. It uses SSE2, SSSE3
   or NEON where the compiler's flags allow, unless URIGRAM_NO_VECTORS is defined. */

#ifndef origin_form_rt_included
#define origin_form_rt_included

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A part of the text. `data` is NULL if the rule did not match. */
typedef struct { const char *data; size_t size; } origin_form_span;

/* The last match of each captured rule. */
typedef struct {
  origin_form_span query; /* query (RFC 3986 section 3.4) */
} origin_form_fields;

/* Tells whether the whole text matches. If it does not, no field is set to a match, and
   `*error_offset` is the length of the longest prefix that some valid text starts with. `fields`
   and `error_offset` may be NULL. */
static inline bool origin_form_parse(const char *text, size_t size, origin_form_fields *fields,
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

static const uint8_t origin_form_rt_sets0[] = {
  0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,5,0,0,5,0,5,5,5,5,5,5,5,5,5,5,7,
  7,7,7,7,7,7,7,7,7,5,5,0,5,0,4,5,7,7,7,7,7,7,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,0,0,0,0,5,0,7,
  7,7,7,7,7,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,5,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
  0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
  0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
  0,0,0,0,0,0,0,0,0,0,0,
};

#ifdef URIGRAM_RT_VECTORS
URIGRAM_RT_INLINE urigram_rt_block origin_form_rt_in0(urigram_rt_block block) {
#ifdef URIGRAM_RT_LOOKUP
  return urigram_rt_lookup(block,
      "\xB8\xFC\xF8\xF8\xFC\xF8\xFC\xFC\xFC\xFC\xFC\x5C\x54\x5C\xD4\x74",
      NULL);
#else
  return urigram_rt_or(urigram_rt_or(urigram_rt_in(block, 0x26, 0x3B),
      urigram_rt_in(block, 0x3D, 0x3D)),
      urigram_rt_or(urigram_rt_in(block, 0x40, 0x5A),
      urigram_rt_or(urigram_rt_in(block, 0x5F, 0x5F),
      urigram_rt_in(block, 0x61, 0x7A))));
#endif
}
#endif

#ifdef URIGRAM_RT_VECTORS
URIGRAM_RT_INLINE urigram_rt_mask origin_form_rt_mask1(urigram_rt_block block) {
  return urigram_rt_mask_of(origin_form_rt_in0(block));
}
#endif

URIGRAM_RT_INLINE urigram_rt_position origin_form_rt_run2(
    urigram_rt_position p, urigram_rt_position begin, urigram_rt_position end) {
#ifdef URIGRAM_RT_VECTORS
  while (end - begin >= 16) {
    uint64_t run;
    int count = 0;
    while ((run = URIGRAM_RT_STRIDE_MASK(origin_form_rt_mask1)) == URIGRAM_RT_STRIDE_FULL) p += URIGRAM_RT_STRIDE;
    p += urigram_rt_count(run);
#ifndef URIGRAM_RT_LOOKUP
    for (; count < 16 && p != end && (origin_form_rt_sets0[*p] & 0x01); ++count) ++p;
#endif
    if (count < 16) return p;
  }
#else
  while (end - p >= 8 && urigram_rt_all8(origin_form_rt_sets0, p) & 0x01) p += 8;
  if (end - p < 8 && end - begin >= 8 && urigram_rt_all8(origin_form_rt_sets0, end - 8) & 0x01) return end;
#endif
  for (; end - p >= 4; p += 4) {
    if (!(origin_form_rt_sets0[p[0]] & 0x01)) return p + 0;
    if (!(origin_form_rt_sets0[p[1]] & 0x01)) return p + 1;
    if (!(origin_form_rt_sets0[p[2]] & 0x01)) return p + 2;
    if (!(origin_form_rt_sets0[p[3]] & 0x01)) return p + 3;
  }
  while (p != end && (origin_form_rt_sets0[*p] & 0x01)) ++p;
  return p;
}

#ifdef URIGRAM_RT_VECTORS
URIGRAM_RT_INLINE urigram_rt_block origin_form_rt_in3(urigram_rt_block block) {
  return urigram_rt_in(block, 0x25, 0x25);
}
#endif

#ifdef URIGRAM_RT_VECTORS
URIGRAM_RT_INLINE urigram_rt_block origin_form_rt_in4(urigram_rt_block block) {
#ifdef URIGRAM_RT_LOOKUP
  return urigram_rt_lookup(block,
      "\x08\x58\x58\x58\x58\x58\x58\x08\x08\x08\x00\x00\x00\x00\x00\x00",
      NULL);
#else
  return urigram_rt_or(urigram_rt_in(block, 0x30, 0x39),
      urigram_rt_in(urigram_rt_small(block), 0x61, 0x66));
#endif
}
#endif

#ifdef URIGRAM_RT_VECTORS
URIGRAM_RT_INLINE urigram_rt_mask origin_form_rt_mask5(urigram_rt_block block) {
  return urigram_rt_mask_of(origin_form_rt_in0(block)) |
    urigram_rt_cover(urigram_rt_and(urigram_rt_and(origin_form_rt_in3(block),
      urigram_rt_next(origin_form_rt_in4(block))),
      urigram_rt_next(urigram_rt_next(origin_form_rt_in4(block)))), 3);
}
#endif

URIGRAM_RT_APART urigram_rt_position origin_form_rt_run6(
    urigram_rt_position p, urigram_rt_position begin, urigram_rt_position end) {
#ifdef URIGRAM_RT_VECTORS
  if (end - begin >= 16 && (*p == 0x25)) {
    urigram_rt_mask run = 0;
    for (; end - p > URIGRAM_RT_TAIL; p += 14, run = urigram_rt_drop(run, 14)) {
      run |= origin_form_rt_mask5(urigram_rt_load(p));
      if (urigram_rt_count(run) < 14) break;
    }
    if (end - p <= URIGRAM_RT_TAIL) run |= URIGRAM_RT_TAIL_MASK(origin_form_rt_mask5);
    p += urigram_rt_count(run);
    if (p == end) return p;
  }
#else
  static const uint64_t rows[256] = {
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597824u,1597830u,1597830u,1597824u,1597842u,1597824u,1597824u,
    1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,
    3146112u,3146112u,3146112u,3146112u,3146112u,3146112u,3146112u,3146112u,
    3146112u,3146112u,1597824u,1597824u,1597830u,1597824u,1597830u,1597830u,
    1597824u,3146112u,3146112u,3146112u,3146112u,3146112u,3146112u,1597824u,
    1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,
    1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,
    1597824u,1597824u,1597824u,1597830u,1597830u,1597830u,1597830u,1597824u,
    1597830u,3146112u,3146112u,3146112u,3146112u,3146112u,3146112u,1597824u,
    1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,
    1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,
    1597824u,1597824u,1597824u,1597830u,1597830u,1597830u,1597824u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
  };
  uint64_t state = 0;
  for (; end - p >= 8; p += 8) {
    const uint64_t next = urigram_rt_shift8(rows, state, p);
    if (next == 6) break;
    state = next;
  }
  p -= "\0\0\2\1"[state / 6];
#endif
  (void)begin;
  for (;;) {
    while (p != end && (origin_form_rt_sets0[*p] & 0x01)) ++p;
    if (p == end || !(*p == 0x25)) return p;
    if (end - p >= 3 && (p[0] == 0x25) && (origin_form_rt_sets0[p[1]] & 0x02) && (origin_form_rt_sets0[p[2]] & 0x02)) { p += 3; continue; }
    return p;
  }
}

URIGRAM_RT_INLINE urigram_rt_position origin_form_rt_run7(
    urigram_rt_position p, urigram_rt_position begin, urigram_rt_position end) {
  p = origin_form_rt_run2(p, begin, end);
  return p != end && (*p == 0x25) ? origin_form_rt_run6(p, begin, end) : p;
}

#ifdef URIGRAM_RT_VECTORS
URIGRAM_RT_INLINE urigram_rt_block origin_form_rt_in8(urigram_rt_block block) {
#ifdef URIGRAM_RT_LOOKUP
  return urigram_rt_lookup(block,
      "\xB8\xFC\xF8\xF8\xFC\xF8\xFC\xFC\xFC\xFC\xFC\x5C\x54\x5C\xD4\x7C",
      NULL);
#else
  return urigram_rt_or(urigram_rt_or(urigram_rt_in(block, 0x26, 0x3B),
      urigram_rt_in(block, 0x3D, 0x3D)),
      urigram_rt_or(urigram_rt_in(block, 0x3F, 0x5A),
      urigram_rt_or(urigram_rt_in(block, 0x5F, 0x5F),
      urigram_rt_in(block, 0x61, 0x7A))));
#endif
}
#endif

#ifdef URIGRAM_RT_VECTORS
URIGRAM_RT_INLINE urigram_rt_mask origin_form_rt_mask9(urigram_rt_block block) {
  return urigram_rt_mask_of(origin_form_rt_in8(block));
}
#endif

URIGRAM_RT_INLINE urigram_rt_position origin_form_rt_run10(
    urigram_rt_position p, urigram_rt_position begin, urigram_rt_position end) {
#ifdef URIGRAM_RT_VECTORS
  while (end - begin >= 16) {
    uint64_t run;
    int count = 0;
    while ((run = URIGRAM_RT_STRIDE_MASK(origin_form_rt_mask9)) == URIGRAM_RT_STRIDE_FULL) p += URIGRAM_RT_STRIDE;
    p += urigram_rt_count(run);
#ifndef URIGRAM_RT_LOOKUP
    for (; count < 16 && p != end && (origin_form_rt_sets0[*p] & 0x04); ++count) ++p;
#endif
    if (count < 16) return p;
  }
#else
  while (end - p >= 8 && urigram_rt_all8(origin_form_rt_sets0, p) & 0x04) p += 8;
  if (end - p < 8 && end - begin >= 8 && urigram_rt_all8(origin_form_rt_sets0, end - 8) & 0x04) return end;
#endif
  for (; end - p >= 4; p += 4) {
    if (!(origin_form_rt_sets0[p[0]] & 0x04)) return p + 0;
    if (!(origin_form_rt_sets0[p[1]] & 0x04)) return p + 1;
    if (!(origin_form_rt_sets0[p[2]] & 0x04)) return p + 2;
    if (!(origin_form_rt_sets0[p[3]] & 0x04)) return p + 3;
  }
  while (p != end && (origin_form_rt_sets0[*p] & 0x04)) ++p;
  return p;
}

#ifdef URIGRAM_RT_VECTORS
URIGRAM_RT_INLINE urigram_rt_mask origin_form_rt_mask11(urigram_rt_block block) {
  return urigram_rt_mask_of(origin_form_rt_in8(block)) |
    urigram_rt_cover(urigram_rt_and(urigram_rt_and(origin_form_rt_in3(block),
      urigram_rt_next(origin_form_rt_in4(block))),
      urigram_rt_next(urigram_rt_next(origin_form_rt_in4(block)))), 3);
}
#endif

URIGRAM_RT_APART urigram_rt_position origin_form_rt_run12(
    urigram_rt_position p, urigram_rt_position begin, urigram_rt_position end) {
#ifdef URIGRAM_RT_VECTORS
  if (end - begin >= 16 && (*p == 0x25)) {
    urigram_rt_mask run = 0;
    for (; end - p > URIGRAM_RT_TAIL; p += 14, run = urigram_rt_drop(run, 14)) {
      run |= origin_form_rt_mask11(urigram_rt_load(p));
      if (urigram_rt_count(run) < 14) break;
    }
    if (end - p <= URIGRAM_RT_TAIL) run |= URIGRAM_RT_TAIL_MASK(origin_form_rt_mask11);
    p += urigram_rt_count(run);
    if (p == end) return p;
  }
#else
  static const uint64_t rows[256] = {
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597824u,1597830u,1597830u,1597824u,1597842u,1597824u,1597824u,
    1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,
    3146112u,3146112u,3146112u,3146112u,3146112u,3146112u,3146112u,3146112u,
    3146112u,3146112u,1597824u,1597824u,1597830u,1597824u,1597830u,1597824u,
    1597824u,3146112u,3146112u,3146112u,3146112u,3146112u,3146112u,1597824u,
    1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,
    1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,
    1597824u,1597824u,1597824u,1597830u,1597830u,1597830u,1597830u,1597824u,
    1597830u,3146112u,3146112u,3146112u,3146112u,3146112u,3146112u,1597824u,
    1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,
    1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,1597824u,
    1597824u,1597824u,1597824u,1597830u,1597830u,1597830u,1597824u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
    1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,1597830u,
  };
  uint64_t state = 0;
  for (; end - p >= 8; p += 8) {
    const uint64_t next = urigram_rt_shift8(rows, state, p);
    if (next == 6) break;
    state = next;
  }
  p -= "\0\0\2\1"[state / 6];
#endif
  (void)begin;
  for (;;) {
    while (p != end && (origin_form_rt_sets0[*p] & 0x04)) ++p;
    if (p == end || !(*p == 0x25)) return p;
    if (end - p >= 3 && (p[0] == 0x25) && (origin_form_rt_sets0[p[1]] & 0x02) && (origin_form_rt_sets0[p[2]] & 0x02)) { p += 3; continue; }
    return p;
  }
}

URIGRAM_RT_INLINE urigram_rt_position origin_form_rt_run13(
    urigram_rt_position p, urigram_rt_position begin, urigram_rt_position end) {
  p = origin_form_rt_run10(p, begin, end);
  return p != end && (*p == 0x25) ? origin_form_rt_run12(p, begin, end) : p;
}

URIGRAM_RT_FUNCTION bool origin_form_parse(const char *text, size_t size, origin_form_fields *fields,
    size_t *error_offset) {
  const urigram_rt_position begin = (urigram_rt_position)(text ? text : ""), end = begin + size;
  urigram_rt_position p = begin;
  bool valid = false;
  urigram_rt_position r3 = NULL;
  urigram_rt_position match0[2] = {NULL, NULL};
  goto s0;
s0:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (URIGRAM_RT_LIKELY(*p == 0x2F)) { ++p; goto s1; }
  goto done;
s1:
  if (p == end) { valid = true; goto done; }
  if (origin_form_rt_sets0[*p] & 0x01) { ++p; goto s2; }
  if (*p == 0x25) { ++p; goto s4; }
  if (URIGRAM_RT_LIKELY(*p == 0x3F)) { ++p; goto s5; }
  goto done;
s2:
  p = origin_form_rt_run7(p, begin, end);
  if (p == end) { valid = true; goto done; }
  if (*p == 0x25) { ++p; goto s4; }
  if (URIGRAM_RT_LIKELY(*p == 0x3F)) { ++p; goto s5; }
  goto done;
s3:
  p = origin_form_rt_run13(p, begin, end);
  if (p == end) { match0[0] = r3; match0[1] = p; valid = true; goto done; }
  if (URIGRAM_RT_LIKELY(*p == 0x25)) { ++p; goto s7; }
  goto done;
s4:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (URIGRAM_RT_LIKELY(origin_form_rt_sets0[*p] & 0x02)) { ++p; goto s6; }
  goto done;
s5:
  if (p == end) { match0[0] = p; match0[1] = p; valid = true; goto done; }
  if (origin_form_rt_sets0[*p] & 0x04) { r3 = p; ++p; goto s3; }
  if (URIGRAM_RT_LIKELY(*p == 0x25)) { r3 = p; ++p; goto s7; }
  goto done;
s6:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (URIGRAM_RT_LIKELY(origin_form_rt_sets0[*p] & 0x02)) { ++p; goto s2; }
  goto done;
s7:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (URIGRAM_RT_LIKELY(origin_form_rt_sets0[*p] & 0x02)) { ++p; goto s8; }
  goto done;
s8:
  if (!URIGRAM_RT_LIKELY(p != end)) goto done;
  if (URIGRAM_RT_LIKELY(origin_form_rt_sets0[*p] & 0x02)) { ++p; goto s3; }
  goto done;

done:
  if (error_offset) *error_offset = (size_t)(p - begin);
  if (fields) {
    fields->query.data = (const char *)match0[0];
    fields->query.size = (size_t)((uintptr_t)match0[1] - (uintptr_t)match0[0]);
  }
  return valid;
}

#endif

// Up to 64 bytes of text in vector registers, and questions about them that are answered with one
// bit for each byte. Nothing outside the text is read: AVX-512 masks its load, and the narrower
// sets let their loads overlap. Past the end of the text, a block holds NULs.

#if defined(URIGRAM_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef URIGRAM_BLOCK_INL
#undef URIGRAM_BLOCK_INL
#else
#define URIGRAM_BLOCK_INL
#endif

#include <hwy/highway.h>
#include <urigram/portability.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "simd/char_set.hpp"
#include "simd/pair_filter.hpp"

#if HWY_TARGET & URIGRAM_TARGETS
HWY_BEFORE_NAMESPACE();
namespace urigram::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Bits = std::uint64_t;

HWY_INLINE std::size_t lowest(Bits bits) {
#if HWY_ARCH_X86
  return _tzcnt_u64(bits);
#else
  return static_cast<std::size_t>(std::countr_zero(bits));
#endif
}

/// `value`, with what the optimizer knows of it forgotten. It costs no instruction.
template <class T>
HWY_INLINE T opaque(T value) {
  URIGRAM_FORGET(value);
  return value;
}

/// Tells the optimizer what is true.
HWY_INLINE void assume(bool fact) {
  if (!fact) URIGRAM_UNREACHABLE();
}

/// The lesser of two values that no branch predictor could foresee, without a branch.
HWY_INLINE std::size_t least(std::size_t a, std::size_t b) {
  if (URIGRAM_IS_KNOWN(a <= b) || URIGRAM_IS_KNOWN(a >= b)) return a <= b ? a : b;
  a = opaque(a);
  b = opaque(b);
  return a < b ? a : b;
}

class Block {
 public:
  static constexpr std::size_t width = 64;
  /// A shorter text takes a slower load, except on AVX-512, whose one load serves for any.
  static constexpr std::size_t least_usual_size = HWY_MAX_BYTES < width ? HWY_MAX_BYTES : 1;

  /// The first `width` bytes of `text`, or all of it.
  HWY_INLINE explicit Block(std::string_view text) : Block(text, 0, least(text.size(), width)) {}

  /// The last `width` bytes of `text`, or all of it.
  static HWY_INLINE Block last_of(std::string_view text) {
    const std::size_t size = least(text.size(), width);
    return {text, text.size() - size, size};
  }

  /// The same, if this is the first block of `text`.
  HWY_INLINE Block last_beside(std::string_view text) const {
    return {text, text.size() - size_, size_};
  }

  HWY_INLINE std::size_t size() const { return size_; }

  /// The bytes that are text.
  HWY_INLINE Bits text() const {
#if HWY_ARCH_X86
    return _bzhi_u64(~Bits{0}, static_cast<unsigned>(size_));
#else
    return size_ == width ? ~Bits{0} : (Bits{1} << size_) - 1;
#endif
  }

  /// Meaningful only for the bytes that are text.
  HWY_INLINE Bits in(const CharSet& set) const {
    const Bits found = look_up<0>(load_table(set.nibble_table().data()));
    return set.has_non_ascii() ? ~found : found;
  }

  /// The bytes of the text that are not in a set.
  HWY_INLINE Bits not_in(const CharSet& ascii) const { return ~in(ascii)&text(); }

  /// `in`, for as many bytes as the first vector holds, which is at least 16.
  HWY_INLINE Bits front_in(const CharSet& ascii) const {
    return bits_of(members<0>(load_table(ascii.nibble_table().data()), 0), 0);
  }

  /// Whether all the text of two blocks of one size is in a set, which has no NUL.
  static HWY_INLINE bool all_in(const CharSet& ascii, const Block& a, const Block& b) {
    if (a.is_padded_) return (a.in(ascii)&b.in(ascii)) == a.text();
    const Vector table = load_table(ascii.nibble_table().data());
    Vector misses = hn::Zero(Tag());
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < count; ++i) {
      misses = hn::Or(misses, hn::AndNot(a.rows<0>(table, i), a.columns_[i]));
      misses = hn::Or(misses, hn::AndNot(b.rows<0>(table, i), b.columns_[i]));
    }
    return hn::AllTrue(Tag(), hn::Eq(misses, hn::Zero(Tag())));
  }

  /// The bytes above 0x7F that are in `table` once their top bit is cleared.
  HWY_INLINE Bits high_in(const CharSet::NibbleTable& table) const {
    return look_up<0x80>(load_table(table.data()));
  }

  /// The places where a byte of `firsts` and one of `seconds`, a block of the same size, pass.
  static HWY_INLINE Bits pairs_in(const PairFilter& filter, const Block& firsts,
                                  const Block& seconds) {
    Bits misses = 0;
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < count; ++i) {
      const Vector buckets = hn::And(firsts.buckets(filter, 0, i), seconds.buckets(filter, 2, i));
      misses |= firsts.bits_of(hn::Eq(buckets, hn::Zero(Tag())), i);
    }
    return ~misses & firsts.text();
  }

  HWY_INLINE bool has_non_ascii() const {
    Vector all = vectors_[0];
    HWY_UNROLL(4)
    for (std::size_t i = 1; i < count; ++i) all = hn::Or(all, vectors_[i]);
    return bits_of(has_bit<7>(all), 0) != 0;
  }

  HWY_INLINE Bits equal(char c) const {
    return equal(hn::Set(Tag(), static_cast<std::uint8_t>(c)));
  }
  template <char C>
  HWY_INLINE Bits equal() const {
    return equal(repeated<static_cast<std::uint8_t>(C)>());
  }

  template <int Bit>
  HWY_INLINE Bits with_bit() const {
    Bits bits = 0;
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < count; ++i) bits |= bits_of(has_bit<Bit>(vectors_[i]), i);
    return bits;
  }

 private:
  using Tag = hn::ScalableTag<std::uint8_t>;
  using Vector = hn::Vec<Tag>;
  using Mask = hn::Mask<Tag>;
  static constexpr std::size_t lanes = hn::MaxLanes(Tag());
  // Each loop over the vectors asks to be unrolled, or g++ 12 keeps them in memory.
  static constexpr std::size_t count = width / lanes;

  HWY_INLINE Block(std::string_view text, std::size_t begin, std::size_t size)
      : size_(size), is_padded_(count == 1 || text.size() < lanes) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data()) + begin;
    if (HWY_LIKELY(!is_padded_)) {
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < count; ++i) {
        offsets_[i] = i == 0 ? 0 : i == count - 1 ? size - lanes : least(i * lanes, size - lanes);
        vectors_[i] = hn::LoadU(Tag(), bytes + offsets_[i]);
      }
    } else {
      const Vector only = load_padded(bytes, size);
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < count; ++i) {
        offsets_[i] = 0;
        vectors_[i] = only;
      }
    }
    // No table has continuation bytes, whose high nibbles are 8 to B.
    static constexpr std::uint8_t bit_for_nibble[16] = {1,   2,   4,   8,   16, 32, 64, 128,
                                                        255, 255, 255, 255, 16, 32, 64, 128};
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < count; ++i) {
      columns_[i] = hn::TableLookupBytes(load_table(bit_for_nibble), high_nibbles(i));
    }
  }

  // Highway's shift of bytes has the same mask, but as a constant that g++ can see.
  HWY_INLINE Vector high_nibbles(std::size_t i) const {
    const hn::Repartition<std::uint16_t, Tag> pairs;
    return hn::And(hn::BitCast(Tag(), hn::ShiftRight<4>(hn::BitCast(pairs, vectors_[i]))),
                   repeated<15>());
  }

  HWY_INLINE Vector buckets(const PairFilter& filter, std::size_t nibble, std::size_t i) const {
    return hn::And(hn::TableLookupBytes(load_table(filter.table(nibble).data()), high_nibbles(i)),
                   hn::TableLookupBytes(load_table(filter.table(nibble + 1).data()),
                                        hn::And(vectors_[i], repeated<15>())));
  }

  // g++ takes three instructions to build a constant that it can see, and given only the address,
  // it keeps that in a register and loads the table again in each turn of a loop.
  static HWY_INLINE Vector load_table(const std::uint8_t* table) {
#ifdef URIGRAM_BROADCAST
    const auto& bytes = *reinterpret_cast<const std::uint8_t(*)[16]>(table);
    Vector loaded;
#if HWY_TARGET == HWY_AVX2
    URIGRAM_BROADCAST(loaded.raw, bytes);
#else
    URIGRAM_BROADCAST_512(loaded.raw, bytes);
#endif
    return loaded;
#else
    return hn::LoadDup128(Tag(), opaque(table));
#endif
  }

  template <std::uint8_t Byte>
  static HWY_INLINE Vector repeated() {
    static constexpr std::uint8_t table[16] = {Byte, Byte, Byte, Byte, Byte, Byte, Byte, Byte,
                                               Byte, Byte, Byte, Byte, Byte, Byte, Byte, Byte};
    return load_table(table);
  }

  HWY_INLINE Bits equal(Vector wanted) const {
    Bits bits = 0;
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < count; ++i) bits |= bits_of(hn::Eq(vectors_[i], wanted), i);
    return bits;
  }

  HWY_INLINE Bits bits_of(Mask mask, std::size_t index) const {
    Bits bits = 0;
    hn::StoreMaskBits(Tag(), mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits << offsets_[index];
  }

  template <int Bit>
  static HWY_INLINE Mask has_bit(Vector bytes) {
#if HWY_TARGET == HWY_AVX2
    // AVX2 takes a mask's bits from the top of each byte, so moving the bit there is enough.
    const hn::Repartition<std::uint16_t, Tag> pairs;
    return hn::MaskFromVec(hn::BitCast(Tag(), hn::ShiftLeft<7 - Bit>(hn::BitCast(pairs, bytes))));
#else
    return hn::TestBit(bytes, hn::Set(Tag(), 1U << Bit));
#endif
  }

  // The low nibble picks an entry of the table, and the high nibble picks a bit of the entry.
  template <std::uint8_t Flip>
  HWY_INLINE Vector rows(Vector table, std::size_t i) const {
    Vector index = Flip == 0 ? vectors_[i] : hn::Xor(vectors_[i], repeated<Flip>());
    // x86 ignores the middle bits of an index, and Arm does not.
    if (!HWY_ARCH_X86) index = hn::And(index, hn::Set(Tag(), 0x8F));
    return hn::TableLookupBytesOr0(table, index);
  }

  template <std::uint8_t Flip>
  HWY_INLINE Mask members(Vector table, std::size_t i) const {
    return hn::TestBit(rows<Flip>(table, i), columns_[i]);
  }

  template <std::uint8_t Flip>
  HWY_INLINE Bits look_up(Vector table) const {
    Bits bits = 0;
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < count; ++i) bits |= bits_of(members<Flip>(table, i), i);
    return bits;
  }

#if HWY_TARGET == HWY_AVX3
  static HWY_INLINE Vector load_padded(const std::uint8_t* bytes, std::size_t size) {
    return hn::MaskedLoad(hn::FirstN(Tag(), size), Tag(), bytes);
  }
#else
  using Half = hn::Full128<std::uint8_t>;

  template <class Word>
  static HWY_INLINE Bits word_at(const std::uint8_t* bytes) {
    Word word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
  }

  // Fewer than 16 bytes.
  static HWY_INLINE hn::Vec<Half> load_few(const std::uint8_t* bytes, std::size_t size) {
    Bits low = 0;
    Bits high = 0;
    if (size > 8) {
      low = word_at<Bits>(bytes);
      high = word_at<Bits>(bytes + size - 8) >> (8 * (16 - size));
    } else if (size >= 4) {
      low = word_at<std::uint32_t>(bytes) | word_at<std::uint32_t>(bytes + size - 4)
                                                << (8 * (size - 4));
    } else if (size > 0) {
      for (const std::size_t i : {std::size_t{0}, size / 2, size - 1})
        low |= Bits{bytes[i]} << (8 * i);
    }
    const hn::Full128<Bits> words;
    return hn::BitCast(Half(),
                       hn::InterleaveLower(words, hn::Set(words, low), hn::Set(words, high)));
  }

  // Fewer than `lanes` bytes.
  static HWY_INLINE Vector load_padded(const std::uint8_t* bytes, std::size_t size) {
#if HWY_TARGET == HWY_AVX2
    if (size < 16) return hn::ZeroExtendVector(Tag(), load_few(bytes, size));
    static constexpr std::uint8_t slide[32] = {
        0,   1,   2,   3,   4,   5,   6,   7,   8,   9,   10,  11,  12,  13,  14,  15,
        128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128};
    const auto rest = hn::TableLookupBytesOr0(hn::LoadU(Half(), bytes + size - 16),
                                              hn::LoadU(Half(), slide + 32 - size));
    return hn::Combine(Tag(), rest, hn::LoadU(Half(), bytes));
#else
    return load_few(bytes, size);
#endif
  }
#endif

  Vector vectors_[count];
  Vector columns_[count];
  std::size_t offsets_[count];
  // g++ 12 keeps a const object in memory, not registers, unless it has a mutable member.
  mutable std::size_t size_;
  bool is_padded_;
};

/// The first block of a text that is not empty, less any last byte, and the byte after each.
struct Neighbours {
  HWY_INLINE explicit Neighbours(std::string_view text)
      : firsts({text.data(), text.size() - 1}), seconds({text.data() + 1, text.size() - 1}) {}

  HWY_INLINE Bits in(const PairFilter& filter) const {
    return Block::pairs_in(filter, firsts, seconds);
  }

  Block firsts;
  Block seconds;
};

}  // namespace urigram::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif

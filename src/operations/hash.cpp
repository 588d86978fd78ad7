// A universal hash under a random key, so that nobody can prepare keys that collide in a table.
// Whatever two texts are chosen, they collide with a probability of about 2^-60 for each block.
//
// 1. NH (RFC 4418 section 5.2, here on 64-bit words) reduces each block to 128 bits.
// 2. Multiply-shift, which is strongly universal, reduces those and the block's size to 64 bits.
// 3. The blocks' values are the coefficients of a polynomial modulo the prime 2^61 - 1.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <random>
#include <urigram/compare.hpp>

#include "operations/normal_reader.hpp"
#include "simd/wide_integer.hpp"

namespace urigram {
namespace {

using Word = std::uint64_t;
using WordPair = std::array<Word, 2>;

constexpr std::size_t block_size = 512;
constexpr Word prime = (Word{1} << 61U) - 1;

class HashKey {
 public:
  static const HashKey& of_this_process() {
    static const HashKey key;
    return key;
  }

  /// Adds a block to the hash of those before it. Only the last block is short, and may be empty.
  Word add(Word so_far, std::string_view block) const noexcept {
    const Uint128 sum = nh(block);
    const Word value =
        (factors_[0] * sum.low + factors_[1] * sum.high + factors_[2] * block.size() + factors_[3])
            .high >>
        3U;
    if (so_far == 0) return value;
    const Uint128 product = full_product(so_far, point_);
    return ((product.low & prime) + (product.high << 3U | product.low >> 61U) + value) % prime;
  }

 private:
  HashKey() {
    std::random_device device;
    std::seed_seq seed{device(), device(), device(), device(), device(), device()};
    std::mt19937_64 random(seed);
    for (WordPair& pair : pairs_) pair = {random(), random()};
    for (Uint128& factor : factors_) factor = {random(), random()};
    point_ = random() % prime;
  }

  Uint128 nh(std::string_view block) const noexcept {
    const auto term = [](const WordPair& key, const char* bytes, std::size_t size) {
      WordPair words{};
      std::memcpy(words.data(), bytes, size);
      return full_product(words[0] + key[0], words[1] + key[1]);
    };
    constexpr std::size_t step = sizeof(WordPair);
    if (block.size() < step) return term(pairs_[0], block.data(), block.size());
    // The last 16 bytes may overlap those before them, which saves padding.
    const std::size_t last = block.size() - step;
    Uint128 sum = term(pairs_.back(), block.data() + last, step);
    for (std::size_t i = 0; i * step < last; ++i) {
      sum = sum + term(pairs_[i], block.data() + i * step, step);
    }
    return sum;
  }

  std::array<WordPair, block_size / sizeof(WordPair)> pairs_;
  std::array<Uint128, 4> factors_;
  Word point_;
};

Word hash_of(NormalReader& reader) {
  const HashKey& key = HashKey::of_this_process();
  Word hash = 0;
  std::array<char, block_size> block;
  std::size_t filled = 0;
  for (std::string_view bytes; !(bytes = reader.peek()).empty();) {
    const std::size_t count = bytes.copy(block.data() + filled, block.size() - filled);
    reader.skip(count);
    filled = (filled + count) % block.size();
    if (filled == 0) hash = key.add(hash, {block.data(), block.size()});
  }
  return key.add(hash, {block.data(), filled});
}

}  // namespace

std::size_t hash_as_written(const ViewArgument& reference) noexcept {
  const HashKey& key = HashKey::of_this_process();
  std::string_view text = reference.str();
  Word hash = 0;
  for (; text.size() >= block_size; text.remove_prefix(block_size)) {
    hash = key.add(hash, text.substr(0, block_size));
  }
  return static_cast<std::size_t>(key.add(hash, text));
}

std::size_t hash_decoded(const Decoded& text) noexcept {
  const HashKey& key = HashKey::of_this_process();
  Word hash = 0;
  std::array<char, block_size> block;
  std::size_t filled = 0;
  for (const char byte : text) {
    block[filled] = byte;
    filled = (filled + 1) % block.size();
    if (filled == 0) hash = key.add(hash, {block.data(), block.size()});
  }
  return static_cast<std::size_t>(key.add(hash, {block.data(), filled}));
}

std::size_t hash_normalized(const ViewArgument& reference, const Normalization& how) {
  if (converts_domains(how)) {
    Reference converted;
    return hash_normalized(with_a_labels(reference, how, converted), {how.level, how.schemes});
  }
  const QuickCheck found = quick_check(reference);
  if (is_plainly_normal(reference, found, how.level)) return hash_as_written(reference);
  NormalReader reader(reference, found, how);
  return static_cast<std::size_t>(hash_of(reader));
}

}  // namespace urigram

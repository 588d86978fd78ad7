#include <algorithm>
#include <array>
#include <ostream>
#include <urigram/compare.hpp>
#include <utility>

#include "operations/normal_form.hpp"
#include "syntax/percent.hpp"

namespace urigram {
namespace {

bool is_plainly_normal(const View& view, Survey found, Level level) noexcept {
  return !found.has_any(Survey::non_ascii) && looks_normal(view, found, level);
}

/// The bytes of a normal form, a few at a time.
class NormalReader {
 public:
  NormalReader(const View& view, Survey found, const Normalization& how) noexcept
      : form_(view, found, how) {}

  /// The next bytes; empty only at the end.
  std::string_view peek() noexcept {
    if (ready_.empty()) refill();
    return ready_;
  }
  void skip(std::size_t count) noexcept { ready_.remove_prefix(count); }

 private:
  static constexpr std::size_t step = 256;

  void refill() noexcept {
    if (piece_.text.empty()) piece_ = form_.next();
    if (piece_.text.empty() || form_.is_normal(piece_)) {
      ready_ = std::exchange(piece_.text, {});
      return;
    }
    std::string_view text = piece_.text.substr(0, step);
    // An escape is never split.
    if (text.size() == step) text = text.substr(0, text.find('%', step - 2));
    piece_.text.remove_prefix(text.size());
    ready_ = {buffer_.data(), form_.write(buffer_.data(), {text, piece_.component})};
  }

  NormalForm form_;
  NormalForm::Piece piece_;
  std::string_view ready_;
  std::array<char, percent::escape_size * step> buffer_;
};

std::strong_ordering compare_bytes(NormalReader& a, NormalReader& b) noexcept {
  for (;;) {
    const std::string_view x = a.peek();
    const std::string_view y = b.peek();
    const std::size_t size = std::min(x.size(), y.size());
    if (size == 0) return x.size() <=> y.size();
    const std::strong_ordering order = x.substr(0, size) <=> y.substr(0, size);
    if (std::is_neq(order)) return order;
    a.skip(size);
    b.skip(size);
  }
}

/// A text is hashed in blocks of one size, so that it does not matter how it arrives.
constexpr std::size_t hashed_block_size = 512;

std::size_t hash_block(std::size_t so_far, std::string_view block) noexcept {
  return so_far * 31 + std::hash<std::string_view>{}(block);
}

std::size_t hash_bytes(std::string_view text) noexcept {
  std::size_t hash = 0;
  for (; text.size() >= hashed_block_size; text.remove_prefix(hashed_block_size)) {
    hash = hash_block(hash, text.substr(0, hashed_block_size));
  }
  return hash_block(hash, text);
}

std::size_t hash_bytes(NormalReader& reader) noexcept {
  std::size_t hash = 0;
  std::array<char, hashed_block_size> block;
  std::size_t filled = 0;
  for (std::string_view bytes; !(bytes = reader.peek()).empty();) {
    const std::size_t count = bytes.copy(block.data() + filled, block.size() - filled);
    reader.skip(count);
    filled = (filled + count) % block.size();
    if (filled == 0) hash = hash_block(hash, {block.data(), block.size()});
  }
  return hash_block(hash, {block.data(), filled});
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const View& reference) {
  return stream << reference.str();
}

bool equivalent(const View& a, const View& b, const Normalization& how) noexcept {
  return a == b || std::is_eq(compare_normalized(a, b, how));
}

std::strong_ordering compare_normalized(const View& a, const View& b,
                                        const Normalization& how) noexcept {
  const Survey in_a = survey(a);
  const Survey in_b = survey(b);
  if (is_plainly_normal(a, in_a, how.level) && is_plainly_normal(b, in_b, how.level)) {
    return a <=> b;
  }
  NormalReader from_a(a, in_a, how);
  NormalReader from_b(b, in_b, how);
  return compare_bytes(from_a, from_b);
}

std::size_t hash_normalized(const View& reference, const Normalization& how) noexcept {
  const Survey found = survey(reference);
  if (is_plainly_normal(reference, found, how.level)) return hash_bytes(reference.str());
  NormalReader reader(reference, found, how);
  return hash_bytes(reader);
}

}  // namespace urigram

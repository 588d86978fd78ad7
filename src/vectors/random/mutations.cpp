#include "vectors/random/generators.hpp"

#include <algorithm>
#include <cstdint>

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram::vectors {
namespace {

enum class Mutation : std::uint8_t {
  drop,
  truncate,
  repeat,
  transpose,
  change_case,
  nudge,
  insert_string,
  replace_with_string,
  insert_ascii,
  replace_with_ascii,
  replace_with_byte,
  count,
};

std::size_t after_characters(const std::string& text, std::size_t position, std::size_t count) {
  for (; count > 0 && position < text.size(); --count) {
    while (utf8::is_continuation(text[++position])) continue;
  }
  return position;
}

char in_other_case(char c) {
  return c == ascii::to_lower(c) ? ascii::to_upper(c) : ascii::to_lower(c);
}

}  // namespace

void mutate_at(std::string& text, std::size_t position, std::span<const std::string> dictionary,
               Prng& prng) {
  const std::size_t at = utf8::truncated(text, position).size();
  const std::size_t size = after_characters(text, at, prng.one_in(4) ? 2 + prng.below(6) : 1) - at;
  const auto byte_below = [&](std::size_t bound) { return static_cast<char>(prng.below(bound)); };
  const auto string = [&] {
    return dictionary.empty() ? std::string_view() : prng.pick(dictionary);
  };
  const auto place = [&](std::size_t offset) {
    return text.begin() + static_cast<std::ptrdiff_t>(offset);
  };
  switch (static_cast<Mutation>(prng.below(static_cast<std::size_t>(Mutation::count)))) {
    case Mutation::drop: text.erase(at, size); break;
    case Mutation::truncate: text.resize(at); break;
    case Mutation::repeat: text.insert(at, text, at, size); break;
    case Mutation::transpose:
      std::rotate(place(at), place(at + size), place(after_characters(text, at + size, 1)));
      break;
    case Mutation::change_case:
      std::transform(place(at), place(at + size), place(at), in_other_case);
      break;
    case Mutation::nudge:
      if (size != 0) text[at + size - 1] += prng.one_in(2) ? 1 : -1;
      break;
    case Mutation::insert_string: text.insert(at, string()); break;
    case Mutation::replace_with_string: text.replace(at, size, string()); break;
    case Mutation::insert_ascii: text.insert(at, 1, byte_below(0x80)); break;
    case Mutation::replace_with_ascii: text.replace(at, size, 1, byte_below(0x80)); break;
    default: text.replace(std::min(position, text.size()), 1, 1, byte_below(0x100));
  }
}

void cut_to(std::string& text, std::size_t max_size) {
  text.resize(utf8::truncated(text, max_size).size());
}

}  // namespace urigram::vectors

#pragma once

// How a vector is labelled: its id, and its topic.

#include <cstdint>
#include <string>
#include <string_view>
#include <urigram/testing/protocol.hpp>

#include "text/ascii.hpp"

namespace urigram::vectors {

/// FNV-1a. Users store the ids made with it, so it must never change.
struct StableHash {
  void add(std::uint64_t number) { value = (value ^ number) * 0x100000001B3U; }
  void add(std::string_view text) {
    for (const char c : text) add(static_cast<unsigned char>(c));
  }

  std::uint64_t value = 0xCBF29CE484222325U;
};

/// A key that is empty adds nothing, which leaves room for new ones.
std::uint64_t hash_of(const testing::Request& request);

/// Replaces `id` with 16 hexadecimal digits.
inline void write_id(std::uint64_t hash, std::string& id) {
  id.resize(16);
  for (auto digit = id.rbegin(); digit != id.rend(); ++digit, hash >>= 4U) {
    *digit = ascii::hex_digit(hash & 0xFU);
  }
}

/// What a vector exercises, and where that is laid down.
struct Topic {
  std::string_view rule;
  std::string_view section;
};

/// For an operation other than `parse`.
Topic topic_of(const testing::Request& request);

}  // namespace urigram::vectors

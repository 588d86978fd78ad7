#pragma once

#include <cstdint>
#include <string>
#include <urigram/testing/protocol.hpp>

#include "syntax/ascii.hpp"

namespace urigram::vectors {

/// FNV-1a over the keys of a request. Users store the ids made from it, so it must never change:
/// a key that is empty adds nothing, which leaves room for new ones.
std::uint64_t hash_of(const testing::Request& request);

/// Replaces `id` with 16 hexadecimal digits.
inline void write_id(std::uint64_t hash, std::string& id) {
  id.resize(16);
  for (auto digit = id.rbegin(); digit != id.rend(); ++digit, hash >>= 4U) {
    *digit = ascii::hex_digit(hash & 0xFU);
  }
}

}  // namespace urigram::vectors

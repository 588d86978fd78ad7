#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

namespace urigram::compiler {

/// The multiplier of Fibonacci hashing.
inline constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;

/// Numbers lists from 0, so that equal lists have the same number and are stored once.
template <class T>
class Interner {
  static_assert(std::has_unique_object_representations_v<T> && sizeof(T) % 4 == 0,
                "a list is hashed as 32-bit words");

 public:
  std::uint32_t intern(std::span<const T> list) {
    if (2 * size() >= slots_.size()) grow();
    const std::uint32_t hash = hash_of(std::as_bytes(list));
    Slot& slot =
        find(hash, [&](std::uint32_t id) { return std::ranges::equal((*this)[id], list); });
    if (slot.id == vacant) {
      slot = {static_cast<std::uint32_t>(size()), hash};
      members_.insert(members_.end(), list.begin(), list.end());
      bounds_.push_back(static_cast<std::uint32_t>(members_.size()));
    }
    return slot.id;
  }

  /// Sorts `set` and drops its repeats first.
  std::uint32_t intern_set(std::vector<T>& set) {
    if (set.size() > 1) {
      std::sort(set.begin(), set.end());
      set.erase(std::unique(set.begin(), set.end()), set.end());
    }
    return intern(set);
  }

  /// Valid until the next `intern`.
  std::span<const T> operator[](std::uint32_t id) const {
    return {members_.data() + bounds_[id], members_.data() + bounds_[id + 1]};
  }

  std::size_t size() const { return bounds_.size() - 1; }
  std::size_t memory() const {
    return members_.size() * sizeof(T) + size() * sizeof(bounds_[0]) + slots_.size() * sizeof(Slot);
  }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  struct Slot {
    std::uint32_t id = vacant;
    std::uint32_t hash = 0;
  };

  static std::uint32_t hash_of(std::span<const std::byte> bytes) {
    std::uint64_t hash = 0;
    for (std::size_t at = 0; at < bytes.size(); at += 4) {
      std::uint32_t word = 0;
      std::memcpy(&word, &bytes[at], sizeof word);
      hash = (hash + word + 1) * golden_ratio;
    }
    return static_cast<std::uint32_t>(hash >> 32U);
  }

  template <class IsWanted>
  Slot& find(std::uint32_t hash, const IsWanted& is_wanted) {
    for (std::size_t i = hash;; ++i) {
      Slot& slot = slots_[i & (slots_.size() - 1)];
      if (slot.id == vacant || (slot.hash == hash && is_wanted(slot.id))) return slot;
    }
  }

  void grow() {
    std::vector<Slot> old(std::max<std::size_t>(64, 2 * slots_.size()));
    old.swap(slots_);
    for (const Slot slot : old) {
      if (slot.id != vacant) find(slot.hash, [](std::uint32_t /*id*/) { return false; }) = slot;
    }
  }

  std::vector<T> members_;
  std::vector<std::uint32_t> bounds_{0};
  std::vector<Slot> slots_;
};

}  // namespace urigram::compiler

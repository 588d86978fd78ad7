#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace urigram::compiler {

/// Numbers sets from 0, so that equal sets have the same number and are stored once.
template <class T>
class SetTable {
  static_assert(std::has_unique_object_representations_v<T>, "a set is hashed as bytes");

 public:
  /// Sorts `set` and drops its repeats.
  std::uint32_t intern(std::vector<T>& set) {
    std::sort(set.begin(), set.end());
    set.erase(std::unique(set.begin(), set.end()), set.end());
    if (2 * size() >= slots_.size()) grow();
    const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(set.data()), set.size() * sizeof(T)}));
    Slot& slot = find(hash, [&](std::uint32_t id) {
      const std::span<const T> known = (*this)[id];
      return std::equal(known.begin(), known.end(), set.begin(), set.end());
    });
    if (slot.id == vacant) {
      slot = {static_cast<std::uint32_t>(size()), hash};
      members_.insert(members_.end(), set.begin(), set.end());
      bounds_.push_back(static_cast<std::uint32_t>(members_.size()));
    }
    return slot.id;
  }

  /// In ascending order. Valid until the next `intern`.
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

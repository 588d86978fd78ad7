#pragma once

#include <span>

namespace urigram::c_api {

/// An array from C, as a range of what `convert` makes of each member. It stands in for
/// `std::views::transform`, which clang 14 cannot compile with libstdc++.
template <class Member, class Convert>
struct Members {
  struct Iterator {
    auto operator*() const noexcept { return convert(*at); }
    void operator++() noexcept { ++at; }
    bool operator==(const Iterator& other) const noexcept { return at == other.at; }

    const Member* at;
    Convert convert;
  };

  Iterator begin() const noexcept { return {members.data(), convert}; }
  Iterator end() const noexcept { return {members.data() + members.size(), convert}; }

  std::span<const Member> members;
  Convert convert{};
};

}  // namespace urigram::c_api

#pragma once

#include <string_view>
#include <urigram/testing/protocol.hpp>

namespace urigram::vectors {

/// What a vector exercises, and where that is laid down.
struct Topic {
  std::string_view rule;
  std::string_view section;
};

/// For an operation other than `parse`.
Topic topic_of(const testing::Request& request);

}  // namespace urigram::vectors

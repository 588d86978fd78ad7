#pragma once

#include <urigram/portability.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <urigram/rule.hpp>
#include <urigram/testing/language.hpp>
#include <urigram/testing/protocol.hpp>
#include <vector>

namespace urigram::testing {

struct RandomOptions {
  std::uint64_t seed = 1;
  /// Of an input, in bytes; or the length of the shortest valid input, if that is more.
  std::size_t max_length = 80;
  /// Whether to aim for valid inputs only, or for invalid ones only. The default is both.
  std::optional<bool> valid{};
  /// If there are any, each vector for `parse` is one of these with a few changes, and may be
  /// longer than `max_length` by the length of its example.
  std::vector<std::string> examples{};
};

/// An endless stream of valid and nearly valid vectors, which is the same on every machine.
/// Any vector of it can be made without those before it. Use one object on one thread.
class URIGRAM_API RandomVectors {
 public:
  /// `rule` means what it does for `default_suite`.
  RandomVectors(Op op, Rule rule, const RandomOptions& options = {});
  /// Vectors for `parse`.
  explicit RandomVectors(const Language& language, const RandomOptions& options = {});

  RandomVectors(RandomVectors&&) noexcept;
  RandomVectors& operator=(RandomVectors&&) noexcept;
  ~RandomVectors();

  /// The reference lasts until the next call.
  const Vector& at(std::uint64_t index);
  const Vector& next() { return at(next_index_++); }

 private:
  class Stream;

  std::unique_ptr<Stream> stream_;
  std::uint64_t next_index_ = 0;
};

}  // namespace urigram::testing

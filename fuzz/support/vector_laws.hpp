#pragma once

#include <cstdint>
#include <string>
#include <urigram/testing/mutator.hpp>
#include <urigram/testing/random.hpp>

namespace urigram::fuzz {

/// The first law that the generators break for this seed and this text, or null.
inline const char* broken_vector_law(const testing::Language& language, std::uint64_t seed,
                                     std::string text) {
  testing::RandomVectors random(language, {.seed = seed, .max_length = seed % 64});
  const testing::Vector first = random.at(0);
  for (int i = 0; i < 8; ++i) {
    const testing::Vector& vector = random.next();
    const Status status = language.check(vector.request.input);
    if (!status && status.error().code == ErrorCode::too_deep) continue;
    if (vector.expect.ok != status.has_value()) return "a vector has the grammar's verdict";
    if (!status && vector.expect.offset != status.error().offset) return "and its offset";
  }
  if (random.at(0) != first) return "a vector does not depend on those before it";

  const testing::Mutator mutator(language);
  std::string again = text;
  mutator.mutate(text, seed, seed % 100);
  mutator.mutate(again, seed, seed % 100);
  if (text != again) return "a mutation depends on its seed alone";
  return text.size() > seed % 100 ? "a mutation keeps to its size" : nullptr;
}

}  // namespace urigram::fuzz

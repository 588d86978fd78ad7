// For the harnesses whose input is a reference: half of the mutations come from the grammar.

#include <cstddef>
#include <cstdint>
#include <urigram/testing/mutator.hpp>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  if (seed % 2 == 0) return LLVMFuzzerMutate(data, size, max_size);
  const auto rule = seed % 4 == 1 ? urigram::Rule::uri_reference : urigram::Rule::iri_reference;
  return urigram::testing::Mutator(rule).mutate(data, size, max_size, seed);
}

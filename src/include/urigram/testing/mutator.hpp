#pragma once

#include <urigram/portability.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <urigram/testing/language.hpp>
#include <utility>
#include <vector>

namespace urigram::testing {

/// Changes inputs for a fuzzer. About half of the changes follow the grammar, and leave a valid
/// input; the others are the small edits that make one nearly valid. Threads may share a mutator.
class URIGRAM_API Mutator {
 public:
  explicit Mutator(Language language = Rule::uri_reference) : language_(std::move(language)) {}

  /// Takes any bytes. The result depends on the arguments alone, and has at most `max_size` bytes.
  void mutate(std::string& text, std::uint64_t seed, std::size_t max_size = 4096) const;

  /// The same, with the arguments and the result of `LLVMFuzzerCustomMutator`.
  std::size_t mutate(std::uint8_t* data, std::size_t size, std::size_t max_size,
                     unsigned seed) const;

  /// The fixed strings of the grammar, and for URIs and IRIs others that parsers treat specially.
  const std::vector<std::string>& dictionary() const;

 private:
  Language language_;
};

}  // namespace urigram::testing

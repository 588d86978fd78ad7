#pragma once

// Makes a libFuzzer target of a parser in C or C++, with urigram as the oracle:
//
//     urigram::testing::Answer parse(std::string_view input) { ... }
//     URIGRAM_FUZZ_PARSER(parse, {.name = "mine", .rules = {"uri-reference"}})
//
// The target passes over the findings in the file that `URIGRAM_KNOWN_FAILURES` names.

#include <urigram/portability.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/testing/protocol.hpp>

namespace urigram::testing {

class URIGRAM_API ParserFuzzer {
 public:
  /// The input lies in a buffer of exactly its size, so that a sanitizer sees a read past it.
  using Parse = std::function<Answer(std::string_view input)>;

  /// Of the greeting it uses `name`, `loses`, `limits`, `components` and the first of `rules`.
  /// Throws `std::invalid_argument` if it or the text of the known failures is malformed.
  ParserFuzzer(Parse parse, Greeting greeting, std::string_view known_failures);
  /// With the known failures that the environment names.
  ParserFuzzer(Parse parse, Greeting greeting);
  ~ParserFuzzer();

  /// Describes the first finding that the input leads to and that is new: not known, not one of
  /// representation only, and not described before.
  std::optional<std::string> examine(std::string_view input);

  /// These are `LLVMFuzzerTestOneInput`, which aborts on a new finding, and
  /// `LLVMFuzzerCustomMutator`.
  int test_one_input(const std::uint8_t* data, std::size_t size);
  std::size_t mutate(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace urigram::testing

/// The arguments are those of `ParserFuzzer`'s constructor.
#define URIGRAM_FUZZ_PARSER(...)                                                   \
  static urigram::testing::ParserFuzzer& urigram_parser_fuzzer() {                 \
    static urigram::testing::ParserFuzzer fuzzer(__VA_ARGS__);                     \
    return fuzzer;                                                                 \
  }                                                                                \
  extern "C" URIGRAM_EXPORT int LLVMFuzzerTestOneInput(const std::uint8_t* data,   \
                                                       std::size_t size) {         \
    return urigram_parser_fuzzer().test_one_input(data, size);                     \
  }                                                                                \
  extern "C" URIGRAM_EXPORT std::size_t LLVMFuzzerCustomMutator(                   \
      std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed) { \
    return urigram_parser_fuzzer().mutate(data, size, max_size, seed);             \
  }

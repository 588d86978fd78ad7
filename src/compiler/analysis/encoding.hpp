#pragma once

#include <cstdint>
#include <vector>

#include "compiler/grammar.hpp"

namespace urigram::compiler {

struct ByteRange {
  std::uint8_t first;
  std::uint8_t last;
};

/// The strings that have one byte from each range in turn.
using ByteSequence = std::vector<ByteRange>;

/// Exactly the encodings of the values in `range`. Those that have none, such as surrogates in
/// UTF-8, are left out.
std::vector<ByteSequence> encode(Range range, Encoding encoding);

}  // namespace urigram::compiler

#pragma once

// The compiled parsers, built once for each kind of vector.

#include <array>
#include <string>

namespace urigram::bench {

/// Each gives the verdict, and finds the captures. In the order of `formats` in bench/compile.cpp.
using CompiledParsers = std::array<bool (*)(const std::string&), 5>;

extern const CompiledParsers default_flags;
extern const CompiledParsers this_processor;
extern const CompiledParsers no_vectors;

}  // namespace urigram::bench

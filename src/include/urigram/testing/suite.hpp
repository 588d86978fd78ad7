#pragma once

// The default suites: finite, free of repeats, and the same on every machine.

#include <urigram/portability.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <urigram/result.hpp>
#include <urigram/rule.hpp>
#include <urigram/testing/language.hpp>
#include <urigram/testing/protocol.hpp>
#include <vector>

namespace urigram::testing {

/// A compact suite is a choice of at most 500 vectors from the full one.
enum class SuiteSize : std::uint8_t { full, compact };

/// For `parse` and `normalize` the requests name `rule`. For the other operations it only says
/// whether inputs may be IRIs, and `convert` has one suite for all rules.
URIGRAM_API std::vector<Vector> default_suite(Op op, Rule rule = Rule::uri_reference,
                                              SuiteSize size = SuiteSize::full);

/// The `parse` suite of any language. A recursive or very large grammar gets a smaller suite, and
/// `left_out` then says what it lacks, in words that can follow "leaves out".
URIGRAM_API Result<std::vector<Vector>> default_suite(const Language& language,
                                                      SuiteSize size = SuiteSize::full,
                                                      std::vector<std::string>* left_out = nullptr);

/// Real inputs, valid or not, and up to 20,000 texts that differ from a valid one in one place.
URIGRAM_API std::vector<Vector> example_suite(const Language& language,
                                              std::span<const std::string> examples,
                                              std::vector<std::string>* left_out = nullptr);

/// The `example_suite`, followed by the language's own.
URIGRAM_API std::vector<Vector> default_suite(const Language& language,
                                              std::span<const std::string> examples,
                                              SuiteSize size = SuiteSize::full,
                                              std::vector<std::string>* left_out = nullptr);

/// The JSON Schema of a vector, as `write_line` writes it.
URIGRAM_API std::string_view vector_schema() noexcept;

}  // namespace urigram::testing

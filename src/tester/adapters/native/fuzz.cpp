// A libFuzzer target for the library that this file is linked with.

#include <urigram/testing/fuzz.hpp>

#include "library.hpp"

namespace {

using urigram::testing::Answer;
using urigram::testing::Value;

const Library parser = library();

Value value_of(const Text& text) { return text ? Value(*text) : Value(nullptr); }

Answer parse_with_library(std::string_view text) {
  const std::string input(text);
  const std::optional<Components> parts =
      parser.can_take(input) ? parser.parse(input) : std::nullopt;
  if (!parts) return {};
  return {.ok = true,
          .components = {value_of(parts->scheme), value_of(parts->userinfo), value_of(parts->host),
                         value_of(parts->port), value_of(parts->path), value_of(parts->query),
                         value_of(parts->fragment)}};
}

}  // namespace

URIGRAM_FUZZ_PARSER(parse_with_library, {.name = parser.name,
                                         .rules = {parser.rule},
                                         .loses = parser.loses,
                                         .limits = {.port = parser.largest_port}})

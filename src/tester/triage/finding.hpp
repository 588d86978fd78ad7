#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tester/judging/subject.hpp"

namespace urigram::testing {

/// What a finding means for the run.
enum class Standing : std::uint8_t {
  fails,
  /// It is in the file of known failures.
  known,
  /// The parser claims another standard.
  differs,
  /// The value is the same, in another representation.
  harmless,
};

/// One way in which a parser departs from the RFC.
struct Finding {
  /// The minimal input for one of the causes, and the id of each bucket that the cause could go in.
  struct Variant {
    Request request;
    std::vector<std::string> ids;
  };

  std::string id;
  Symptom symptom;
  /// What sets it off, such as "'[' or ']' in the query or fragment".
  std::string title;
  std::string section;

  Request request;
  Answer expected;
  Reply reply;

  std::vector<Variant> variants;
  /// How many inputs showed it.
  std::size_t count = 0;
  Standing standing = Standing::fails;
};

}  // namespace urigram::testing

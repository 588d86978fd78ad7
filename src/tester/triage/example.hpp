#pragma once

#include <cstddef>

#include "tester/judging/subject.hpp"
#include "tester/triage/cause.hpp"

namespace urigram::testing {

/// A disagreement that cannot be shrunk any further.
struct Example {
  Example(Specimen minimal, Symptom shown, Reply given)
      : specimen(std::move(minimal)),
        symptom(shown),
        reply(std::move(given)),
        cause(cause_of(specimen, symptom, reply.answer)) {}

  Specimen specimen;
  Symptom symptom;
  Reply reply;
  Cause cause;
  /// How many inputs shrank to it.
  std::size_t count = 0;
};

}  // namespace urigram::testing

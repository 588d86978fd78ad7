#pragma once

#include <string>
#include <string_view>
#include <urigram/display.hpp>
#include <urigram/testing/protocol.hpp>

#include "protocol/answer.hpp"

namespace urigram::test {

/// Whether `message` is written as one line, safe to show, that reads back as the same.
template <class Message>
bool survives_the_wire(const Message& message, Result<Message> (*read)(std::string_view)) {
  std::string line;
  write_line(message, line);
  const Result<Message> again = read(line);
  line.pop_back();
  return again && *again == message && printable(line) == line;
}

/// The name of a law that `line` breaks, or null.
inline const char* broken_protocol_law(std::string_view line) {
  using namespace testing;
  if (const auto given = read_greeting(line); !given && given.error().message().empty()) {
    return "a refusal has a message";
  }
  if (const auto given = read_answer(line); given && !survives_the_wire(*given, read_answer)) {
    return "an answer survives the wire";
  }
  const Result<Request> request = read_request(line);
  if (!request) return nullptr;
  const Vector vector{.request = *request, .expect = expectation(*request)};
  if (!survives_the_wire(vector, read_vector)) return "a vector survives the wire";
  const Answer own = answer(*request);
  if (!survives_the_wire(own, read_answer)) return "our answer survives the wire";
  std::string direct;
  write_answer(*request, direct);
  if (*read_answer(direct) != own) return "the adapter writes our answer";
  return matches(vector, own) ? nullptr : "our answer matches our expectation";
}

}  // namespace urigram::test

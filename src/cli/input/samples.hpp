#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <urigram/testing/language.hpp>
#include <urigram/testing/protocol.hpp>
#include <vector>

#include "cli/input/reporter.hpp"

namespace urigram::cli {

/// Users' own test cases, one a line: an input as it stands, or a request or a vector in JSON.
struct Samples {
  std::function<void(std::string_view)> take_input;
  /// Without it, a request counts as its input.
  std::function<void(testing::Request)> take_request{};
  /// If so, a line that is no whole request is an input. If not, JSON of any other shape is
  /// refused.
  bool inputs_may_be_json = false;

  /// Returns false if some line or file could not be read, which has been reported.
  bool read(const std::vector<std::string>& paths, Reporter& reporter) const;
};

/// Whether a text of the language can begin as a JSON array or object does.
bool may_be_json(const testing::Language& language);

}  // namespace urigram::cli

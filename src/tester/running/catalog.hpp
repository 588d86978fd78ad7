#pragma once

#include <string>
#include <urigram/result.hpp>
#include <vector>

#include "tester/running/child.hpp"

namespace urigram::testing {

/// The adapters that come with urigram. The `locate` script in their folder knows each one.
class Catalog {
 public:
  /// Those installed with the running program.
  static Catalog installed();
  explicit Catalog(std::string folder) : folder_(std::move(folder)) {}

  Result<std::vector<std::string>> names() const;

  /// Fails with `missing_component`, saying how to get it, if the library is not installed.
  Result<Command> command_for(const std::string& name, const Interrupt& interrupt) const;

 private:
  std::string folder_;
};

}  // namespace urigram::testing

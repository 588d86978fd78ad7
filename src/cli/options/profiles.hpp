#pragma once

#include <string>
#include <urigram/schemes.hpp>
#include <vector>

#include "cli/command.hpp"
#include "cli/input/reporter.hpp"

namespace urigram::cli {

/// --profile.
class Profiles {
 public:
  Option option();

  bool any() const noexcept { return !paths_.empty(); }

  /// Reads the files into `schemes`. Returns false, having reported it, if one has a mistake.
  bool load(Reporter& reporter);
  const Schemes& schemes() const noexcept { return schemes_; }

 private:
  std::vector<std::string> paths_;
  Schemes schemes_;
};

}  // namespace urigram::cli

#pragma once

#include <string>
#include <urigram/normalize.hpp>
#include <urigram/schemes.hpp>
#include <vector>

#include "cli/command.hpp"
#include "cli/input/reporter.hpp"

namespace urigram::cli {

/// --profile, and below it --level: the two options that say what is known of schemes.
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

inline Option level_option(Level& level) {
  return {"--level",
          "LEVEL",
          "How far to normalize, by default syntax",
          into(level, level_named),
          {"syntax", "scheme"}};
}

}  // namespace urigram::cli

#pragma once

#include <urigram/normalize.hpp>

#include "cli/command.hpp"

namespace urigram::cli {

inline Option level_option(Level& level) {
  return {"--level",
          "LEVEL",
          "How far to normalize, by default syntax",
          into(level, level_named),
          {"syntax", "scheme"}};
}

}  // namespace urigram::cli

#include "cli/options/profiles.hpp"

#include "cli/io/file.hpp"

namespace urigram::cli {

Option Profiles::option() {
  return {"--profile", "FILE", "Add a scheme of your own, from its profile in ABNF", into(paths_)};
}

bool Profiles::load(Reporter& reporter) {
  for (const std::string& path : paths_) {
    const std::string profile = read_file(path);
    if (const Status added = schemes_.add(profile); !added) {
      reporter.reject_file(path, profile, added.error());
      return false;
    }
  }
  return true;
}

}  // namespace urigram::cli

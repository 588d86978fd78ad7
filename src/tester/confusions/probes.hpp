#pragma once

#include <string>
#include <vector>

namespace urigram::testing {

/// Short inputs, valid or not, that test where a parser sees a scheme or a host begin and end.
std::vector<std::string> confusion_probes();

}  // namespace urigram::testing

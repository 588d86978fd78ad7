// Any bytes: encoding them for each component, and decoding them.

#include "fuzz/support/law.hpp"
#include "tests/operations/percent_laws.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  urigram::laws::check_percent_coding(urigram::fuzz::as_text(data, size), urigram::fuzz::require);
  return 0;
}

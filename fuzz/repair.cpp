#include "tests/editing/text_laws.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  urigram::text_laws::check_text(urigram::fuzz::as_text(data, size));
  return 0;
}

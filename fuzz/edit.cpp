#include "tests/editing/edit_laws.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  urigram::edit_laws::run_script(urigram::fuzz::as_text(data, size));
  return 0;
}

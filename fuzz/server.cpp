#include "tests/editing/server_laws.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  urigram::server_laws::check_text(urigram::fuzz::as_text(data, size));
  return 0;
}

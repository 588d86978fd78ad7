#include <cstddef>
#include <cstdint>

#include "fuzz/support/law.hpp"
#include "tests/international/laws.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  urigram::test::check_conversion_laws(urigram::fuzz::as_text(data, size), urigram::fuzz::require);
  return 0;
}

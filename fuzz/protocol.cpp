// The readers of the adapter protocol, and the answers to whatever they accept.

#include "fuzz/support/law.hpp"
#include "tests/protocol/laws.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const char* broken = urigram::test::broken_protocol_law(urigram::fuzz::as_text(data, size));
  urigram::fuzz::require(broken == nullptr, broken);
  return 0;
}

// The generators on any grammar. The input is the grammar, and also the text to mutate.

#include "fuzz/support/law.hpp"
#include "fuzz/support/vector_laws.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text = urigram::fuzz::as_text(data, size);
  const auto language = urigram::testing::Language::from_abnf(text);
  if (!language) return 0;
  const char* law = urigram::fuzz::broken_vector_law(*language, size, std::string(text));
  urigram::fuzz::require(law == nullptr, law);
  return 0;
}

// Two references, a line each: resolving, relativizing, normalizing, comparing and converting.

#include "fuzz/support/law.hpp"
#include "tests/operations/laws.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace urigram;
  const std::string_view text = fuzz::as_text(data, size);
  const std::size_t line_end = text.find('\n');
  const Result<View> first = parse(text.substr(0, line_end), Rule::iri_reference);
  const Result<View> second = parse(text.substr(line_end + 1), Rule::iri_reference);
  if (first && second) laws::check_operations(*first, *second, fuzz::require);
  return 0;
}

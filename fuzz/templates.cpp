// Four lines: a URI template, and the values of its variables `a`, `b` and `c`.

#include "fuzz/support/law.hpp"
#include "tests/templates/laws.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string_view rest = urigram::fuzz::as_text(data, size);
  std::array<std::string_view, 4> lines;
  for (std::string_view& line : lines) {
    line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  urigram::template_laws::check(lines[0], lines[1], lines[2], lines[3]);
  return 0;
}

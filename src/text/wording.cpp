#include "text/wording.hpp"

#include "text/ascii.hpp"

namespace urigram {

std::string describe(char32_t found) {
  if (found == found_end) return "the end of the input";
  if (found >= found_byte) return "the byte 0x" + ascii::hex(found - found_byte, 2);
  if (found == ' ') return "a space";
  if (found == '"') return "a quotation mark";
  if (found > ' ' && found < 0x7F) return {'"', static_cast<char>(found), '"'};
  return "U+" + ascii::hex(found, 4);
}

}  // namespace urigram

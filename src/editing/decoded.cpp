#include <ostream>
#include <urigram/decoded.hpp>

#include "text/percent.hpp"

namespace urigram {

char Decoded::escaped_byte(const char* escape) noexcept { return percent::byte_of(escape); }

void Decoded::append_to(std::string& out) const {
  if (plus_ == Plus::space) return percent::append_form_decoded(out, raw_);
  percent::append_decoded(out, raw_);
}

std::ostream& operator<<(std::ostream& out, const Decoded& text) { return out << text.str(); }

}  // namespace urigram

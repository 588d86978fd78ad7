#include "cli/io/output.hpp"

#include <algorithm>
#include <cstdlib>
#include <urigram/display.hpp>
#include <utility>

namespace urigram::cli {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

// ECMA-48 section 8.3.117.
std::string_view escape_for(Style style) {
  switch (style) {
    case Style::plain: break;
    case Style::bold: return "\x1b[1m";
    case Style::dim: return "\x1b[2m";
    case Style::red: return "\x1b[1;31m";
    case Style::green: return "\x1b[32m";
    case Style::yellow: return "\x1b[33m";
    case Style::blue: return "\x1b[94m";
    case Style::magenta: return "\x1b[35m";
    case Style::cyan: return "\x1b[36m";
  }
  return "\x1b[0m";
}

}  // namespace

Output::Output(File file)
    : file_(std::move(file)),
      is_terminal_(file_.is_terminal()),
      takes_escapes_(is_terminal_ && environment("TERM") != "dumb"),
      has_colour_(takes_escapes_ && environment("NO_COLOR").empty()),
      columns_(std::max<std::size_t>(file_.columns().value_or(100), 40)) {}

Output& Output::write_styled(const Styled& text) {
  if (text.style == Style::plain || text.text.empty()) return *this << text.text;
  return *this << escape_for(text.style) << text.text << escape_for(Style::plain);
}

Output& Output::write_printable(std::string_view text) { return *this << printable(text); }

void Output::flush() {
  if (buffer_.empty()) return;
  // What failed to be written is dropped, so that the failure is reported once.
  std::string pending = std::exchange(buffer_, {});
  flushed_ += pending.size();
  erase_status();
  file_.write(pending);
  pending.clear();
  buffer_ = std::move(pending);
}

void Output::show_status(std::string_view line) {
  if (!takes_escapes_) return;
  flush();
  if (line.empty()) return erase_status();
  // Wrapping is off meanwhile, since a line that wraps could not be erased.
  file_.write("\r\x1b[?7l" + std::string(line) + "\x1b[K\x1b[?7h");
  shows_status_ = true;
}

void Output::erase_status() {
  if (std::exchange(shows_status_, false)) file_.write("\r\x1b[K");
}

}  // namespace urigram::cli

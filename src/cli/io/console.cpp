#include "cli/io/console.hpp"

#include "cli/display/secrets.hpp"

namespace urigram::cli {

Console::Console()
    : out_(File::create("-")),
      err_(File::standard_error()),
      is_one_file_(out_.file().is_same_as(err_.file())),
      next_progress_(Clock::now() + std::chrono::milliseconds(500)) {}

void Console::complain(std::string_view message) {
  err() << Styled{Style::red, "urigram:"} << ' '
        << Secrets(message, Secrets::Context::message).hidden() << '\n';
}

bool Console::progress_is_due() {
  if (!err_.is_terminal()) return false;
  const Clock::time_point now = Clock::now();
  if (now < next_progress_) return false;
  next_progress_ = now + std::chrono::milliseconds(100);
  return true;
}

void Console::show_progress(std::string_view line) { err().show_status(line); }

void Console::flush() {
  out_.flush();
  err_.flush();
}

}  // namespace urigram::cli

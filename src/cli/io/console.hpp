#pragma once

#include <chrono>
#include <string_view>

#include "cli/io/output.hpp"

namespace urigram::cli {

/// Standard output and standard error. Both are buffered; where they are one file they share one
/// buffer, so that results and messages keep their order.
class Console {
 public:
  Console();

  Output& out() noexcept { return out_; }
  Output& err() noexcept { return is_one_file_ ? out_ : err_; }

  /// Writes "urigram: <message>" to standard error.
  void complain(std::string_view message);

  /// Whether to call `show_progress`: on a terminal, ten times a second after the first half
  /// second.
  bool progress_is_due();
  /// An empty line erases the last one.
  void show_progress(std::string_view line);

  void flush();

 private:
  using Clock = std::chrono::steady_clock;

  Output out_;
  Output err_;
  bool is_one_file_;
  Clock::time_point next_progress_;
};

}  // namespace urigram::cli

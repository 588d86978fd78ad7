#pragma once

#include <cstdint>
#include <stdexcept>

namespace urigram::cli {

enum class Exit : std::uint8_t {
  success = 0,
  /// An invalid input, an inequality, or a finding about a parser.
  finding = 1,
  /// A usage or I/O error.
  trouble = 2,
};

/// Ends the run with `Exit::trouble`. The message is shown as it is, so users' text in it must have
/// passed through `printable`.
class CommandError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A file could not be opened or read.
class Unreadable : public CommandError {
 public:
  using CommandError::CommandError;
};

/// Whoever read the output has gone.
class ClosedPipe : public std::exception {};

}  // namespace urigram::cli

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <urigram/display.hpp>
#include <urigram/error.hpp>
#include <urigram/view.hpp>

#include "cli/display/diagnostic.hpp"
#include "cli/display/secrets.hpp"
#include "cli/input/line_splitter.hpp"
#include "cli/io/console.hpp"
#include "cli/io/exit.hpp"

namespace urigram {
class ConvertError;
}

namespace urigram::cli {

/// Reports the inputs that a command cannot use, and counts them.
class Reporter {
 public:
  /// Reports are messages, and show the input with a caret.
  explicit Reporter(Console& console) : Reporter(console, console.err(), true) {}
  Reporter(Console& console, Output& out, bool shows_excerpts)
      : console_(console), out_(out), shows_excerpts_(shows_excerpts) {}

  /// Where the inputs come from from now on; at first, "argument".
  void set_source(std::string_view source);

  /// While set, a report repeats no part of its input: no excerpt, and no character.
  void withhold_inputs(bool withholds) noexcept { withholds_inputs_ = withholds; }

  /// Where the reports are the command's results, they lose their excerpts.
  void keep_results_to_one_line() noexcept { shows_excerpts_ &= &out_ != &console_.out(); }

  /// `listener` hears of each input that is rejected, after the report, with its secrets hidden.
  using Listener = std::function<void(const Input&, const Error&, std::string_view message)>;
  void set_listener(Listener listener) { listener_ = std::move(listener); }

  /// For an error whose offset is in the input.
  void reject(const Input& input, const Error& error);
  void reject(const Input& input, const ConvertError& error);
  /// For an error whose offset is in `view`, which is the input or the URI that an SRI stands for.
  void reject_in(const View& view, const Input& input, const Error& error);
  /// For an error of a `Language`. If it gave no verdict, the input counts as undecided instead.
  void reject_by_grammar(const Input& input, const Error& error, bool is_whole_file);
  /// For a fault of the input as a whole.
  void reject_whole(const Input& input, const Error& error);
  /// For an input with a `fault`.
  void reject_unread(const Input& input);

  /// For an error whose offset is in `text`, the whole of the file at `path`.
  void reject_file(const std::string& path, std::string_view text, const Error& error);

  /// For a file that could not be read, while the others still are.
  void complain(const CommandError& trouble);

  Console& console() const noexcept { return console_; }
  std::uint64_t rejected() const noexcept { return rejected_; }
  std::uint64_t undecided() const noexcept { return undecided_; }
  Exit exit() const noexcept {
    return had_trouble_ ? Exit::trouble : rejected_ != 0 ? Exit::finding : Exit::success;
  }

 private:
  /// What an error's offset points into.
  enum class Scope : std::uint8_t { line, document, nothing };

  void report(const Input& input, const Error& error, Scope scope, std::string_view field = {});
  void write(const Location& place, std::size_t cause_size, const Location& shown,
             Output& out) const;

  Console& console_;
  Output& out_;
  bool shows_excerpts_;
  bool withholds_inputs_ = false;
  std::string source_ = "argument";
  Secrets::Context context_ = Secrets::Context::input;
  std::string message_;
  Listener listener_;
  std::uint64_t rejected_ = 0;
  std::uint64_t undecided_ = 0;
  bool had_trouble_ = false;
};

/// Why an input has no text.
Error error_of(Input::Fault fault);

}  // namespace urigram::cli

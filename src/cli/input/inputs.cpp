#include "cli/input/inputs.hpp"

#include <filesystem>
#include <urigram/display.hpp>
#include <urigram/parse.hpp>

#include "cli/display/width.hpp"
#include "cli/input/line_reader.hpp"
#include "text/utf8.hpp"

namespace urigram::cli {
namespace {

std::string progress_line(const LineReader& reader, std::uint64_t lines, std::uint64_t rejected) {
  constexpr std::size_t bar_width = 20;
  std::string text;
  if (const std::uint64_t size = reader.file().size().value_or(0); size != 0) {
    const std::uint64_t percent = std::min(reader.bytes_read(), size) * 100 / size;
    const std::size_t done = percent * bar_width / 100;
    text = repeated("█", done) + repeated("░", bar_width - done) + ' ' + std::to_string(percent) +
           "%  ";
  }
  return text + with_commas(lines) + " lines, " + with_commas(rejected) + " invalid  " +
         printable(reader.file().name());
}

}  // namespace

Usage Inputs::declared_in(Usage usage) {
  const auto before_dashes = [this](const std::string& text) {
    arguments_.push_back(text);
    ++arguments_before_dashes_;
  };
  usage.operands.push_back({"INPUT", "With none, and no --file, each line of standard input",
                            before_dashes, Operand::Count::any, into(arguments_)});
  usage.options.push_back(
      {"-f,--file", "FILE", "Read an input from each line; - is standard input", into(files_)});
  usage.options.push_back(
      {"-0,--null", "", "Inputs in a file end in NUL, not in a line break", into(nul_separated_)});
  usage.options.push_back(
      {"--aligned", "", "Write one line for each line of input, an empty one if it gives no result",
       into(is_aligned_)});
  return usage;
}

void Inputs::refuse_file_names() const {
  for (const std::string& argument : std::span(arguments_).first(arguments_before_dashes_)) {
    const std::size_t colon = argument.find(':');
    if (colon != std::string::npos &&
        check(std::string_view(argument).substr(0, colon), Production::scheme))
      continue;
    std::error_code no_file;
    const auto status = std::filesystem::status(argument, no_file);
    if (!exists(status) || is_directory(status)) continue;
    throw CommandError("'" + printable(argument) +
                       "' is a file; put -f before it to check its lines, or -- to check its name");
  }
}

void Inputs::read(Reporter& reporter, Documents documents, const Consumer& consume) const {
  if (!is_aligned_) return read_all(reporter, documents, consume);
  reporter.keep_results_to_one_line();
  Output& out = reporter.console().out();
  // Each line is an input, so no document takes several.
  read_all(reporter, Documents::no, [&](std::span<const Input> batch) {
    for (const Input& input : batch) {
      const std::uint64_t before = out.size();
      consume({&input, 1});
      if (out.size() == before) out << result_terminator_;
    }
  });
}

void Inputs::read_all(Reporter& reporter, Documents documents, const Consumer& consume) const {
  reporter.set_source("argument");
  for (std::size_t i = 0; i < arguments_.size(); ++i) {
    Input argument{arguments_[i], i + 1};
    if (documents == Documents::yes && opens_json_array(argument.text)) {
      argument.fault = Input::Fault::json_array;
    }
    consume({&argument, 1});
  }
  if (arguments_.empty() && files_.empty()) read_lines("-", reporter, documents, consume);
  for (const std::string& path : files_) {
    try {
      read_lines(path, reporter, documents, consume);
    } catch (const Unreadable& trouble) {
      reporter.complain(trouble);
    }
  }
}

void Inputs::read_whole(const std::string& path, Reporter& reporter,
                        const Consumer& consume) const {
  if (nul_separated_) throw CommandError("give --whole or --null, not both");
  reporter.set_source(path == "-" ? File::open(path).name() : path);
  std::string text;
  try {
    text = read_file(path);
  } catch (const CommandError& trouble) {
    return reporter.complain(trouble);
  }
  const Input input{utf8::without_byte_order_mark(text), 1};
  consume({&input, 1});
}

void Inputs::read_lines(const std::string& path, Reporter& reporter, Documents documents,
                        const Consumer& consume) const {
  if (takes_whole_files_) return read_whole(path, reporter, consume);
  Console& console = reporter.console();
  LineReader reader(File::open(path), nul_separated_ ? '\0' : '\n', console, controls_,
                    is_aligned_ ? EmptyLines::keep : EmptyLines::skip);
  if (reader.file().size().value_or(0) != 0 && reader.file().is_same_as(console.out().file())) {
    throw Unreadable(printable(reader.file().name()) + " is both an input and the output");
  }
  reporter.set_source(reader.file().name());
  const bool is_typed = reader.file().is_terminal();
  DocumentGrouper grouper(consume);
  for (auto lines = reader.next(); !lines.empty(); lines = reader.next()) {
    if (documents == Documents::yes && !nul_separated_) {
      grouper.take(lines);
    } else {
      consume(lines);
    }
    if (!is_typed && console.progress_is_due()) {
      console.show_progress(progress_line(reader, lines.back().line, reporter.rejected()));
    }
  }
  grouper.finish();
}

}  // namespace urigram::cli

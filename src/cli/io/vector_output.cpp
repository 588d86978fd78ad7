#include "cli/io/vector_output.hpp"

#include <filesystem>
#include <urigram/display.hpp>

#include "cli/display/width.hpp"
#include "cli/io/file.hpp"
#include "generated/characters.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram::cli {

Option VectorOutput::format_option() {
  return {"--format",
          "FORMAT",
          "Write JSON Lines, as by default, or only the inputs, one a line",
          [this](const std::string& name) { as_lines_ = name == "lines"; },
          {"jsonl", "lines"}};
}

Option VectorOutput::corpus_option() {
  return {"--corpus", "FOLDER", "Write each input to a file of its own there, for a fuzzer",
          into(folder_)};
}

void VectorOutput::start(const OverwriteGuard& guard) {
  guard_ = guard;
  if (!folder_) return;
  std::error_code error;
  std::filesystem::create_directories(*folder_, error);
  if (error)
    throw CommandError("cannot make the folder " + printable(*folder_) + ": " + error.message());
}

void VectorOutput::write(const testing::Vector& vector, Console& console) {
  const std::string& input = vector.request.input;
  if (folder_) {
    const std::string path = *folder_ + "/" + vector.id;
    guard_.check_output("--corpus", path);
    write_file(path, input);
  } else if (!as_lines_) {
    write_line(vector, console.out().buffer());
    console.out().spill();
  } else if (input.empty() || input.find('\n') != std::string::npos ||
             input.find('\r') != std::string::npos || input.starts_with(utf8::byte_order_mark)) {
    ++left_out_;
  } else {
    console.out() << Untrusted{input} << '\n';
  }
}

void VectorOutput::finish(Console& console) const {
  if (left_out_ == 0) return;
  console.complain("left out " + with_commas(left_out_) +
                   " inputs that a line cannot hold (empty, or with a line break or a byte order "
                   "mark); JSON Lines has them");
}

std::string fuzzer_dictionary(const std::vector<std::string>& strings) {
  constexpr CharSet plain = chars::vchar - CharSet("\"\\");
  std::string text;
  for (const std::string& string : strings) {
    text += '"';
    for (const char c : string) {
      text += plain.contains(c) ? std::string(1, c)
                                : "\\x" + ascii::hex(static_cast<unsigned char>(c), 2);
    }
    text += "\"\n";
  }
  return text;
}

}  // namespace urigram::cli

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/input/documents.hpp"
#include "cli/input/reporter.hpp"

namespace urigram::cli {

/// Whether an input may be an SRI document of several lines.
enum class Documents : bool { no, yes };

/// A command's inputs: its arguments and the lines of its files, or else those of standard input.
class Inputs {
 public:
  /// Returns `usage` with INPUT..., -f, -0 and --aligned added.
  Usage declared_in(Usage usage);

  /// For a command that would take any text for an input.
  void refuse_controls() { controls_ = Controls::refuse; }

  /// Throws `CommandError` if an argument before `--` has no scheme and names a file.
  void refuse_file_names() const;

  /// --whole, for a command that takes a grammar.
  Option whole_option() {
    return {"--whole", "", "Each file is one input, line breaks included",
            into(takes_whole_files_)};
  }
  bool takes_whole_files() const noexcept { return takes_whole_files_; }

  bool is_aligned() const noexcept { return is_aligned_; }
  /// What --aligned writes for an input that gives no result, if not a line feed.
  void end_results_with(char terminator) noexcept { result_terminator_ = terminator; }

  void add_file(std::string path) { files_.push_back(std::move(path)); }

  /// Calls `job(const Input&)` for each input that can be read, reports the others, shows progress,
  /// and returns how many there were in all.
  template <class Job>
  std::uint64_t for_each(Reporter& reporter, Documents documents, Job job) const {
    std::uint64_t count = 0;
    read(reporter, documents, [&](std::span<const Input> batch) {
      count += batch.size();
      for (const Input& input : batch) {
        if (input.fault == Input::Fault::none) [[likely]] {
          job(input);
        } else if (input.fault == Input::Fault::blank) {
          --count;
        } else {
          reporter.reject_unread(input);
        }
      }
    });
    return count;
  }

 private:
  void read(Reporter& reporter, Documents documents, const Consumer& consume) const;
  void read_all(Reporter& reporter, Documents documents, const Consumer& consume) const;
  void read_whole(const std::string& path, Reporter& reporter, const Consumer& consume) const;
  void read_lines(const std::string& path, Reporter& reporter, Documents documents,
                  const Consumer& consume) const;

  std::vector<std::string> arguments_;
  std::size_t arguments_before_dashes_ = 0;
  std::vector<std::string> files_;
  Controls controls_ = Controls::pass;
  char result_terminator_ = '\n';
  bool is_aligned_ = false;
  bool nul_separated_ = false;
  bool takes_whole_files_ = false;
};

}  // namespace urigram::cli

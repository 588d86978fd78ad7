#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <urigram/testing/protocol.hpp>
#include <vector>

#include "cli/command.hpp"
#include "cli/io/overwrite_guard.hpp"

namespace urigram::cli {

/// Where vectors go, and in what form: --format and --corpus.
class VectorOutput {
 public:
  Option format_option();
  Option corpus_option();

  bool has_corpus() const noexcept { return folder_.has_value(); }
  /// Whether it keeps the inputs alone, without the rest of each request.
  bool drops_requests() const noexcept { return as_lines_ || has_corpus(); }

  void start(const OverwriteGuard& guard);
  void write(const testing::Vector& vector, Console& console);
  void finish(Console& console) const;

 private:
  OverwriteGuard guard_;
  bool as_lines_ = false;
  std::optional<std::string> folder_;
  std::uint64_t left_out_ = 0;
};

/// In the format of libFuzzer's -dict and AFL's -x.
std::string fuzzer_dictionary(const std::vector<std::string>& strings);

}  // namespace urigram::cli

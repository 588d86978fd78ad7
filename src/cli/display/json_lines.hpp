#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <urigram/error.hpp>
#include <urigram/view.hpp>

#include "cli/display/scheme_fields.hpp"
#include "cli/input/line_splitter.hpp"
#include "cli/io/output.hpp"
#include "protocol/json_writer.hpp"

namespace urigram::cli {

/// The lines of `parse --json`. Their keys include those of an adapter's answer.
class JsonLines {
 public:
  /// If `rule` is empty, a line names the default one for its input.
  JsonLines(std::string_view rule, Output& out) : rule_(rule), out_(out), json_(out.buffer()) {}

  void write(const View& reference, const FieldsToShow& fields, std::uint64_t line);
  void write(const Input& input, const Error& error, std::string_view message);

 private:
  void write_decoded(std::string_view key, const std::optional<Decoded>& text);
  void write_segment(const Decoded& segment);
  bool is_verbatim(const Decoded& text) const;
  std::string_view decode(const Decoded& text);
  void spill();

  std::string_view rule_;
  Output& out_;
  testing::JsonWriter json_;
  std::string decoded_;
  // Found once for the whole reference, so that most of its parts need no test of their own.
  bool is_plain_ = false;
  bool has_escapes_ = false;
};

}  // namespace urigram::cli

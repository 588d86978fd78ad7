#pragma once

#include <cstdint>
#include <string_view>

namespace urigram::cli {

/// Follows the lines of an SRI in XML just closely enough to tell where one ends and the next
/// starts. It relies on the root alone being called `uri`. Lines come without their indentation.
class XmlOutline {
 public:
  void read(std::string_view line);

  bool is_complete() const noexcept { return part_ == Part::after_root && awaited_.empty(); }
  /// Whether there have been only comments and processing instructions, which may follow a root.
  bool has_only_remarks() const noexcept { return part_ == Part::remarks && awaited_.empty(); }
  /// Whether `line` must belong to another document, so that this one, if any, was cut short.
  bool is_ended_by(std::string_view line) const noexcept;

 private:
  enum class Part : std::uint8_t { remarks, prolog, root, after_root };

  void note(std::string_view markup);

  Part part_ = Part::remarks;
  /// The end of the comment, CDATA section, processing instruction or DOCTYPE that is open.
  std::string_view awaited_;
  /// Whether the last line ended as a root does, be it inside such markup.
  bool seems_complete_ = false;
};

}  // namespace urigram::cli

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "cli/input/input.hpp"
#include "cli/input/xml_outline.hpp"

namespace urigram::cli {

using Consumer = std::function<void(std::span<const Input>)>;

/// Whether `text` starts like a JSON array of objects, which is refused as a whole.
bool opens_json_array(std::string_view text);

/// If a file starts like an SRI, joins its lines into whole documents, of which it may hold any
/// number, indented or one a line. It only finds where each ends, and leaves the judging of them to
/// their readers. The lines of any other file pass through.
class DocumentJoiner {
 public:
  explicit DocumentJoiner(const Consumer& consume) : consume_(consume) {}

  void take(std::span<const Input> lines);
  void finish();

 private:
  enum class Syntax : std::uint8_t { undecided, lines, json, xml, json_array };

  void decide(std::span<const Input> lines);
  void take_line(const Input& line);
  void take_json(const Input& line, std::string_view content);
  void take_xml(const Input& line, std::string_view content);
  void append(const Input& line);

  const Consumer& consume_;
  Syntax syntax_ = Syntax::undecided;

  /// The document so far. Its `line` is 0 between documents.
  Input document_;
  std::string text_;
  std::uint64_t last_line_ = 0;
  std::ptrdiff_t open_braces_ = 0;
  /// Whether the next line may be the start of another JSON document.
  bool may_end_ = false;
  XmlOutline outline_;
  bool follows_xml_ = false;
};

}  // namespace urigram::cli

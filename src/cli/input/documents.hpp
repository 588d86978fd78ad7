#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "cli/input/line_splitter.hpp"

namespace urigram::cli {

using Consumer = std::function<void(std::span<const Input>)>;

/// Whether `text` starts like a JSON array of objects, which is refused as a whole.
bool opens_json_array(std::string_view text);

/// Groups the lines of a file that starts like an SRI into documents. The JSON and XML readers say
/// where each ends. Lines between documents, and those of any other file, pass through.
class DocumentGrouper {
 public:
  explicit DocumentGrouper(const Consumer& consume) : consume_(consume) {}

  void take(std::span<const Input> lines);
  /// Passes on what is still held, since no more of it will come.
  void finish() { pass_on(true); }

 private:
  void hold(const Input& line);
  void pass_on(bool is_final);
  std::size_t pass_on_one(std::string_view text, bool is_final);
  void emit(std::string_view text) const;

  const Consumer& consume_;
  bool has_begun_ = false;
  bool is_list_ = false;
  bool has_byte_order_mark_ = false;
  bool follows_xml_ = false;

  /// The lines from `first_line_` up to but not including `next_line_`, each with its line feed.
  std::string held_;
  std::uint64_t first_line_ = 0;
  std::uint64_t next_line_ = 0;
  // These two keep the time linear. A large unfinished document is read again only when it has
  // doubled, and bytes that were read as part of a malformed document are not read again.
  std::size_t retry_size_ = 0;
  std::size_t read_in_vain_ = 0;
};

}  // namespace urigram::cli

// Holds the JSON reader against Boost.JSON, both ways: it takes nothing that is not JSON, and it
// reads any JSON just as it reads Boost.JSON's plain spelling of the same.

#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/serialize.hpp>
#include <urigram/convert.hpp>

#include "fuzz/support/law.hpp"

namespace {

/// Writes each token again. Unlike a tree, it keeps repeated keys and the spelling of numbers.
struct Respeller {
  using Code = boost::system::error_code;
  using Text = boost::json::string_view;

  static constexpr std::size_t max_object_size = SIZE_MAX, max_array_size = SIZE_MAX,
                               max_key_size = SIZE_MAX, max_string_size = SIZE_MAX;

  std::string json;
  /// The parts so far of a key, a string or a number.
  std::string parts;

  bool write(const std::string& token) {
    const bool closes = token == "}" || token == "]";
    if (!closes && !json.empty() && !Text("{[:").contains(json.back())) json += ',';
    json += token;
    parts.clear();
    return true;
  }
  bool gather(Text part) {
    parts += part;
    return true;
  }
  std::string quoted(Text last) const {
    return boost::json::serialize(Text(parts + std::string(last)));
  }

  bool on_object_begin(Code&) { return write("{"); }
  bool on_object_end(std::size_t, Code&) { return write("}"); }
  bool on_array_begin(Code&) { return write("["); }
  bool on_array_end(std::size_t, Code&) { return write("]"); }
  bool on_key_part(Text part, std::size_t, Code&) { return gather(part); }
  bool on_key(Text last, std::size_t, Code&) { return write(quoted(last) + ':'); }
  bool on_string_part(Text part, std::size_t, Code&) { return gather(part); }
  bool on_string(Text last, std::size_t, Code&) { return write(quoted(last)); }
  bool on_number_part(Text part, Code&) { return gather(part); }
  bool on_int64(std::int64_t, Text last, Code&) { return write(parts + std::string(last)); }
  bool on_uint64(std::uint64_t, Text last, Code&) { return write(parts + std::string(last)); }
  bool on_double(double, Text last, Code&) { return write(parts + std::string(last)); }
  bool on_bool(bool value, Code&) { return write(value ? "true" : "false"); }
  bool on_null(Code&) { return write("null"); }
  static bool on_document_begin(Code&) { return true; }
  static bool on_document_end(Code&) { return true; }
  static bool on_comment_part(Text, Code&) { return true; }
  static bool on_comment(Text, Code&) { return true; }
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace urigram;
  std::string_view text = fuzz::as_text(data, size);
  const auto tree = read_identifier(text, {.from = Form::sri_json});

  constexpr std::string_view byte_order_mark = "\uFEFF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  boost::json::basic_parser<Respeller> parser(boost::json::parse_options{});
  Respeller::Code code;
  const std::size_t end = parser.write_some(false, text.data(), text.size(), code);
  if (code == boost::json::error::exponent_overflow || code == boost::json::error::too_deep)
    return 0;
  if (code || end != text.size()) {
    fuzz::require(!tree, "only JSON is accepted");
    return 0;
  }
  const auto again = read_identifier(parser.handler().json, {.from = Form::sri_json});
  fuzz::require(tree ? again && *again == *tree : !again, "the spelling does not matter");
  return 0;
}

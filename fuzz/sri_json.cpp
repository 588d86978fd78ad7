// Holds the JSON reader against RapidJSON, both ways: it takes nothing that is not JSON, and it
// reads any JSON just as it reads RapidJSON's plain spelling of the same.

#include <urigram/convert.hpp>

#include "fuzz/support/law.hpp"
#include "protocol/rapidjson.hpp"
#include "sri/layout.hpp"

// After protocol/rapidjson.hpp, which must be the first to include RapidJSON.
#include <rapidjson/writer.h>

namespace {

/// Writes a number as it was read.
struct Respeller : rapidjson::Writer<rapidjson::StringBuffer> {
  using Writer::Writer;
  bool RawNumber(const char* text, rapidjson::SizeType size, bool /*copy*/) {
    return RawValue(text, size, rapidjson::kNumberType);
  }
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace urigram;
  const std::string_view text = fuzz::as_text(data, size);
  const auto tree = read_identifier(text, {.from = Form::sri_json});

  constexpr unsigned flags = rapidjson::kParseValidateEncodingFlag |
                             rapidjson::kParseIterativeFlag | rapidjson::kParseNumbersAsStringsFlag;
  const std::string_view json = sri::without_byte_order_mark(text);
  rapidjson::MemoryStream stream(json.data(), json.size());
  rapidjson::StringBuffer respelt;
  Respeller respeller(respelt);
  const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, respeller);
  if (result.Code() == rapidjson::kParseErrorNumberTooBig) return 0;

  // RapidJSON takes a NUL for the end.
  if (result.IsError() || stream.Tell() != json.size()) {
    fuzz::require(!tree, "only JSON is accepted");
    return 0;
  }
  const auto again = read_identifier(respelt.GetString(), {.from = Form::sri_json});
  fuzz::require(tree ? again && *again == *tree : !again, "the spelling does not matter");
  return 0;
}

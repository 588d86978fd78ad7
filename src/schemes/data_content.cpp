// The bytes of a data: URI (RFC 2397).

#include <array>
#include <cstdint>
#include <urigram/fields.hpp>
#include <urigram/parse.hpp>

#include "automaton/refusal.hpp"
#include "schemes/check.hpp"
#include "schemes/scheme_lookup.hpp"
#include "text/percent.hpp"

namespace urigram {
namespace {

constexpr std::uint32_t not_base64 = UINT32_MAX;

/// RFC 4648 section 4.
constexpr auto base64_values = [] {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<std::uint32_t, 256> values{};
  values.fill(not_base64);
  for (std::uint32_t i = 0; i < digits.size(); ++i)
    values[static_cast<std::uint8_t>(digits[i])] = i;
  return values;
}();

std::uint32_t base64_value(char digit) { return base64_values[static_cast<std::uint8_t>(digit)]; }

Error base64_fault(const View& identifier, std::size_t offset) {
  const std::string_view text = identifier.str().substr(0, identifier.layout().query_end);
  return {ErrorCode::scheme_violation, offset,
          offset <= identifier.layout().path_end ? Component::path : Component::query,
          "found " + describe(found_at(text, offset)) +
              " in the data, which is not base64 (RFC 4648 section 4)"};
}

/// Decodes from `at` to the fragment.
Result<std::string> decode_base64(const View& identifier, std::size_t at) {
  const std::string_view text = identifier.str().substr(0, identifier.layout().query_end);
  std::string bytes((text.size() - at) / 4 * 3 + 2, '\0');
  char* out = bytes.data();
  std::uint32_t bits = 0;
  // Of the current group of four.
  unsigned digits = 0;
  unsigned padding = 0;
  while (at < text.size()) {
    for (; digits == 0 && at + 4 <= text.size(); at += 4) {
      const std::uint32_t group = base64_value(text[at]) << 18 | base64_value(text[at + 1]) << 12 |
                                  base64_value(text[at + 2]) << 6 | base64_value(text[at + 3]);
      if (group >> 24 != 0) break;
      for (const int shift : {16, 8, 0}) *out++ = static_cast<char>(group >> shift);
    }
    if (at == text.size()) break;
    const WrittenByte byte(text, at);
    if (base64_value(byte.value) != not_base64 && padding == 0) {
      bits = bits << 6 | base64_value(byte.value);
      if (digits != 0) *out++ = static_cast<char>(bits >> (6 - 2 * digits));
      digits = (digits + 1) % 4;
    } else if (byte.value == '=' && digits >= 2 && digits + padding < 4) {
      ++padding;
    } else if (std::string_view(" \t\r\n").find(byte.value) == std::string_view::npos) {
      return base64_fault(identifier, at);
    }
    at += byte.size();
  }
  if (digits == 1) return base64_fault(identifier, at);
  bytes.resize(static_cast<std::size_t>(out - bytes.data()));
  return bytes;
}

/// The data may be megabytes, and all that describes it ends at the first comma.
std::string_view description_of(const View& identifier) {
  return identifier.str().substr(0, identifier.str().find(',') + 1);
}

bool says_base64(std::string_view description) {
  constexpr std::string_view mark = ";base64,";
  std::string normal;
  percent::append_normalized(normal, description, chars::unreserved);
  return normal.size() >= mark.size() &&
         ascii::equal_ignoring_case(std::string_view(normal).substr(normal.size() - mark.size()),
                                    mark);
}

}  // namespace

Status check_base64_data(const View& identifier) {
  const std::string_view description = description_of(identifier);
  if (!says_base64(description)) return {};
  const Result<std::string> bytes = decode_base64(identifier, description.size());
  return bytes ? Status() : bytes.error();
}

Result<DataContent> decode_data(const ViewArgument& identifier) {
  const Profile* profile = profile_of(identifier, Schemes());
  if (profile == nullptr || profile->scheme != "data") {
    return Error(ErrorCode::scheme_violation, 0, Component::scheme, "the scheme is not data");
  }
  if (const Status status = check_profile(identifier, *profile); !status) return status.error();
  const std::string_view description = description_of(identifier);
  const std::size_t begin = description.size();
  const Result<SchemeFields> fields = fields_of(*parse(description, Rule::iri, Bidi::allow));
  if (!fields) return fields.error();

  DataContent content;
  const std::string_view media_type = fields->get("mediatype").value_or("");
  if (!fields->get("type")) content.media_type = "text/plain";
  percent::append_decoded(content.media_type,
                          media_type.empty() ? ";charset=US-ASCII" : media_type);
  if (says_base64(description)) {
    Result<std::string> bytes = decode_base64(identifier, begin);
    if (!bytes) return bytes.error();
    content.bytes = *std::move(bytes);
  } else {
    percent::append_decoded(content.bytes,
                            identifier.str().substr(begin, identifier.layout().query_end - begin));
  }
  return content;
}

}  // namespace urigram

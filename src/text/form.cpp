#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <urigram/form.hpp>
#include <urigram/percent.hpp>

#include "simd/search.hpp"
#include "text/padded.hpp"
#include "text/percent.hpp"
#include "text/text_buffer.hpp"

namespace urigram {
namespace {

std::size_t count_ampersands(std::string_view text) noexcept {
  static constexpr CharSet ampersand("&");
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); at += mask_width) {
    count += static_cast<std::size_t>(std::popcount(members_mask(text.substr(at), ampersand)));
  }
  return count;
}

/// Decodes `padded`, a copy of `text`, to `out`, and returns the end of the fields.
FormField* decode_form(std::string_view text, const char* padded, char plus, char* out,
                       FormField* field) noexcept {
  static constexpr CharSet syntax("&=%");
  const char* key = out;
  // Null until the field's first `=`.
  const char* value = nullptr;
  const auto end_field = [&](const char* end) {
    if (value != nullptr) {
      new (field++) FormField{{key, value}, {value, end}};
    } else if (end != key) {
      new (field++) FormField{{key, end}, ""};
    }
    key = end;
    value = nullptr;
  };
  end_field(percent::decode_padded(text, padded, plus, syntax, out, [&](char byte, char*& end) {
    if (byte == '&') {
      end_field(end);
    } else if (byte == '=' && value == nullptr) {
      value = end;
    } else {
      *end++ = byte;
    }
  }));
  return field;
}

/// How a form writes each byte, with the size of that as a fourth, so that one store writes any.
constexpr auto form_spellings = [] {
  std::array<std::array<char, 4>, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    const auto c = static_cast<char>(byte);
    table[byte] = {c == ' ' ? '+' : c, 0, 0, 1};
    if (!percent::form_chars.contains(c)) *percent::write_escape(table[byte].data(), c) = 3;
  }
  return table;
}();

void write_form_text(TextBuffer& out, std::string_view text) {
  static constexpr CharSet changed = ~percent::form_chars | CharSet(" ");
  constexpr std::size_t worth_a_search = 16;
  while (!text.empty()) {
    if (text.size() >= worth_a_search) {
      const std::size_t plain = find_first_in(text, changed);
      out.write(text.substr(0, plain));
      text.remove_prefix(plain);
    }
    const std::string_view block = text.substr(0, mask_width);
    char* end = out.room(percent::escape_size * block.size() + 1);
    for (const char c : block) {
      const auto& spelling = form_spellings[static_cast<unsigned char>(c)];
      std::memcpy(end, spelling.data(), spelling.size());
      end += spelling.back();
    }
    out.end_at(end);
    text.remove_prefix(block.size());
  }
}

void write_form_field(TextBuffer& out, bool is_first, const FormField& field) {
  if (!is_first) out.write("&");
  write_form_text(out, field.key);
  out.write("=");
  write_form_text(out, field.value);
}

}  // namespace

FormData::FormData(std::string_view text, Plus plus) {
  if (text.empty()) return;
  // A field and its `&` take two bytes or more, which for a short text is a close enough bound.
  const std::size_t most_fields =
      1 + (text.size() <= mask_width / 2 ? text.size() / 2 : count_ampersands(text));
  const std::size_t room = text.size() + percent::run_chunk;
  const std::uint64_t size =
      std::uint64_t{most_fields} * sizeof(FormField) + std::uint64_t{2} * room;
  memory_.reset(new std::byte[percent::saturated(size)]);
  auto* const fields = reinterpret_cast<FormField*>(memory_.get());
  auto* const padded = reinterpret_cast<char*>(fields + most_fields);
  std::memset(copy_piece(padded, text), 0, percent::run_chunk);
  fields_ = {fields,
             decode_form(text, padded, plus == Plus::space ? ' ' : '+', padded + room, fields)};
}

std::optional<std::string_view> FormData::get(std::string_view key) const& noexcept {
  const FormField* const found =
      std::find_if(begin(), end(), [key](const FormField& each) { return each.key == key; });
  return found != end() ? std::optional(found->value) : std::nullopt;
}

std::vector<std::string_view> FormData::get_all(std::string_view key) const& {
  std::vector<std::string_view> values;
  for (const FormField& each : fields_) {
    if (each.key == key) values.push_back(each.value);
  }
  return values;
}

std::string write_form(std::span<const FormField> fields) {
  TextBuffer out;
  for (const FormField& each : fields) write_form_field(out, out.size() == 0, each);
  return std::move(out).take();
}

void append_form_field(std::string& form, std::string_view key, std::string_view value) {
  TextBuffer out;
  write_form_field(out, form.empty(), {key, value});
  form += out.view();
}

std::string form_encode(std::string_view text) {
  TextBuffer out;
  write_form_text(out, text);
  return std::move(out).take();
}

}  // namespace urigram

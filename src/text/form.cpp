#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <urigram/form.hpp>
#include <urigram/percent.hpp>

#include "simd/search.hpp"
#include "text/percent.hpp"
#include "text/text_buffer.hpp"

namespace urigram {
namespace {

constexpr std::size_t form_block = 64;

std::size_t count_ampersands(std::string_view text) noexcept {
  static constexpr CharSet ampersand("&");
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); at += form_block) {
    count += static_cast<std::size_t>(std::popcount(members_mask(text.substr(at), ampersand)));
  }
  return count;
}

/// Decodes a form into a copy of it. Each key and value starts where it did in the text, so only
/// the bytes that follow an escape in the same key or value have to move.
class FormDecoder {
 public:
  FormDecoder(std::string_view text, char* copy, FormField* fields) noexcept
      : text_(text), copy_(copy), next_field_(fields) {}

  /// Returns the end of the fields.
  FormField* decode(Plus plus) noexcept {
    static constexpr CharSet syntax("&=%");
    static constexpr CharSet syntax_and_plus("&=%+");
    for (std::size_t block = 0; block < text_.size(); block += form_block) {
      std::uint64_t marks =
          members_mask(text_.substr(block), plus == Plus::space ? syntax_and_plus : syntax);
      for (; marks != 0; marks &= marks - 1) {
        take(block + static_cast<std::size_t>(std::countr_zero(marks)));
      }
    }
    end_field(text_.size());
    return next_field_;
  }

 private:
  void take(std::size_t at) noexcept {
    const char mark = text_[at];
    if (mark == '%') {
      if (!percent::starts_with_escape({&text_[at], text_.size() - at})) return;
      settle(at);
      copy_[at - shrinkage_] = percent::byte_of(&text_[at]);
      settled_ = at + percent::escape_size;
      shrinkage_ += percent::escape_size - 1;
    } else if (mark == '&') {
      end_field(at);
    } else if (mark == '+') {
      copy_[at] = ' ';
    } else if (key_.data() == nullptr) {
      key_ = end_piece(at);
    }
  }

  void settle(std::size_t end) noexcept {
    if (shrinkage_ != 0 && end != settled_) {
      std::memmove(copy_ + settled_ - shrinkage_, copy_ + settled_, end - settled_);
    }
  }

  std::string_view end_piece(std::size_t end) noexcept {
    settle(end);
    const std::string_view piece(copy_ + piece_begin_, end - piece_begin_ - shrinkage_);
    piece_begin_ = end + 1;
    shrinkage_ = 0;
    return piece;
  }

  void end_field(std::size_t end) noexcept {
    const std::string_view last = end_piece(end);
    if (key_.data() != nullptr) {
      new (next_field_++) FormField{std::exchange(key_, {}), last};
    } else if (!last.empty()) {
      new (next_field_++) FormField{last, ""};
    }
  }

  std::string_view text_;
  char* copy_;
  FormField* next_field_;
  /// Null until the field's first `=`.
  std::string_view key_;
  std::size_t piece_begin_ = 0;
  /// The end of the last escape, and how many bytes the escapes of this key or value have saved.
  std::size_t settled_ = 0;
  std::size_t shrinkage_ = 0;
};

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
    const std::string_view block = text.substr(0, form_block);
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
      1 + (text.size() <= form_block / 2 ? text.size() / 2 : count_ampersands(text));
  memory_.reset(new std::byte[most_fields * sizeof(FormField) + text.size()]);
  auto* const fields = reinterpret_cast<FormField*>(memory_.get());
  auto* const copy = reinterpret_cast<char*>(fields + most_fields);
  std::memcpy(copy, text.data(), text.size());
  fields_ = {fields, FormDecoder(text, copy, fields).decode(plus)};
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

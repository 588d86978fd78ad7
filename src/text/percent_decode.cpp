#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <ostream>
#include <urigram/decoded.hpp>
#include <urigram/display.hpp>
#include <urigram/percent.hpp>
#include <utility>

#include "simd/search.hpp"
#include "text/padded.hpp"
#include "text/percent.hpp"
#include "text/text_buffer.hpp"
#include "text/utf8.hpp"

namespace urigram {
namespace percent {
namespace {

/// Appends what `write` puts at the pointer it is given: at most `room` bytes, whose end it
/// returns.
template <class Write>
void append_written(std::string& out, std::size_t room, Write write) {
  const std::size_t start = out.size();
  out.resize(start + room);
  out.erase(static_cast<std::size_t>(write(out.data() + start) - out.data()));
}

/// Copies `text`, but lets `rewrite(out, rest)` deal with each `%` and return how much it read.
template <class Rewrite>
char* rewrite_escapes(char* out, std::string_view text, Rewrite rewrite) noexcept {
  while (!text.empty()) {
    const std::size_t plain = std::min(text.find('%'), text.size());
    if (out != text.data()) std::memmove(out, text.data(), plain);
    out += plain;
    text.remove_prefix(plain);
    while (text.starts_with('%')) text.remove_prefix(rewrite(out, text));
  }
  return out;
}

std::size_t normalize_one(char*& out, std::string_view text, const CharSet& decoded) noexcept {
  const char byte = byte_of(text.data());
  if (decoded.contains(byte)) {
    *out++ = byte;
  } else {
    out = write_escape(out, byte);
  }
  return escape_size;
}

std::size_t show_one(char*& out, std::string_view text, Component component,
                     const CharSet& decoded) noexcept {
  std::array<char, 4> bytes{byte_of(text.data())};
  const auto lead = static_cast<unsigned char>(bytes[0]);
  const auto expected = static_cast<std::size_t>(std::countl_one(lead));
  std::size_t size = 1;
  for (; size < std::min(expected, bytes.size()); ++size) {
    const std::string_view rest = text.substr(escape_size * size);
    if (!rest.starts_with('%')) break;
    bytes[size] = byte_of(rest.data());
  }
  const utf8::Character next = utf8::decode({bytes.data(), size});
  if (next.size < 2 || !is_shown_in(component, next.code_point)) {
    return normalize_one(out, text, decoded);
  }
  std::memcpy(out, bytes.data(), bytes.size());
  out += next.size;
  return escape_size * next.size;
}

/// Writes `text` decoded, and says whether every `%` began an escape.
template <Plus Pluses>
bool write_decoded(TextBuffer& buffer, std::string_view text) {
  static constexpr CharSet percent_sign("%");
  constexpr char plus = Pluses == Plus::space ? ' ' : '+';
  // The text is decoded from a copy in the same buffer. That starts a chunk after `out`, so that no
  // chunk overwrites what is still to be read, and has a chunk of zeros after it.
  char* const out = buffer.room(text.size() + 2 * run_chunk);
  char* const padded = out + run_chunk;
  std::memset(copy_piece(padded, text), 0, run_chunk);
  bool is_well_formed = true;
  buffer.end_at(decode_padded(text, padded, plus, percent_sign, out, [&](char stray, char*& end) {
    is_well_formed = false;
    *end++ = stray;
  }));
  return is_well_formed;
}

template <Plus Pluses>
bool needs_decoding(std::string_view text) noexcept {
  return text.find('%') != std::string_view::npos ||
         (Pluses == Plus::space && text.find('+') != std::string_view::npos);
}

template <Plus Pluses>
void append_all_decoded(std::string& out, std::string_view text) {
  if (!needs_decoding<Pluses>(text)) {
    out += text;
    return;
  }
  TextBuffer buffer;
  write_decoded<Pluses>(buffer, text);
  out += buffer.view();
}

template <Plus Pluses>
Result<std::string> decode_checked(std::string_view text) {
  if (!needs_decoding<Pluses>(text)) return std::string(text);
  TextBuffer buffer;
  if (write_decoded<Pluses>(buffer, text)) return std::move(buffer).take();
  std::size_t stray = text.find('%');
  while (starts_with_escape(text.substr(stray))) stray = text.find('%', stray + 1);
  return Error(ErrorCode::invalid_escape, stray, Component::none,
               "'" + printable(text.substr(stray, escape_size)) +
                   "' is not an escape: '%' needs two hexadecimal digits (RFC 3986 section 2.1)");
}

}  // namespace

char* write_normalized(char* out, std::string_view text, const CharSet& decoded) noexcept {
  return rewrite_escapes(out, text, [&](char*& end, std::string_view rest) {
    return normalize_one(end, rest, decoded);
  });
}

char* write_shown(char* out, std::string_view text, Component component,
                  const CharSet& decoded) noexcept {
  return rewrite_escapes(out, text, [&](char*& end, std::string_view rest) {
    return show_one(end, rest, component, decoded);
  });
}

void append_decoded(std::string& out, std::string_view text) {
  append_all_decoded<Plus::literal>(out, text);
}

void append_normalized(std::string& out, std::string_view text, const CharSet& decoded) {
  append_written(out, text.size(), [&](char* end) { return write_normalized(end, text, decoded); });
}

void append_shown(std::string& out, std::string_view text, Component component) {
  append_written(out, text.size(), [&](char* end) { return write_shown(end, text, component); });
}

}  // namespace percent

void Decoded::append_to(std::string& out) const {
  if (plus_ == Plus::space) return percent::append_all_decoded<Plus::space>(out, raw_);
  percent::append_decoded(out, raw_);
}

std::ostream& operator<<(std::ostream& out, const Decoded& text) { return out << text.str(); }

Result<std::string> percent_decode(std::string_view text) {
  return percent::decode_checked<Plus::literal>(text);
}

Result<std::string> form_decode(std::string_view text) {
  return percent::decode_checked<Plus::space>(text);
}

}  // namespace urigram

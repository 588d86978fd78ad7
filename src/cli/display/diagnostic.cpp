#include "cli/display/diagnostic.hpp"

#include <algorithm>
#include <string>
#include <urigram/display.hpp>
#include <utility>

#include "cli/display/width.hpp"
#include "text/ascii.hpp"
#include "text/text_buffer.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace urigram::cli {
namespace {

/// In bytes. A byte of ill-formed UTF-8 counts as a character.
std::size_t first_character_size(std::string_view text) {
  return std::max(utf8::decode(text).size, std::min<std::size_t>(text.size(), 1));
}

/// The start of the character that holds the byte at `offset`. The longest valid prefix of an
/// input may end inside one.
std::size_t character_start(std::string_view text, std::size_t offset) {
  offset = std::min(offset, text.size());
  for (std::size_t back = 1; back <= std::min<std::size_t>(offset, 3); ++back) {
    if (utf8::decode(text.substr(offset - back)).size > back) return offset - back;
  }
  return offset;
}

std::size_t count_characters(std::string_view text) {
  if (is_ascii(text)) return text.size();
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(first_character_size(text));
  return count;
}

/// Printable text and the columns that it takes.
struct Shown {
  std::string text;
  std::size_t width = 0;
  bool is_cut = false;
};

enum class Keep : std::uint8_t { start, end };

std::string_view kept_bytes(std::string_view text, std::size_t size, Keep keep) {
  return keep == Keep::start ? text.substr(0, size) : text.substr(text.size() - size);
}

/// As many characters from one end of `text` as fit in `room` columns.
Shown show_within(std::string_view text, std::size_t room, Keep keep) {
  const std::string_view usual = kept_bytes(text, std::min(room, text.size()), keep);
  if (is_ascii(usual) && printable_prefix(usual) == usual.size()) {
    return {std::string(usual), usual.size(), usual.size() != text.size()};
  }
  if (text.size() <= 4 * room) {
    std::string whole = printable(text);
    const std::size_t width = display_width(whole);
    if (width <= room) return {std::move(whole), width};
  }
  std::size_t width = 0;
  std::string_view rest = text;
  // Marks that take no column must not make this run on.
  for (std::size_t count = 0; !rest.empty() && count < 4 * room; ++count) {
    const std::size_t start = keep == Keep::start ? 0 : character_start(rest, rest.size() - 1);
    const std::size_t size = first_character_size(rest.substr(start));
    const std::size_t wider = width + display_width(printable(rest.substr(start, size)));
    if (wider > room) break;
    width = wider;
    rest = keep == Keep::start ? rest.substr(size) : rest.substr(0, start);
  }
  return {printable(kept_bytes(text, text.size() - rest.size(), keep)), width, !rest.empty()};
}

std::string_view first_line_of(std::string_view text) {
  text = text.substr(0, text.find('\n'));
  return text.substr(0, text.size() - (text.ends_with('\r') ? 1 : 0));
}

}  // namespace

void write_excerpt(const Location& place, std::string_view advice, Output& out) {
  constexpr std::string_view margin = "  │ ";
  constexpr std::size_t margin_width = 4;
  const std::size_t start = character_start(place.line, place.offset);
  const std::string_view rest = place.line.substr(start);
  const std::size_t size = first_character_size(rest);
  const std::string culprit = printable(rest.substr(0, size));
  const std::size_t culprit_width = std::max<std::size_t>(display_width(culprit), 1);

  // What leads up to a mistake explains it, so that gets most of the room.
  const std::size_t room = out.columns() - margin_width - culprit_width - 3;
  const std::size_t kept_for_after = std::min(room / 4, rest.size() - size);
  const Shown before = show_within(place.line.substr(0, start), room - kept_for_after, Keep::end);
  const Shown after = show_within(rest.substr(size), room - before.width, Keep::start);

  out << Styled{Style::dim, margin} << Styled{Style::dim, before.is_cut ? "…" : ""} << before.text
      << Styled{Style::red, culprit} << after.text << Styled{Style::dim, after.is_cut ? "…" : ""}
      << '\n';
  const std::size_t indent = before.width + (before.is_cut ? 1 : 0);
  out << Styled{Style::dim, margin} << Spaces{indent}
      << Styled{Style::red, '^' + std::string(culprit_width - 1, '~')};
  if (!advice.empty()) {
    out << (indent + display_width(advice) <= room ? " " : "\n  ") << Styled{Style::cyan, advice};
  }
  out << '\n';
}

Location Location::at_offset(std::string_view source, std::uint64_t first_line,
                             std::string_view text, std::size_t offset) {
  if (text.starts_with(utf8::byte_order_mark) && offset >= utf8::byte_order_mark.size()) {
    text.remove_prefix(utf8::byte_order_mark.size());
    offset -= utf8::byte_order_mark.size();
  }
  const std::string_view before = text.substr(0, offset);
  const std::size_t start = before.rfind('\n') + 1;
  const auto breaks = static_cast<std::uint64_t>(std::count(before.begin(), before.end(), '\n'));
  return {source, first_line + breaks, first_line_of(text.substr(start)), before.size() - start};
}

void write_message(const Location& place, std::string_view message, Output& out) {
  const std::size_t start = character_start(place.line, place.offset);
  const std::size_t column = count_characters(place.line.substr(0, start)) + 1;
  TextBuffer position;
  position.write(place.source, ":", std::to_string(place.line_number), ":", std::to_string(column),
                 ":");
  out << Styled{Style::bold, position.view()} << ' ' << message << '\n';
}

}  // namespace urigram::cli

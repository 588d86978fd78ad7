#include "sri/builder.hpp"

#include <algorithm>

#include "sri/document.hpp"
#include "text/hex.hpp"
#include "text/utf8.hpp"

namespace urigram::sri {
namespace {

/// A line ends in LF, CRLF or CR. A byte order mark takes no column.
void set_line_and_column(ConvertError& error, std::string_view document) {
  std::string_view before = utf8::without_byte_order_mark(document.substr(0, error.offset));
  std::string narrowed;
  if (is_utf16_xml(document)) {
    // One byte for each character will do for counting. A low surrogate starts none.
    const std::size_t high = document[0] == '\xFE' ? 0 : 1;
    for (std::size_t i = 2; i + 1 < before.size(); i += 2) {
      if ((before[i + high] & 0xFC) == 0xDC) continue;
      const char low = before[i + 1 - high];
      narrowed += before[i + high] == 0 && (low == '\r' || low == '\n') ? low : ' ';
    }
    before = narrowed;
  }
  error.line = error.column = 1;
  char previous = 0;
  for (const char c : before) {
    if (c == '\r' || c == '\n') {
      if (c == '\r' || previous != '\r') ++error.line;
      error.column = 1;
    } else if (!utf8::is_continuation(c)) {
      ++error.column;
    }
    previous = c;
  }
}

}  // namespace

ConvertError field_error(ErrorCode code, std::size_t offset, const std::string& cause,
                         std::span<const ast::Step> path) {
  const std::string field = ast::path_text(path);
  ConvertError error(
      Error(code, offset, ast::component_at(path), field.empty() ? cause : field + ": " + cause));
  error.field = field;
  return error;
}

void Builder::enter_part(std::size_t offset) {
  Frame& text = *top_;
  text.is_filled = true;
  ++text.parts;
  push(Field::part, offset, text.owner, text.identifier, text.text);
}

bool Builder::plain_member(Field field, std::size_t offset, std::string_view text) {
  if (!mention(field, offset)) return false;
  Identifier& id = *top_->identifier;
  switch (field) {
    case Field::scheme: id.scheme.emplace(text); break;
    case Field::authority: get<Text>(ast::add_authority(id).host).append_plain(text); break;
    case Field::query: id.query.emplace().append_plain(text); break;
    case Field::fragment: id.fragment.emplace().append_plain(text); break;
    default: id.path.append_plain(text); top_->has_path = true;
  }
  return true;
}

bool Builder::plain_part(std::size_t offset, std::string_view text) {
  enter_part(offset);
  return characters(Field::part, text) && leave(Field::part);
}

bool Builder::open_nested(Field parent) {
  if (++depth_ > static_cast<std::ptrdiff_t>(max_nesting)) {
    return fail(ErrorCode::too_deep, top_->offset, ast::too_deep_cause());
  }
  if (++nested_ > max_nested_identifiers) {
    return fail(ErrorCode::too_long, top_->offset, ast::too_many_cause());
  }
  Text& text = *top_->text;
  text.append(parent == Field::literal ? Part::nested_literal({}) : Part::nested({}));
  top_->identifier = text.identifier(text.size() - 1);
  top_->owner = Field::document;
  return true;
}

void Builder::add_literal(std::string_view text) {
  // XML needs a literal for a space at the edge of plain text. Only in a host do the two differ.
  const bool is_spaces = !text.empty() && text.find_first_not_of(' ') == std::string_view::npos;
  if (is_spaces && top_->owner != Field::domain) return top_->text->append_plain(text);
  top_->text->append(Part::literal(std::string(text)));
}

bool Builder::add_octets(std::string_view hex) {
  std::optional<std::string> bytes = from_hex(hex);
  if (!bytes) {
    return fail(ErrorCode::invalid_field, top_->offset,
                "expected pairs of hexadecimal digits, found " + ast::quoted(hex));
  }
  top_->text->append(Part::octets(*std::move(bytes)));
  return true;
}

bool Builder::fail(ErrorCode code, std::size_t offset, const std::string& cause,
                   std::optional<Field> child) {
  std::vector<ast::Step> path;
  for (const Frame* frame = &frames_[2]; frame <= top_; ++frame) {
    path.push_back({frame->field, frame->field == Field::part ? frame[-1].parts - 1 : 0});
  }
  if (child) path.push_back({*child});
  error_ = field_error(code, offset, cause, path);
  set_line_and_column(*error_, document_);
  return false;
}

bool Builder::refuse_field(std::string_view name, std::size_t offset) {
  const std::string expected = allowed().empty() ? "only text" : allowed().names();
  return fail(ErrorCode::invalid_field, offset,
              ast::quoted(name) + " is not a field here; expected " + expected);
}

bool Builder::refuse_repeat(Field field, std::size_t offset) {
  return fail(ErrorCode::invalid_field, offset, "repeated; expected each field at most once",
              field);
}

bool Builder::refuse_second_choice(Field field, std::size_t offset) {
  return fail(ErrorCode::invalid_field, offset, "expected only one of " + allowed().names(), field);
}

bool Builder::refuse_empty() {
  const FieldSet required = current() == Field::authority ? FieldSet{Field::host} : allowed();
  return fail(ErrorCode::invalid_field, top_->offset,
              "a field is missing; expected " + required.names());
}

/// The fault counts parts as the tree does, where an open part is the last of its text.
bool Builder::is_at_sought() const noexcept {
  const auto is_step = [](const Frame& frame, const ast::Step& step) {
    return frame.field == step.field &&
           (frame.field != Field::part || frame.text->size() == step.index + 1);
  };
  const Frame* end = top_ + 1;
  return std::equal(&frames_[2], end, sought_->path.begin(), sought_->path.end(), is_step);
}

bool Builder::fail_at_sought() { return fail(sought_->code, top_->offset, sought_->cause); }

}  // namespace urigram::sri

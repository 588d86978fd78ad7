#pragma once

// Builds the tree for the readers of both syntaxes, and holds them to the same structure.

#include <urigram/portability.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/convert.hpp>
#include <vector>

#include "ast/uri_mapping.hpp"
#include "sri/structure.hpp"

namespace urigram::sri {

/// A reader enters and leaves each field, and gives the characters of those that hold some. A call
/// returns false if it fails; the reader then stops, and `error` tells why. Offsets are in bytes.
class Builder {
 public:
  /// The tree keeps no positions. To place a fault that was found in it, the document is read
  /// again with that fault as `sought`, and the builder fails when it gets there.
  Builder(std::string_view document, Identifier& root, const ast::Fault* sought = nullptr) noexcept
      : document_(document), sought_(sought) {
    push(Field::document, 0, Field::document, &root, nullptr);
  }
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;

  URIGRAM_ALWAYS_INLINE bool enter(Field field, std::size_t offset) {
    Frame& parent = *top_;
    if (!mention(field, offset)) return false;
    if (is_choice(parent.field) && parent.is_filled) return refuse_second_choice(field, offset);
    if (field == Field::host || parent.field != Field::authority) parent.is_filled = true;
    push(field, offset, parent.owner, parent.identifier, parent.text);
    return open(field, parent.field);
  }

  /// Notes a field that is given as absent.
  URIGRAM_ALWAYS_INLINE bool mention(Field field, std::size_t offset) {
    if (!top_->allowed.contains(field)) return refuse_field(name_of(field), offset);
    if (top_->mentioned.contains(field)) return refuse_repeat(field, offset);
    top_->mentioned.insert(field);
    return true;
  }

  /// Enters the next part of the current text.
  void enter_part(std::size_t offset);

  /// `field` is the current one.
  URIGRAM_ALWAYS_INLINE bool characters(Field field, std::string_view text) {
    Identifier& id = *top_->identifier;
    top_->is_filled = true;
    switch (field) {
      case Field::scheme: id.scheme.emplace(text); return true;
      case Field::port: id.authority->port.emplace(text); return true;
      case Field::ip_address: id.authority->host = IpAddress{std::string(text)}; return true;
      case Field::literal: add_literal(text); return true;
      case Field::octets: return add_octets(text);
      case Field::part: top_->text->append_plain(text); return true;
      default: break;
    }
    if (in_text()) {
      top_->text->append_plain(text);
    } else {
      top_->text->append(Part::domain(std::string(text)));
    }
    return true;
  }

  URIGRAM_ALWAYS_INLINE bool leave(Field field) {
    if ((is_choice(field) || field == Field::authority) && !top_->is_filled) return refuse_empty();
    if (field == Field::sri) close_identifier();
    if (field == Field::path) top_[-1].has_path = true;
    if (sought_ != nullptr && is_at_sought()) return fail_at_sought();
    --top_;
    return true;
  }

  /// Enters a field or part, gives its characters and leaves it.
  URIGRAM_ALWAYS_INLINE bool leaf(Field field, std::size_t offset, std::string_view text) {
    return enter(field, offset) && characters(field, text) && leave(field);
  }
  /// A quicker way to give an identifier a string, or an authority that is only a domain name. It
  /// cannot place a fault.
  bool plain_member(Field field, std::size_t offset, std::string_view text);
  bool plain_part(std::size_t offset, std::string_view text);

  /// Leaves the document.
  bool finish() { return top_->is_filled || refuse_empty(); }

  Field current() const noexcept { return top_->field; }
  FieldSet allowed() const noexcept { return top_->allowed; }
  /// Whether the current field is a text, and so holds parts.
  bool in_text() const noexcept { return current() == top_->owner && current() != Field::document; }
  bool has_content() const noexcept { return top_->is_filled; }

  /// Fails in the current field or, if `child` is given, in that field of it.
  bool fail(ErrorCode code, std::size_t offset, const std::string& cause,
            std::optional<Field> child = std::nullopt);
  bool refuse_field(std::string_view name, std::size_t offset);

  bool is_placing_a_fault() const noexcept { return sought_ != nullptr; }
  bool has_failed() const noexcept { return error_.has_value(); }
  ConvertError error() && { return *std::move(error_); }

 private:
  struct Frame {
    Field field;
    /// The field of the text that this lies in; outside one, `document`.
    Field owner;
    /// Whether it has what it requires, or, for a text, anything.
    bool is_filled;
    bool has_path;
    FieldSet allowed;
    FieldSet mentioned;
    std::uint32_t offset;
    /// For a text, the number of parts so far as the document counts them.
    std::uint32_t parts;
    Identifier* identifier;
    Text* text;
  };

  URIGRAM_ALWAYS_INLINE void push(Field field, std::size_t offset, Field owner,
                                  Identifier* identifier, Text* text) noexcept {
    *++top_ = {field,
               owner,
               false,
               false,
               fields_within(field, owner),
               FieldSet::none(),
               static_cast<std::uint32_t>(offset),
               0,
               identifier,
               text};
  }

  URIGRAM_ALWAYS_INLINE bool open(Field field, Field parent) {
    Identifier& id = *top_->identifier;
    switch (field) {
      case Field::sri: return parent == Field::document || open_nested(parent);
      case Field::authority: ast::add_authority(id); return true;
      case Field::user_info: return open_text(field, id.authority->user_info.emplace());
      case Field::domain:
        return parent != Field::host || open_text(field, get<Text>(id.authority->host));
      case Field::path: return open_text(field, id.path);
      case Field::query: return open_text(field, id.query.emplace());
      case Field::fragment: return open_text(field, id.fragment.emplace());
      default: return true;
    }
  }
  bool open_text(Field field, Text& text) noexcept {
    top_->owner = field;
    top_->text = &text;
    return true;
  }
  bool open_nested(Field parent);

  void close_identifier() {
    Identifier& id = *top_->identifier;
    if (!top_->has_path) id.path.append_plain(default_path(id.authority.has_value()));
    --depth_;
  }

  void add_literal(std::string_view text);
  bool add_octets(std::string_view hex);

  bool refuse_repeat(Field field, std::size_t offset);
  bool refuse_second_choice(Field field, std::size_t offset);
  bool refuse_empty();
  bool is_at_sought() const noexcept;
  bool fail_at_sought();

  /// An identifier lies at most this far within another: query, part, literal, sri. The innermost
  /// adds authority, host, domain, part and literal; the first frames are a spare and the document.
  static constexpr std::size_t frames_a_level = 4;
  static constexpr std::size_t most_frames = frames_a_level * max_nesting + 8;

  std::string_view document_;
  const ast::Fault* sought_;
  std::optional<ConvertError> error_;
  /// Of the identifiers that are open within the outermost one.
  std::ptrdiff_t depth_ = 0;
  std::size_t nested_ = 0;
  std::array<Frame, most_frames> frames_;
  Frame* top_ = frames_.data();
};

/// An error whose message starts with the field at `path`.
ConvertError field_error(ErrorCode code, std::size_t offset, const std::string& cause,
                         std::span<const ast::Step> path);

}  // namespace urigram::sri

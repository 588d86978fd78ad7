// An escape of a delimiter that the component could hold as it is must stay an escape, so it is a
// literal. What lies between such escapes is decoded, and is plain text as far as it can be shown.

#include <string>

#include "ast/presentable.hpp"
#include "ast/uri_mapping.hpp"
#include "international/nfc.hpp"
#include "simd/search.hpp"
#include "text/percent.hpp"

namespace urigram::ast {
namespace {

/// Calls `visit(run, is_member)` for the longest runs of bytes that are and are not in `set`.
template <class Visit>
void split_by(std::string_view text, const CharSet& set, Visit visit) {
  while (!text.empty()) {
    const bool is_member = set.contains(text.front());
    std::size_t size = 1;
    while (size < text.size() && set.contains(text[size]) == is_member) ++size;
    visit(text.substr(0, size), is_member);
    text.remove_prefix(size);
  }
}

class PartDecoder {
 public:
  PartDecoder(Text& text, Component component) : text_(text), component_(component) {}

  void decode(std::string_view escaped) {
    const CharSet& kept = percent::unescaped_in(component_);
    std::size_t start = 0;
    for (std::size_t at = escaped.find('%'); at < escaped.size(); at = next_escape(escaped, at)) {
      const char byte = percent::byte_of(&escaped[at]);
      if (!kept.contains(byte) || chars::unreserved.contains(byte)) continue;
      add_between_literals(escaped.substr(start, at - start));
      add(Part::Kind::literal, {&byte, 1});
      start = at + percent::escape_size;
    }
    add_between_literals(escaped.substr(start));
    flush();
  }

 private:
  static std::size_t next_escape(std::string_view escaped, std::size_t previous) {
    const std::size_t next = previous + percent::escape_size;
    return next < escaped.size() && escaped[next] == '%' ? next : escaped.find('%', next);
  }

  void add_between_literals(std::string_view escaped) {
    if (escaped.find('%') == std::string_view::npos) return add(Part::Kind::plain, escaped);
    decoded_.clear();
    percent::append_decoded(decoded_, escaped);
    split_presentable(
        decoded_, [&](std::string_view run) { add_presentable(run); },
        [&](std::string_view run) { add(Part::Kind::octets, run); });
  }

  void add_presentable(std::string_view run) {
    if (is_nfc(run)) return add_characters(run);
    static constexpr CharSet beyond_ascii = CharSet::non_ascii();
    split_by(run, beyond_ascii, [&](std::string_view piece, bool is_beyond_ascii) {
      is_beyond_ascii ? add(Part::Kind::octets, piece) : add_characters(piece);
    });
  }

  /// A plain host would be read as a DNS name, so there whatever was escaped is a literal.
  void add_characters(std::string_view run) {
    if (component_ != Component::host) return add(Part::Kind::plain, run);
    split_by(run, chars::reg_name, [&](std::string_view piece, bool is_unescaped) {
      add(is_unescaped ? Part::Kind::plain : Part::Kind::literal, piece);
    });
  }

  void add(Part::Kind kind, std::string_view bytes) {
    if (bytes.empty()) return;
    if (kind != pending_kind_) flush();
    pending_kind_ = kind;
    if (kind == Part::Kind::plain) return text_.append_plain(bytes);
    pending_ += bytes;
  }

  void flush() {
    if (pending_.empty()) return;
    std::string bytes = std::exchange(pending_, {});
    text_.append(pending_kind_ == Part::Kind::literal ? Part::literal(std::move(bytes))
                                                      : Part::octets(std::move(bytes)));
  }

  Text& text_;
  Component component_;
  std::string decoded_;
  // Neighbouring literals are one part, as are neighbouring octets.
  std::string pending_;
  Part::Kind pending_kind_ = Part::Kind::plain;
};

}  // namespace

void append_decoded_parts(Text& text, std::string_view escaped, Component component) {
  if (escaped.find('%') == std::string_view::npos) return text.append_plain(escaped);
  PartDecoder(text, component).decode(escaped);
}

}  // namespace urigram::ast

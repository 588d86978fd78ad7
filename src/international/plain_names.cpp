#include "international/plain_names.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>

#include "generated/characters.hpp"
#include "international/icu.hpp"
#include "international/is_ascii.hpp"
#include "international/labels.hpp"
#include "international/punycode.hpp"
#include "syntax/utf8.hpp"

namespace urigram::plain_names {
namespace {

using punycode::CodePoints;

/// Whether the mapping and NFC change nothing. They would replace a disallowed character too.
bool is_mapped(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::Normalizer2* const mapping =
      icu::Normalizer2::getInstance(nullptr, "uts46", UNORM2_COMPOSE, status);
  return mapping != nullptr && mapping->isNormalizedUTF8(as_piece(text), status);
}

/// The directions rule out right-to-left text, joiners, U+FFFD and what STD3 forbids.
bool is_plain_character(char32_t c) noexcept {
  if (c < 0x80) return idna::ldh_chars.contains(static_cast<char>(c));
  const UCharDirection direction = u_charDirection(static_cast<UChar32>(c));
  return direction == U_LEFT_TO_RIGHT || direction == U_DIR_NON_SPACING_MARK;
}

/// The validity criteria of UTS #46 section 4.1, for a label that is mapped.
bool is_plain_label(std::u32string_view label) noexcept {
  return !label.empty() && label.front() != '-' && label.back() != '-' &&
         label.find(U"--") == std::u32string_view::npos &&
         (U_GET_GC_MASK(static_cast<UChar32>(label.front())) & U_GC_M_MASK) == 0 &&
         std::all_of(label.begin(), label.end(), is_plain_character);
}

/// But for ASCII digits and hyphens.
bool has_one_script(std::u32string_view label) noexcept {
  UErrorCode status = U_ZERO_ERROR;
  UScriptCode shared = USCRIPT_INVALID_CODE;
  for (const char32_t c : label) {
    if (c < 0x80 && !chars::alpha.contains(static_cast<char>(c))) continue;
    const UScriptCode script = uscript_getScript(static_cast<UChar32>(c), &status);
    // Characters of these two belong to some scripts and not to others (UAX #24).
    if (script == USCRIPT_COMMON || script == USCRIPT_INHERITED) return false;
    if (shared != USCRIPT_INVALID_CODE && script != shared) return false;
    shared = script;
  }
  return true;
}

bool append_ascii_label(std::string& out, std::string_view text) {
  CodePoints label;
  for (std::string_view rest = text; !rest.empty();) {
    const utf8::Character next = utf8::decode(rest);
    if (next.size == 0 || label.is_full()) return false;
    label.values[label.size++] = next.code_point;
    rest.remove_prefix(next.size);
  }
  if (!is_plain_label(label.str())) return false;
  const std::size_t start = out.size();
  if (label.size == text.size()) {
    out += text;
  } else {
    punycode::append_encoded(out += idna::ace_prefix, label);
  }
  return out.size() - start <= idna::max_label_size;
}

/// A label has only one spelling in Punycode (RFC 3492 section 1.1), so it is sure to convert back.
bool append_unicode_label(std::string& out, std::string_view text) {
  if (!text.starts_with(idna::ace_prefix)) return append_ascii_label(out, text);
  CodePoints label;
  // Punycode that ends in its delimiter stands for ASCII, which is no U-label.
  if (text.size() > idna::max_label_size || text.ends_with('-') ||
      !punycode::decode(text.substr(idna::ace_prefix.size()), label) ||
      !is_plain_label(label.str()) || !has_one_script(label.str())) {
    return false;
  }
  for (const char32_t c : label.str()) utf8::append(out, c);
  return true;
}

template <auto AppendLabel>
bool append_labels(std::string& out, std::string_view name) {
  for (std::size_t dot = 0; (dot = name.find('.')) != std::string_view::npos;) {
    if (!AppendLabel(out, name.substr(0, dot))) return false;
    out += '.';
    name.remove_prefix(dot + 1);
  }
  return AppendLabel(out, name);
}

}  // namespace

bool append_to_ascii(std::string& out, std::string_view name) {
  const std::size_t start = out.size();
  const bool is_plain = append_labels<append_ascii_label>(out, name) &&
                        out.size() - start <= idna::max_dns_name_size && is_mapped(name);
  if (!is_plain) out.erase(start);
  return is_plain;
}

bool append_to_unicode(std::string& out, std::string_view name) {
  if (name.size() > idna::max_dns_name_size || !is_ascii(name)) return false;
  const std::size_t start = out.size();
  const bool is_plain = append_labels<append_unicode_label>(out, name) &&
                        is_mapped(std::string_view(out).substr(start));
  if (!is_plain) out.erase(start);
  return is_plain;
}

}  // namespace urigram::plain_names

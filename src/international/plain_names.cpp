#include "international/plain_names.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>

#include "generated/characters.hpp"
#include "international/icu.hpp"
#include "international/labels.hpp"
#include "international/punycode.hpp"
#include "syntax/utf8.hpp"

namespace urigram::plain_names {
namespace {

using punycode::CodePoints;

constexpr CharSet scriptless_chars = chars::digit | CharSet("-");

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

bool append_label(std::string& out, std::string_view text) {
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

bool append_labels(std::string& out, std::string_view name) {
  for (std::size_t dot = 0; (dot = name.find('.')) != std::string_view::npos;) {
    if (!append_label(out, name.substr(0, dot))) return false;
    out += '.';
    name.remove_prefix(dot + 1);
  }
  return append_label(out, name);
}

}  // namespace

bool append_to_ascii(std::string& out, std::string_view name) {
  const std::size_t start = out.size();
  if (append_labels(out, name) && out.size() - start <= idna::max_dns_name_size &&
      is_mapped(name)) {
    return true;
  }
  out.erase(start);
  return false;
}

bool append_to_unicode(std::string& out, std::string_view a_label) {
  CodePoints label;
  // Punycode that ends in its delimiter stands for ASCII, which is no U-label.
  if (!a_label.starts_with(idna::ace_prefix) || a_label.ends_with('-') ||
      !punycode::decode(a_label.substr(idna::ace_prefix.size()), label) ||
      !is_plain_label(label.str())) {
    return false;
  }
  const std::size_t start = out.size();
  for (const char32_t c : label.str()) utf8::append(out, c);
  if (is_mapped(std::string_view(out).substr(start))) return true;
  out.erase(start);
  return false;
}

bool has_one_script(std::string_view label) {
  UErrorCode status = U_ZERO_ERROR;
  UScriptCode shared = USCRIPT_INVALID_CODE;
  for (utf8::Character next; (next = utf8::decode(label)).size != 0;
       label.remove_prefix(next.size)) {
    if (scriptless_chars.contains(label.front())) continue;
    const UScriptCode script = uscript_getScript(static_cast<UChar32>(next.code_point), &status);
    // Characters of these two belong to some scripts and not to others (UAX #24).
    if (script == USCRIPT_COMMON || script == USCRIPT_INHERITED) return false;
    if (shared != USCRIPT_INVALID_CODE && script != shared) return false;
    shared = script;
  }
  return true;
}

}  // namespace urigram::plain_names

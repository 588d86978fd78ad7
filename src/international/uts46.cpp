#include "international/uts46.hpp"

#include <unicode/idna.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uscript.h>
#include <unicode/uspoof.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "international/icu.hpp"
#include "international/labels.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram::uts46 {
namespace {

// No object here is ever destroyed, so that threads may still convert while the program exits.

template <std::uint32_t MoreOptions = 0>
const icu::IDNA& processor() {
  static const icu::IDNA* const instance = [] {
    // ICU's default options differ from version to version.
    constexpr std::uint32_t options = UIDNA_USE_STD3_RULES | UIDNA_CHECK_BIDI |
                                      UIDNA_CHECK_CONTEXTJ | UIDNA_NONTRANSITIONAL_TO_ASCII |
                                      UIDNA_NONTRANSITIONAL_TO_UNICODE;
    UErrorCode status = U_ZERO_ERROR;
    const icu::IDNA* created = icu::IDNA::createUTS46Instance(options | MoreOptions, status);
    require_success(status);
    return created;
  }();
  return *instance;
}

const USpoofChecker* spoof_checker() {
  static const USpoofChecker* const instance = [] {
    UErrorCode status = U_ZERO_ERROR;
    USpoofChecker* created = uspoof_open(&status);
    require_success(status);
    uspoof_setRestrictionLevel(created, USPOOF_HIGHLY_RESTRICTIVE);
    uspoof_setChecks(created, USPOOF_RESTRICTION_LEVEL, &status);
    require_success(status);
    return created;
  }();
  return instance;
}

/// ICU would take quadratic time to find this out. The mapping drops only ignorable characters, and
/// NFC joins at most four into one.
bool has_hopelessly_long_label(std::string_view name) {
  constexpr std::size_t most_characters = 4 * idna::max_label_size;
  if (name.size() <= most_characters) return false;
  for (idna::Labels labels(name); labels.next();) {
    const std::string_view label = labels.label();
    std::size_t kept = 0;
    for (std::size_t at = 0; at < label.size(); ++at) {
      if (utf8::is_continuation(label[at])) continue;
      const auto c = static_cast<UChar32>(utf8::decode(label.substr(at)).code_point);
      if (u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) continue;
      if (++kept > most_characters) return true;
    }
  }
  return false;
}

/// Room for the longest name, and for the labels that are put around one to find its fault.
constexpr std::size_t capacity = idna::max_name_size + 16;
using Units = std::array<char16_t, capacity>;

// ICU's own conversions between UTF-8 and UTF-16 would add a sixth to the time of a name.

std::int32_t write_utf16(Units& units, std::string_view text) noexcept {
  std::int32_t length = 0;
  for (std::size_t at = 0; at < text.size();) {
    UChar32 c = 0;
    U8_NEXT_OR_FFFD(text, at, text.size(), c);
    U16_APPEND_UNSAFE(units, length, c);
  }
  return length;
}

void append_narrowed(TextBuffer& out, std::u16string_view ascii) {
  out.end_at(std::transform(ascii.begin(), ascii.end(), out.room(ascii.size()),
                            [](char16_t unit) { return static_cast<char>(unit); }));
}

void append_utf8(TextBuffer& out, std::u16string_view units) {
  // A pair of units makes four bytes, and one alone at most three.
  char* const bytes = out.room(3 * units.size());
  std::size_t size = 0;
  for (std::size_t at = 0; at < units.size();) {
    UChar32 c = 0;
    U16_NEXT_UNSAFE(units, at, c);
    U8_APPEND_UNSAFE(bytes, size, c);
  }
  out.end_at(bytes + size);
}

template <auto Operation, auto Append = append_utf8, std::uint32_t MoreOptions = 0>
Faults append_processed(TextBuffer& out, std::string_view name) {
  if (name.size() > capacity || has_hopelessly_long_label(name)) return UIDNA_ERROR_LABEL_TOO_LONG;
  Units given;
  Units made;
  icu::UnicodeString result(made.data(), 0, capacity);
  icu::IDNAInfo info;
  UErrorCode status = U_ZERO_ERROR;
  (processor<MoreOptions>().*Operation)(
      icu::UnicodeString(given.data(), write_utf16(given, name), capacity), result, info, status);
  // Punycode has a limit of its own, which ICU reports as a failure of the call.
  if (status == U_INPUT_TOO_LONG_ERROR) return UIDNA_ERROR_LABEL_TOO_LONG;
  require_success(status);
  if (!info.hasErrors()) {
    Append(out, {std::as_const(result).getBuffer(), static_cast<std::size_t>(result.length())});
  }
  return info.getErrors();
}

/// The last label if it is all small letters, such as `com`, and else nothing.
std::string_view plain_last_label(std::string_view name) noexcept {
  std::size_t begin = name.size();
  while (begin > 0 && ascii::to_upper(name[begin - 1]) != name[begin - 1]) --begin;
  return name.substr(0, begin).ends_with('.') ? name.substr(begin) : "";
}

/// ICU is spared a plain last label, which it would leave as it is. Such a label can only break a
/// limit on length, so a name that is long or at fault is judged again as a whole.
template <auto Operation, auto Append = append_utf8>
Faults append_processed_name(TextBuffer& out, std::string_view name) {
  const std::size_t start = out.size();
  const std::string_view last = plain_last_label(name);
  const Faults faults =
      append_processed<Operation, Append>(out, name.substr(0, name.size() - last.size()));
  if (last.empty()) return faults;
  out.write(last);
  if (faults == 0 && out.size() - start <= idna::max_label_size) return 0;
  out.truncate(start);
  return append_processed<Operation, Append>(out, name);
}

/// Most labels are letters of one script, with digits and hyphens, and need no closer look.
bool is_in_one_script(std::string_view label) {
  std::optional<UScriptCode> first;
  while (!label.empty()) {
    const auto [code_point, size] = utf8::decode(label);
    label.remove_prefix(size);
    if (code_point <= '9') continue;
    UErrorCode status = U_ZERO_ERROR;
    const UScriptCode script = uscript_getScript(static_cast<UChar32>(code_point), &status);
    if (script <= USCRIPT_INHERITED || script != first.value_or(script)) return false;
    first = script;
  }
  return true;
}

constexpr std::array<std::pair<Faults, std::string_view>, 9> rules = {{
    {UIDNA_ERROR_PUNYCODE | UIDNA_ERROR_INVALID_ACE_LABEL,
     "starts with \"xn--\" but is no A-label (RFC 5890 section 2.3.2.1)"},
    {UIDNA_ERROR_DISALLOWED | UIDNA_ERROR_LABEL_HAS_DOT,
     "has a character that IDNA disallows (UTS #46 section 4.1, with the STD3 rules)"},
    {UIDNA_ERROR_EMPTY_LABEL, "is empty, or has only ignored characters (UTS #46 section 4.2)"},
    {UIDNA_ERROR_LEADING_HYPHEN | UIDNA_ERROR_TRAILING_HYPHEN,
     "starts or ends with a hyphen (RFC 5891 section 4.2.3.1)"},
    {UIDNA_ERROR_HYPHEN_3_4,
     "has hyphens in its third and fourth places (RFC 5891 section 4.2.3.1)"},
    {UIDNA_ERROR_LEADING_COMBINING_MARK, "starts with a combining mark (RFC 5891 section 4.2.3.2)"},
    {UIDNA_ERROR_CONTEXTJ, "has a joiner that breaks the CONTEXTJ rule (RFC 5891 section 4.2.3.3)"},
    {UIDNA_ERROR_BIDI,
     "breaks the bidi rule for names with right-to-left text (RFC 5891 section 4.2.3.4)"},
    {UIDNA_ERROR_LABEL_TOO_LONG, "is longer than 63 characters in ASCII (UTS #46 section 4.2)"},
}};

}  // namespace

Faults append_to_ascii(TextBuffer& out, std::string_view name) {
  return append_processed_name<&icu::IDNA::nameToASCII, append_narrowed>(out, name);
}

Faults append_to_unicode(TextBuffer& out, std::string_view name) {
  return append_processed_name<&icu::IDNA::nameToUnicode>(out, name);
}

bool breaks_contexto_rule(std::string_view label) {
  TextBuffer unused;
  return (append_processed<&icu::IDNA::labelToUnicode, append_utf8, UIDNA_CHECK_CONTEXTO>(unused,
                                                                                          label) &
          (UIDNA_ERROR_CONTEXTO_PUNCTUATION | UIDNA_ERROR_CONTEXTO_DIGITS)) != 0;
}

bool mixes_scripts(std::string_view label) {
  if (is_in_one_script(label)) return false;
  UErrorCode status = U_ZERO_ERROR;
  const std::int32_t failed_checks =
      uspoof_check2UTF8(spoof_checker(), label.data(), as_piece(label).size(), nullptr, &status);
  require_success(status);
  return failed_checks != 0;
}

std::string_view broken_rule(Faults faults) {
  for (const auto& [bits, wording] : rules) {
    if ((faults & bits) != 0) return wording;
  }
  return "is longer than 253 characters in ASCII (UTS #46 section 4.2)";
}

bool breaks_bidi_rule(Faults faults) { return (faults & UIDNA_ERROR_BIDI) != 0; }

}  // namespace urigram::uts46

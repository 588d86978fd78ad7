#include "international/uts46.hpp"

#include <unicode/idna.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <array>
#include <utility>

#include "international/icu.hpp"
#include "international/labels.hpp"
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

template <auto Operation, std::uint32_t MoreOptions = 0>
Faults process(std::string_view name, icu::UnicodeString& result) {
  if (has_hopelessly_long_label(name)) return UIDNA_ERROR_LABEL_TOO_LONG;
  icu::IDNAInfo info;
  UErrorCode status = U_ZERO_ERROR;
  (processor<MoreOptions>().*Operation)(icu::UnicodeString::fromUTF8(as_piece(name)), result, info,
                                        status);
  // Punycode has a limit of its own, which ICU reports as a failure of the call.
  if (status == U_INPUT_TOO_LONG_ERROR) return UIDNA_ERROR_LABEL_TOO_LONG;
  require_success(status);
  return info.getErrors();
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

Faults append_to_ascii(std::string& out, std::string_view name) {
  icu::UnicodeString ascii;
  const Faults faults = process<&icu::IDNA::nameToASCII>(name, ascii);
  if (faults != 0) return faults;
  // ICU's own way to UTF-8 would add a tenth to the time.
  const std::size_t start = out.size();
  out.resize(start + static_cast<std::size_t>(ascii.length()));
  std::copy_n(std::as_const(ascii).getBuffer(), ascii.length(), out.data() + start);
  return 0;
}

Faults append_to_unicode(std::string& out, std::string_view label) {
  icu::UnicodeString unicode;
  const Faults faults = process<&icu::IDNA::nameToUnicode>(label, unicode);
  if (faults == 0) unicode.toUTF8String(out);
  return faults;
}

bool breaks_contexto_rule(std::string_view label) {
  icu::UnicodeString unused;
  return (process<&icu::IDNA::labelToUnicode, UIDNA_CHECK_CONTEXTO>(label, unused) &
          (UIDNA_ERROR_CONTEXTO_PUNCTUATION | UIDNA_ERROR_CONTEXTO_DIGITS)) != 0;
}

bool mixes_scripts(std::string_view label) {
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

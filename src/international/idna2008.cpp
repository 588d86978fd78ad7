#include "international/idna2008.hpp"

#include <unicode/uchar.h>

#include "international/nfc.hpp"
#include "international/uts46.hpp"
#include "text/utf8.hpp"
#include "text/wording.hpp"

namespace urigram::idna2008 {
namespace {

// RFC 5892 section 2.6, but for the digits that it makes CONTEXTO, which are allowed anyway.
constexpr std::u32string_view allowed_exceptions =
    U"\u00DF\u03C2\u06FD\u06FE\u0F0B\u3007\u00B7\u0375\u05F3\u05F4\u30FB";
constexpr std::u32string_view disallowed_exceptions =
    U"\u0640\u07FA\u302E\u302F\u3031\u3032\u3033\u3034\u3035\u303B";

/// RFC 5892 section 2.1.
bool is_letter_or_digit(UChar32 c) {
  constexpr std::uint32_t categories = U_GC_LL_MASK | U_GC_LU_MASK | U_GC_LO_MASK | U_GC_ND_MASK |
                                       U_GC_LM_MASK | U_GC_MN_MASK | U_GC_MC_MASK;
  return (U_GET_GC_MASK(c) & categories) != 0;
}

/// RFC 5892 section 2.4.
bool is_in_ignorable_block(UChar32 c) {
  const UBlockCode block = ublock_getCode(c);
  return block == UBLOCK_COMBINING_MARKS_FOR_SYMBOLS || block == UBLOCK_MUSICAL_SYMBOLS ||
         block == UBLOCK_ANCIENT_GREEK_MUSICAL_NOTATION;
}

/// RFC 5892 section 2.9.
bool is_old_hangul_jamo(UChar32 c) {
  const std::int32_t type = u_getIntPropertyValue(c, UCHAR_HANGUL_SYLLABLE_TYPE);
  return type == U_HST_LEADING_JAMO || type == U_HST_VOWEL_JAMO || type == U_HST_TRAILING_JAMO;
}

}  // namespace

bool is_allowed(char32_t code_point) {
  if (allowed_exceptions.find(code_point) != std::u32string_view::npos) return true;
  if (disallowed_exceptions.find(code_point) != std::u32string_view::npos) return false;
  const auto c = static_cast<UChar32>(code_point);
  if (c == '-' || u_hasBinaryProperty(c, UCHAR_JOIN_CONTROL)) return true;
  // NFKC_Casefold changes both the unstable and the ignorable (sections 2.2 and 2.3).
  return is_letter_or_digit(c) && !u_hasBinaryProperty(c, UCHAR_CHANGES_WHEN_NFKC_CASEFOLDED) &&
         !is_in_ignorable_block(c) && !is_old_hangul_jamo(c);
}

std::optional<std::string> broken_rule(std::string_view label) {
  for (std::string_view rest = label; !rest.empty();) {
    const utf8::Character character = utf8::decode(rest);
    if (!is_allowed(character.code_point)) {
      return "has " + describe(character.code_point) +
             ", which a U-label cannot hold (RFC 5892 section 3)";
    }
    rest.remove_prefix(character.size);
  }
  if (!is_nfc(label)) return "is not in normalization form C (RFC 5890 section 2.3.2.1)";
  if (uts46::breaks_contexto_rule(label)) {
    return "has a character that breaks its CONTEXTO rule (RFC 5891 section 4.2.3.3)";
  }
  return std::nullopt;
}

}  // namespace urigram::idna2008

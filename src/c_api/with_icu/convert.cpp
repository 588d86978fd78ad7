#include <optional>
#include <urigram/convert.hpp>

#include "c_api/buffer.hpp"

using namespace urigram;
using namespace urigram::c_api;

namespace {

static_assert(URIGRAM_FORM_PATH + 1 == all_forms.size());

bool is_form(int form) noexcept { return is_up_to(form, URIGRAM_FORM_PATH); }

std::optional<ConvertOptions> options_of(int from, int flags) noexcept {
  constexpr int all_flags = 2 * URIGRAM_CONVERT_WINDOWS_PATH - 1;
  if ((from != URIGRAM_FORM_DETECT && !is_form(from)) || (flags & ~all_flags) != 0)
    return std::nullopt;
  const auto has = [flags](int flag) { return (flags & flag) != 0; };
  return ConvertOptions{
      .from = is_form(from) ? std::optional(static_cast<Form>(from)) : std::nullopt,
      .generic = has(URIGRAM_CONVERT_GENERIC),
      .nfc = has(URIGRAM_CONVERT_NFC),
      .percent = has(URIGRAM_CONVERT_PERCENT_DOUBLED) ? Percent::doubled : Percent::escaped,
      .indent = has(URIGRAM_CONVERT_INDENT),
      .path_style = has(URIGRAM_CONVERT_WINDOWS_PATH) ? PathStyle::windows : PathStyle::native,
  };
}

}  // namespace

int urigram_convert(const char* text, size_t size, int from, int to, int flags, urigram_buffer* out,
                    urigram_error* error) {
  const std::optional<ConvertOptions> options = options_of(from, flags);
  return from_text({text, size}, is_form(to) && options, out, error,
                   [&](std::string_view input, Output output) {
                     return output.give(convert(input, static_cast<Form>(to), *options));
                   });
}

#include <urigram/compare.hpp>
#include <urigram/convert.hpp>
#include <urigram/normalize.hpp>
#include <urigram/parse.hpp>
#include <urigram/resolve.hpp>
#include <urigram/schemes.hpp>

#include "c_api/boundary.hpp"

using namespace urigram;
using namespace urigram::c_api;

namespace {

static_assert(URIGRAM_FORM_PATH + 1 == all_forms.size());
static_assert(URIGRAM_LEVEL_SCHEME == static_cast<int>(Level::scheme));

bool is_level(int level) noexcept { return level >= 0 && level <= URIGRAM_LEVEL_SCHEME; }
bool is_form(int form) noexcept { return form >= 0 && form <= URIGRAM_FORM_PATH; }

Result<View> parse_either(const char* text, size_t size) noexcept {
  return parse(text_at(text, size), Rule::iri_reference);
}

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

int urigram_resolve(const char* base, size_t base_size, const char* reference,
                    size_t reference_size, urigram_buffer* out, urigram_error* error) {
  return into_buffer(out, error, [&](urigram_storage& storage, std::string_view& result) -> int {
    if (!is_text(base, base_size) || !is_text(reference, reference_size))
      return report_argument(error);
    const Result<View> first = parse_either(base, base_size);
    if (!first) return report_input(error, first.error());
    const Result<View> second = parse_either(reference, reference_size);
    if (!second) return report_input(error, second.error(), 1);
    const Status status = resolve(*first, *second, storage.reference);
    if (!status) return report_input(error, status.error());
    result = storage.reference.str();
    return URIGRAM_OK;
  });
}

int urigram_normalize(const char* text, size_t size, int level, urigram_buffer* out,
                      urigram_error* error) {
  return into_buffer(out, error, [&](urigram_storage& storage, std::string_view& result) -> int {
    if (!is_text(text, size) || !is_level(level)) return report_argument(error);
    const Result<View> view = parse_either(text, size);
    if (!view) return report_input(error, view.error());
    const Schemes schemes;
    normalize(*view, storage.reference, {static_cast<Level>(level), schemes});
    result = storage.reference.str();
    return URIGRAM_OK;
  });
}

int urigram_equivalent(const char* a, size_t a_size, const char* b, size_t b_size, int level,
                       int* equivalent, urigram_error* error) {
  if (equivalent == nullptr) return report_argument(error);
  *equivalent = 0;
  if (!is_text(a, a_size) || !is_text(b, b_size) || !is_level(level)) return report_argument(error);
  return without_exceptions(error, [&]() -> int {
    const Result<View> first = parse_either(a, a_size);
    if (!first) return report_input(error, first.error());
    const Result<View> second = parse_either(b, b_size);
    if (!second) return report_input(error, second.error(), 1);
    const Schemes schemes;
    *equivalent =
        urigram::equivalent(*first, *second, {static_cast<Level>(level), schemes}) ? 1 : 0;
    return URIGRAM_OK;
  });
}

int urigram_convert(const char* text, size_t size, int from, int to, int flags, urigram_buffer* out,
                    urigram_error* error) {
  return into_buffer(out, error, [&](urigram_storage& storage, std::string_view& result) -> int {
    const std::optional<ConvertOptions> options = options_of(from, flags);
    if (!is_text(text, size) || !is_form(to) || !options) return report_argument(error);
    auto converted = convert(text_at(text, size), static_cast<Form>(to), *options);
    if (!converted) return report_input(error, converted.error());
    storage.text = std::move(*converted);
    result = storage.text;
    return URIGRAM_OK;
  });
}

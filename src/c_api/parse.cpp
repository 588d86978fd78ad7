#include <algorithm>
#include <urigram/parse.hpp>

#include "c_api/boundary.hpp"

namespace urigram::c_api {
namespace {

static_assert(URIGRAM_RULE_IRELATIVE_REF + 1 == all_rules.size());

bool is_rule(int rule) noexcept { return rule >= 0 && rule <= URIGRAM_RULE_IRELATIVE_REF; }

urigram_text to_c(View::OptionalText part) noexcept {
  return part ? urigram_text{part->data(), part->size()} : urigram_text{};
}

// Field by field: g++ would otherwise gather all fourteen words in registers first.
void store(const View& view, urigram_parsed& out) noexcept {
  out.scheme = to_c(view.scheme());
  out.userinfo = to_c(view.userinfo());
  out.host = to_c(view.host());
  out.port = to_c(view.port());
  out.path = to_c(view.path());
  out.query = to_c(view.query());
  out.fragment = to_c(view.fragment());
  out.error_offset = 0;
  out.valid = 1;
}

void store(const Error& error, urigram_parsed& out) noexcept {
  out.scheme = out.userinfo = out.host = out.port = out.path = out.query = out.fragment = {};
  out.error_offset = error.offset;
  out.valid = 0;
}

}  // namespace
}  // namespace urigram::c_api

int urigram_parse(const char* text, size_t size, int rule, urigram_parsed* parsed,
                  urigram_error* error) {
  using namespace urigram::c_api;
  if (!is_text(text, size) || !is_rule(rule)) return report_argument(error);
  const auto view = urigram::parse(text_at(text, size), static_cast<urigram::Rule>(rule));
  if (view) [[likely]] {
    if (parsed != nullptr) store(*view, *parsed);
    return URIGRAM_OK;
  }
  if (parsed != nullptr) store(view.error(), *parsed);
  return without_exceptions(error, [&] { return report_input(error, view.error()); });
}

int urigram_parse_batch(const urigram_text* texts, size_t count, int rule,
                        urigram_parsed* results) {
  using namespace urigram::c_api;
  if (count != 0 && (texts == nullptr || results == nullptr)) return URIGRAM_INVALID_ARGUMENT;
  int worst = is_rule(rule) ? URIGRAM_OK : URIGRAM_INVALID_ARGUMENT;
  for (size_t i = 0; i < count; ++i) {
    const int status = urigram_parse(texts[i].data, texts[i].size, rule, &results[i], nullptr);
    if (status == URIGRAM_INVALID_ARGUMENT) results[i] = {};
    worst = std::max(worst, status);
  }
  return worst;
}

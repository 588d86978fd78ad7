#include <algorithm>
#include <urigram/parse.hpp>
#include <urigram/request_target.hpp>

#include "c_api/boundary.hpp"
#include "syntax/unchecked.hpp"

using namespace urigram;
using namespace urigram::c_api;

namespace {

// Field by field: g++ would otherwise gather all fourteen words in registers first.
URIGRAM_ALWAYS_INLINE inline int accept_text(const View& view, urigram_parsed* out) noexcept {
  if (out == nullptr) return URIGRAM_OK;
  out->scheme = to_c(view.scheme());
  out->userinfo = to_c(view.userinfo());
  out->host = to_c(view.host());
  out->port = to_c(view.port());
  out->path = to_c(view.path());
  out->query = to_c(view.query());
  out->fragment = to_c(view.fragment());
  out->error_offset = 0;
  out->valid = 1;
  return URIGRAM_OK;
}

void mark_invalid(urigram_parsed* out, std::size_t offset) noexcept {
  if (out == nullptr) return;
  out->scheme = out->userinfo = out->host = out->port = {};
  out->path = out->query = out->fragment = {};
  out->error_offset = offset;
  out->valid = 0;
}

int refuse_text(const ParseError& cause, urigram_parsed* out, urigram_error* error) noexcept {
  mark_invalid(out, cause.offset);
  return report_input(error, cause);
}

int refuse_arguments(urigram_parsed* out, urigram_error* error) noexcept {
  mark_invalid(out, 0);
  return report_argument(error);
}

}  // namespace

int urigram_parse(const char* text, size_t size, int rule, urigram_parsed* parsed,
                  urigram_error* error) {
  if (!is_text(text, size) || !is_rule(rule)) return refuse_arguments(parsed, error);
  const Result<View> view = parse(text_at(text, size), static_cast<Rule>(rule));
  if (view) [[likely]] {
    return accept_text(*view, parsed);
  }
  return refuse_text(view.error(), parsed, error);
}

int urigram_parse_batch(const urigram_text* texts, size_t count, int rule,
                        urigram_parsed* results) {
  if (count != 0 && (texts == nullptr || results == nullptr)) return URIGRAM_INVALID_ARGUMENT;
  int worst = is_rule(rule) ? URIGRAM_OK : URIGRAM_INVALID_ARGUMENT;
  for (size_t i = 0; i < count; ++i) {
    worst =
        std::max(worst, urigram_parse(texts[i].data, texts[i].size, rule, &results[i], nullptr));
  }
  return worst;
}

int urigram_parse_target(const char* target, size_t target_size, const char* method,
                         size_t method_size, urigram_parsed* parsed, urigram_error* error) {
  if (!is_text(target, target_size) || !is_text(method, method_size)) {
    return refuse_arguments(parsed, error);
  }
  const auto result = parse_target(text_at(target, target_size));
  if (!result) return refuse_text(result.error(), parsed, error);
  return without_exceptions(error, [&] {
    if (method == nullptr || result->suits({method, method_size})) {
      return accept_text(detail::Unchecked::components(*result), parsed);
    }
    mark_invalid(parsed, 0);
    return report(error, URIGRAM_INVALID_INPUT, name_of(ErrorCode::invalid_argument),
                  "the target does not suit the method: a host and port are for CONNECT, which "
                  "takes nothing else, and '*' is for OPTIONS (RFC 9112 section 3.2)");
  });
}

int urigram_parse_host_field(const char* text, size_t size, urigram_parsed* parsed,
                             urigram_error* error) {
  if (!is_text(text, size)) return refuse_arguments(parsed, error);
  const auto field = parse_host_field(text_at(text, size));
  if (!field) return refuse_text(field.error(), parsed, error);
  accept_text(detail::Unchecked::components(*field), parsed);
  // An empty value has a host too.
  if (parsed != nullptr) parsed->host = to_c(field->host());
  return URIGRAM_OK;
}

#include "c_api/boundary.hpp"

#include <span>

#include "c_api/buffer.hpp"
#include "text/utf8.hpp"

namespace urigram::c_api {
namespace {

void copy_what_fits(std::string_view text, std::span<char> field) noexcept {
  const std::size_t size = utf8::truncated(text, field.size() - 1).size();
  field[text.copy(field.data(), size)] = '\0';
}

}  // namespace

int report(urigram_error* out, int status, std::string_view code,
           std::string_view message) noexcept {
  if (out == nullptr) return status;
  out->offset = 0;
  out->input = 0;
  copy_what_fits(code, out->code);
  copy_what_fits(message, out->message);
  return status;
}

int report_input(urigram_error* out, const Error& error, int input) noexcept {
  if (out == nullptr) return URIGRAM_INVALID_INPUT;
  return without_exceptions(out, [&]() -> int {
    report(out, URIGRAM_INVALID_INPUT, name_of(error.code), error.message());
    out->offset = error.offset;
    out->input = input;
    return URIGRAM_INVALID_INPUT;
  });
}

int report_argument(urigram_error* out) noexcept {
  return report(out, URIGRAM_INVALID_ARGUMENT, name_of(ErrorCode::invalid_argument),
                "a pointer is null, or a constant or a variable is not as urigram.h describes");
}

}  // namespace urigram::c_api

void urigram_buffer_free(urigram_buffer* buffer) {
  if (buffer == nullptr) return;
  delete buffer->storage;
  *buffer = {};
}

const char* urigram_version() { return URIGRAM_VERSION; }

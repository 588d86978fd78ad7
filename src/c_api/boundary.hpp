#pragma once

// What every C function does at the boundary: check arguments, report errors, stop exceptions.

#include <urigram/urigram.h>

#include <cstddef>
#include <exception>
#include <memory>
#include <new>
#include <stdexcept>
#include <string>
#include <string_view>
#include <urigram/error.hpp>
#include <urigram/reference.hpp>

struct urigram_storage {
  urigram::Reference reference;
  std::string text;
};

namespace urigram::c_api {

inline bool is_text(const char* data, std::size_t size) noexcept {
  return data != nullptr || size == 0;
}

/// Never null, since a null component means an absent one.
inline std::string_view text_at(const char* data, std::size_t size) noexcept {
  return {data != nullptr ? data : "", size};
}

/// Each of these fills `out` if it is not null, and returns the status.
int report(urigram_error* out, int status, std::string_view code,
           std::string_view message) noexcept;
int report_input(urigram_error* out, const Error& error, int input = 0);
int report_argument(urigram_error* out) noexcept;

template <class Call>
int without_exceptions(urigram_error* error, Call call) noexcept {
  try {
    return call();
  } catch (const std::bad_alloc&) {
    return report(error, URIGRAM_OUT_OF_MEMORY, "out_of_memory", "out of memory");
  } catch (const std::length_error& cause) {
    return report(error, URIGRAM_INVALID_INPUT, name_of(ErrorCode::too_long), cause.what());
  } catch (const std::exception& cause) {
    return report(error, URIGRAM_INTERNAL_ERROR, "internal_error", cause.what());
  }
}

/// `call(storage, result)` returns a status, and on success points `result` into the storage.
template <class Call>
int into_buffer(urigram_buffer* out, urigram_error* error, Call call) noexcept {
  if (out == nullptr) return report_argument(error);
  std::string_view result = "";  // NOLINT(readability-redundant-string-init): not null
  const int status = without_exceptions(error, [&] {
    if (out->storage == nullptr) out->storage = std::make_unique<urigram_storage>().release();
    return call(*out->storage, result);
  });
  out->data = result.data();
  out->size = result.size();
  return status;
}

}  // namespace urigram::c_api

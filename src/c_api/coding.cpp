// Escapes and forms.

#include <span>
#include <urigram/display.hpp>
#include <urigram/form.hpp>
#include <urigram/percent.hpp>

#include "c_api/buffer.hpp"

using namespace urigram;
using namespace urigram::c_api;

namespace {

template <auto Code>
int give_coded(urigram_text text, urigram_buffer* out, urigram_error* error) noexcept {
  return from_text(text, true, out, error,
                   [](std::string_view input, Output to) { return to.give(Code(input)); });
}

}  // namespace

int urigram_percent_encode(const char* text, size_t size, int component, urigram_buffer* out,
                           urigram_error* error) {
  const bool is_sound = is_up_to(component, URIGRAM_COMPONENT_NONE);
  return from_text({text, size}, is_sound, out, error, [&](std::string_view plain, Output to) {
    return to.give(percent_encode(plain, static_cast<Component>(component)));
  });
}

int urigram_percent_decode(const char* text, size_t size, urigram_buffer* out,
                           urigram_error* error) {
  return give_coded<percent_decode>({text, size}, out, error);
}

int urigram_form_encode(const char* text, size_t size, urigram_buffer* out, urigram_error* error) {
  return give_coded<form_encode>({text, size}, out, error);
}

int urigram_form_decode(const char* text, size_t size, urigram_buffer* out, urigram_error* error) {
  return give_coded<form_decode>({text, size}, out, error);
}

int urigram_read_form(const char* text, size_t size, urigram_fields* fields, urigram_buffer* memory,
                      urigram_error* error) {
  if (fields != nullptr) *fields = {};
  const bool is_sound = fields != nullptr;
  return from_text({text, size}, is_sound, memory, error, [&](std::string_view body, Output to) {
    urigram_storage& storage = to.storage();
    storage.form = FormData(body);
    storage.fields.resize(storage.form.size());
    urigram_pair* field = storage.fields.data();
    for (const auto& [key, value] : storage.form) *field++ = {to_c(key), to_c(value)};
    *fields = {storage.fields.data(), storage.fields.size()};
    return int{URIGRAM_OK};
  });
}

int urigram_write_form(const urigram_pair* fields, size_t count, urigram_buffer* out,
                       urigram_error* error) {
  return into_buffer(are_texts(fields, count), out, error, [&](Output to) {
    return to.give_appended([&](std::string& form) {
      for (const auto& [key, value] : std::span(fields, count)) {
        append_form_field(form, text_at(key.data, key.size), text_at(value.data, value.size));
      }
    });
  });
}

int urigram_printable(const char* text, size_t size, urigram_buffer* out, urigram_error* error) {
  return give_coded<printable>({text, size}, out, error);
}

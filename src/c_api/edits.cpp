#include <optional>
#include <type_traits>
#include <urigram/reference.hpp>
#include <utility>

#include "c_api/buffer.hpp"
#include "c_api/members.hpp"

using namespace urigram;
using namespace urigram::c_api;

namespace {

static_assert(URIGRAM_CONTENT_ESCAPED == static_cast<int>(Content::Kind::escaped));

bool is_content_kind(int kind) noexcept { return is_up_to(kind, URIGRAM_CONTENT_ESCAPED); }

bool is_content(const char* text, size_t size, int kind) noexcept {
  return is_text(text, size) && is_content_kind(kind);
}

Content to_content(const char* text, size_t size, int kind) noexcept {
  return {text_at(text, size), static_cast<Content::Kind>(kind)};
}

/// Takes a segment, or a parameter, whose value may be null.
struct ToItem {
  Content operator()(const urigram_text& text) const noexcept {
    return to_content(text.data, text.size, kind);
  }
  auto operator()(const urigram_pair& pair) const noexcept {
    const auto& [key, value] = pair;
    return std::pair((*this)(key),
                     value.data != nullptr ? std::optional((*this)(value)) : std::nullopt);
  }

  int kind;
};

bool shows_reference(const urigram_buffer& buffer) noexcept {
  return buffer.storage != nullptr && buffer.data == buffer.storage->reference.c_str();
}

/// Parses what a buffer holds as plain text, such as the result of a conversion, or nothing.
URIGRAM_NEVER_INLINE int make_editable(urigram_buffer& buffer, urigram_error* error) noexcept {
  const urigram_buffer before = buffer;
  const int status = urigram_assign(before.data, before.size, &buffer, error);
  if (status != URIGRAM_OK) buffer = {before.data, before.size, buffer.storage};
  return status;
}

/// Applies `edit(reference)`, which returns a `Status` if it can fail.
template <class Edit>
int edit_buffer(urigram_buffer* buffer, bool are_sound, urigram_error* error, Edit edit) noexcept {
  if (buffer == nullptr || !are_sound) return report_argument(error);
  if (!shows_reference(*buffer)) {
    if (const int status = make_editable(*buffer, error); status != URIGRAM_OK) return status;
  }
  Reference& reference = buffer->storage->reference;
  const int status = without_exceptions(error, [&]() -> int {
    if constexpr (std::is_same_v<decltype(edit(reference)), Status>) {
      if (const Status done = edit(reference); !done) return report_input(error, done.error());
    } else {
      edit(reference);
    }
    return URIGRAM_OK;
  });
  buffer->data = reference.c_str();
  buffer->size = reference.str().size();
  return status;
}

template <Status (Reference::*Write)(Content, const std::optional<Content>&)>
int edit_parameter(urigram_buffer* buffer, const urigram_pair& parameter, int kind,
                   urigram_error* error) noexcept {
  return edit_buffer(buffer, is_text(parameter) && is_content_kind(kind), error,
                     [&](Reference& it) {
                       const auto [key, value] = ToItem{kind}(parameter);
                       return (it.*Write)(key, value);
                     });
}

}  // namespace

int urigram_assign(const char* text, size_t size, urigram_buffer* out, urigram_error* error) {
  return from_view({text, size}, true, out, error, [](const View& view, Output to) {
    to.reference() = view;
    return to.give_reference();
  });
}

int urigram_set(urigram_buffer* reference, int component, const char* text, size_t size,
                int content, urigram_error* error) {
  const bool are_sound = is_component(component) && is_content(text, size, content);
  return edit_buffer(reference, are_sound, error, [&](Reference& it) {
    return it.set(static_cast<Component>(component), to_content(text, size, content));
  });
}

int urigram_remove(urigram_buffer* reference, int component, urigram_error* error) {
  return edit_buffer(reference, is_component(component), error,
                     [&](Reference& it) { it.remove(static_cast<Component>(component)); });
}

int urigram_append_segment(urigram_buffer* reference, const char* text, size_t size, int content,
                           urigram_error* error) {
  return edit_buffer(reference, is_content(text, size, content), error, [&](Reference& it) {
    return it.append_segment(to_content(text, size, content));
  });
}

int urigram_insert_segment(urigram_buffer* reference, size_t index, const char* text, size_t size,
                           int content, urigram_error* error) {
  return edit_buffer(reference, is_content(text, size, content), error, [&](Reference& it) {
    return it.insert_segment(index, to_content(text, size, content));
  });
}

int urigram_replace_segment(urigram_buffer* reference, size_t index, const char* text, size_t size,
                            int content, urigram_error* error) {
  return edit_buffer(reference, is_content(text, size, content), error, [&](Reference& it) {
    return it.replace_segment(index, to_content(text, size, content));
  });
}

int urigram_erase_segments(urigram_buffer* reference, size_t index, size_t count,
                           urigram_error* error) {
  return edit_buffer(reference, true, error,
                     [&](Reference& it) { return it.erase_segments(index, count); });
}

int urigram_set_segments(urigram_buffer* reference, const urigram_text* segments, size_t count,
                         int content, urigram_error* error) {
  const bool are_sound = are_texts(segments, count) && is_content_kind(content);
  return edit_buffer(reference, are_sound, error, [&](Reference& it) {
    return it.set_segments(Members<urigram_text, ToItem>{{segments, count}, {content}});
  });
}

int urigram_append_parameter(urigram_buffer* reference, const char* key, size_t key_size,
                             const char* value, size_t value_size, int content,
                             urigram_error* error) {
  return edit_parameter<&Reference::append_parameter>(
      reference, {{key, key_size}, {value, value_size}}, content, error);
}

int urigram_set_parameter(urigram_buffer* reference, const char* key, size_t key_size,
                          const char* value, size_t value_size, int content, urigram_error* error) {
  return edit_parameter<&Reference::set_parameter>(
      reference, {{key, key_size}, {value, value_size}}, content, error);
}

int urigram_set_parameters(urigram_buffer* reference, const urigram_pair* parameters, size_t count,
                           int content, urigram_error* error) {
  const bool are_sound = are_texts(parameters, count) && is_content_kind(content);
  return edit_buffer(reference, are_sound, error, [&](Reference& it) {
    return it.set_parameters(Members<urigram_pair, ToItem>{{parameters, count}, {content}});
  });
}

int urigram_erase_parameters(urigram_buffer* reference, const char* key, size_t key_size,
                             int content, urigram_error* error) {
  return edit_buffer(reference, is_content(key, key_size, content), error, [&](Reference& it) {
    it.erase_parameters(to_content(key, key_size, content));
  });
}

int urigram_erase_parameters_matching(urigram_buffer* reference, const char* pattern,
                                      size_t pattern_size, urigram_error* error) {
  return edit_buffer(reference, is_text(pattern, pattern_size), error, [&](Reference& it) {
    it.erase_parameters_matching(text_at(pattern, pattern_size));
  });
}

int urigram_sort_parameters(urigram_buffer* reference, urigram_error* error) {
  return edit_buffer(reference, true, error, [](Reference& it) { it.sort_parameters(); });
}

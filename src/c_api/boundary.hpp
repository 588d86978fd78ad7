#pragma once

// What every C function does at the boundary: check arguments, report errors, stop exceptions.

#include <urigram/portability.h>
#include <urigram/urigram.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <new>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <urigram/normalize.hpp>
#include <urigram/parse.hpp>

namespace urigram::c_api {

inline bool is_text(const char* data, std::size_t size) noexcept {
  return data != nullptr || size == 0;
}
inline bool is_text(const urigram_text& text) noexcept { return is_text(text.data, text.size); }
inline bool is_text(const urigram_pair& pair) noexcept {
  return is_text(pair.key) && is_text(pair.value);
}

/// Takes an array of either.
template <class Text>
bool are_texts(const Text* texts, std::size_t count) noexcept {
  if (texts == nullptr) return count == 0;
  return std::all_of(texts, texts + count, [](const Text& text) { return is_text(text); });
}

/// Never null, since a null component means an absent one.
inline std::string_view text_at(const char* data, std::size_t size) noexcept {
  return {data != nullptr ? data : "", size};
}

inline urigram_text to_c(View::OptionalText part) noexcept {
  return part ? urigram_text{part->data(), part->size()} : urigram_text{};
}

/// Whether `constant` is of the enumeration that ends with `last`.
inline bool is_up_to(int constant, int last) noexcept { return constant >= 0 && constant <= last; }

static_assert(URIGRAM_RULE_IRELATIVE_REF + 1 == all_rules.size());
static_assert(URIGRAM_COMPONENT_NONE == static_cast<int>(Component::none));

inline bool is_rule(int rule) noexcept { return is_up_to(rule, URIGRAM_RULE_IRELATIVE_REF); }
inline bool is_component(int component) noexcept {
  return is_up_to(component, URIGRAM_COMPONENT_PASSWORD);
}

/// Defined in with_icu/ for the library urigram-c, and in without_icu/ for all others.
Normalization normalization_at(Level level) noexcept;

/// Each of these fills `out` if it is not null, and returns the status.
int report(urigram_error* out, int status, std::string_view code,
           std::string_view message) noexcept;
int report_input(urigram_error* out, const Error& error, int input = 0) noexcept;
URIGRAM_COLD int report_argument(urigram_error* out) noexcept;

inline int report_input(urigram_error* out, const ParseError& error, int input = 0) noexcept {
  return out != nullptr ? report_input(out, Error(error), input) : URIGRAM_INVALID_INPUT;
}

template <class Call>
int without_exceptions([[maybe_unused]] urigram_error* error, Call call) noexcept {
#ifdef __cpp_exceptions
  try {
    return call();
  } catch (const std::bad_alloc&) {
    return report(error, URIGRAM_OUT_OF_MEMORY, "out_of_memory", "out of memory");
  } catch (const std::length_error& cause) {
    return report(error, URIGRAM_INVALID_INPUT, name_of(ErrorCode::too_long), cause.what());
  } catch (const std::exception& cause) {
    return report(error, URIGRAM_INTERNAL_ERROR, "internal_error", cause.what());
  }
#else
  return call();
#endif
}

/// Parses a URI or IRI reference, and returns the status that `use(view)` does.
template <class Use>
int with_view(urigram_text text, urigram_error* error, Use use, int input = 0) {
  if (!is_text(text)) return report_argument(error);
  const Result<View> view = parse(text_at(text.data, text.size), Rule::iri_reference);
  return view ? use(*view) : report_input(error, view.error(), input);
}

template <class Use>
int with_views(urigram_text a, urigram_text b, urigram_error* error, Use use) {
  if (!is_text(b)) return report_argument(error);
  return with_view(a, error, [&](const View& first) {
    const auto use_both = [&](const View& second) { return use(first, second); };
    return with_view(b, error, use_both, 1);
  });
}

/// For a function whose result is a value. `call()` sets `*answer`, which is zero after a failure.
template <class Answer, class Call>
int into_answer(Answer* answer, urigram_error* error, Call call) noexcept {
  if (answer == nullptr) return report_argument(error);
  *answer = {};
  return without_exceptions(error, call);
}

inline int give_port(const Result<std::uint16_t>& number, std::uint16_t* port,
                     urigram_error* error) {
  if (!number) return report_input(error, number.error());
  *port = *number;
  return URIGRAM_OK;
}

}  // namespace urigram::c_api

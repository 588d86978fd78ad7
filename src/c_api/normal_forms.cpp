#include <compare>
#include <urigram/compare.hpp>
#include <urigram/normalize.hpp>
#include <urigram/origin.hpp>

#include "c_api/buffer.hpp"

using namespace urigram;
using namespace urigram::c_api;

namespace {

static_assert(URIGRAM_LEVEL_SCHEME == static_cast<int>(Level::scheme));

bool is_level(int level) noexcept { return is_up_to(level, URIGRAM_LEVEL_SCHEME); }

Normalization at_level(int level) noexcept { return normalization_at(static_cast<Level>(level)); }

template <void (*Normalize)(const ViewArgument&, Reference&, const Normalization&)>
int give_normal_form(urigram_text text, int level, urigram_buffer* out,
                     urigram_error* error) noexcept {
  return from_view(text, is_level(level), out, error, [level](const View& view, Output to) {
    Normalize(view, to.reference(), at_level(level));
    return to.give_reference();
  });
}

int to_int(bool truth) noexcept { return truth ? 1 : 0; }
int to_int(std::strong_ordering order) noexcept {
  return to_int(std::is_gt(order)) - to_int(std::is_lt(order));
}

template <auto Compare>
int give_comparison(urigram_text a, urigram_text b, int level, int* answer,
                    urigram_error* error) noexcept {
  return into_answer(answer, error, [&] {
    if (!is_level(level)) return report_argument(error);
    return with_views(a, b, error, [&](const View& first, const View& second) -> int {
      *answer = to_int(Compare(first, second, at_level(level)));
      return URIGRAM_OK;
    });
  });
}

}  // namespace

int urigram_normalize(const char* text, size_t size, int level, urigram_buffer* out,
                      urigram_error* error) {
  return give_normal_form<normalize>({text, size}, level, out, error);
}

int urigram_normalize_uri(const char* text, size_t size, int level, urigram_buffer* out,
                          urigram_error* error) {
  return give_normal_form<normalize_uri>({text, size}, level, out, error);
}

int urigram_equivalent(const char* a, size_t a_size, const char* b, size_t b_size, int level,
                       int* equivalent, urigram_error* error) {
  return give_comparison<urigram::equivalent>({a, a_size}, {b, b_size}, level, equivalent, error);
}

int urigram_compare(const char* a, size_t a_size, const char* b, size_t b_size, int level,
                    int* order, urigram_error* error) {
  return give_comparison<compare_normalized>({a, a_size}, {b, b_size}, level, order, error);
}

int urigram_hash(const char* text, size_t size, int level, size_t* hash, urigram_error* error) {
  return into_answer(hash, error, [&] {
    if (!is_level(level)) return report_argument(error);
    return with_view({text, size}, error, [&](const View& view) -> int {
      *hash = hash_normalized(view, at_level(level));
      return URIGRAM_OK;
    });
  });
}

int urigram_origin(const char* text, size_t size, urigram_buffer* out, urigram_error* error) {
  return from_view({text, size}, true, out, error, [](const View& uri, Output to) {
    return to.give(origin(uri, normalization_at(Level::scheme)));
  });
}

int urigram_same_origin(const char* a, size_t a_size, const char* b, size_t b_size, int* same,
                        urigram_error* error) {
  return give_comparison<same_origin>({a, a_size}, {b, b_size}, URIGRAM_LEVEL_SCHEME, same, error);
}

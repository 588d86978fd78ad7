#include <algorithm>
#include <string>
#include <system_error>
#include <urigram/error.hpp>

namespace urigram {
namespace {

class Category final : public std::error_category {
 public:
  const char* name() const noexcept override { return "urigram"; }

  std::string message(int value) const override {
    if (value == 0) return "success";
    const auto code = static_cast<ErrorCode>(value - 1);
    if (make_error_code(code).value() != value || code > ErrorCode::too_deep)
      return "unknown error";
    std::string words(name_of(code));
    std::replace(words.begin(), words.end(), '_', ' ');
    return words;
  }

  std::error_condition default_error_condition(int value) const noexcept override {
    if (value == 0) return {};
    switch (static_cast<ErrorCode>(value - 1)) {
      case ErrorCode::too_long:
      case ErrorCode::too_deep: return std::errc::value_too_large;
      case ErrorCode::port_out_of_range: return std::errc::result_out_of_range;
      default: return std::errc::invalid_argument;
    }
  }
};

}  // namespace

const std::error_category& error_category() noexcept {
  static const Category category;
  return category;
}

}  // namespace urigram

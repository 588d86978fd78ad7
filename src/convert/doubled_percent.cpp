#include "convert/doubled_percent.hpp"

namespace urigram::sri {
namespace {

constexpr std::string_view doubled_sign = "%%";
constexpr std::string_view escaped_sign = "%25";

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

}  // namespace

std::string with_doubled_percent(std::string_view reference) {
  return replace_all(reference, escaped_sign, doubled_sign);
}

std::string with_escaped_percent(std::string_view doubled) {
  return replace_all(doubled, doubled_sign, escaped_sign);
}

std::size_t offset_in_doubled(std::string_view doubled, std::size_t offset) noexcept {
  for (std::size_t at = doubled.find(doubled_sign); at < offset;
       at = doubled.find(doubled_sign, at + doubled_sign.size())) {
    --offset;
  }
  return offset;
}

}  // namespace urigram::sri

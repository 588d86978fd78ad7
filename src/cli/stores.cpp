#include <charconv>
#include <cmath>
#include <cstdlib>
#include <urigram/display.hpp>

#include "cli/command.hpp"
#include "cli/manual/manual.hpp"
#include "text/ascii.hpp"

namespace urigram::cli {
namespace {

std::uint64_t whole_number_from(const std::string& text) {
  std::uint64_t number = 0;
  const char* end = text.data() + text.size();
  const auto read = std::from_chars(text.data(), end, number);
  if (read.ec == std::errc() && read.ptr == end) return number;
  throw CommandError("expected a whole number, 0 or more, that fits 64 bits");
}

// libc++ 19 has no `from_chars` for a double.
double number_from(const std::string& text) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (!text.empty() && *end == '\0' && !std::signbit(number) && std::isfinite(number))
    return number;
  throw CommandError("expected a number, 0 or more");
}

const std::string& chosen(const Option& option, const std::string& value) {
  if (option.choices.empty() || option.accepts_others) return value;
  for (const std::string& choice : option.choices) {
    if (ascii::equal_ignoring_case(choice, value)) return choice;
  }
  throw CommandError("expected one of " + joined(option.choices, ", "));
}

}  // namespace

void store_value(const Option& option, const std::string& value) {
  try {
    option.store(chosen(option, value));
  } catch (const CommandError& refusal) {
    const std::string name(spellings(option).back());
    // The value of NAME=VALUE may be a password. Only the name can be wrong here.
    const std::size_t sign = option.value == "NAME=VALUE" ? value.find('=') : std::string::npos;
    const std::string shown = sign == std::string::npos ? value : value.substr(0, sign) + "=...";
    throw CommandError(name + " '" + printable(shown) + "': " + refusal.what());
  }
}

Store into(bool& flag) {
  return [&flag](const std::string&) { flag = true; };
}

Store into(std::string& text) {
  return [&text](const std::string& given) { text = given; };
}

Store into(std::optional<std::string>& text) {
  return [&text](const std::string& given) { text = given; };
}

Store into(std::vector<std::string>& texts) {
  return [&texts](const std::string& given) { texts.push_back(given); };
}

Store into(std::uint64_t& number) {
  return [&number](const std::string& given) { number = whole_number_from(given); };
}

Store into(std::optional<std::uint64_t>& number) {
  return [&number](const std::string& given) { number = whole_number_from(given); };
}

Store into(double& number) {
  return [&number](const std::string& given) { number = number_from(given); };
}

}  // namespace urigram::cli

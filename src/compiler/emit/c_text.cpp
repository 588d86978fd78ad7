#include "compiler/emit/c_text.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "text/ascii.hpp"

namespace urigram::compiler {
namespace {

constexpr std::string_view reserved_words =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t"
    " char8_t class co_await co_return co_yield compl complex concept const const_cast consteval"
    " constexpr constinit continue contract_assert decltype default delete do double dynamic_cast"
    " else enum errno explicit export extern false far float for friend goto i386 if imaginary"
    " inline int interface linux long mips mutable namespace near new noexcept noreturn not not_eq"
    " nullptr operator or or_eq private protected public register reinterpret_cast requires"
    " restrict return short signed sizeof static static_assert static_cast stderr stdin stdout"
    " struct sun switch template this thread_local throw true try typedef typeid typename typeof"
    " typeof_unqual union unix unsigned using virtual void volatile wchar_t while xor xor_eq ";

bool is_word_character(char c) {
  return ascii::to_lower(c) != ascii::to_upper(c) || (c >= '0' && c <= '9') || c == '_';
}

}  // namespace

std::string c_comment(const Definition& rule) {
  std::string text = rule.name + (rule.citation.empty() ? "" : " (" + rule.citation + ")");
  const auto is_unsafe = [](char c) {
    return !is_word_character(c) && std::string_view(" -.,()").find(c) == std::string_view::npos;
  };
  std::replace_if(text.begin(), text.end(), is_unsafe, '_');
  return text;
}

bool is_c_identifier(std::string_view name) {
  return !name.empty() && (name.front() < '0' || name.front() > '9') &&
         std::all_of(name.begin(), name.end(), is_word_character);
}

std::string Identifiers::add(std::string_view rule_name) {
  std::string name;
  for (const char c : rule_name) name += is_word_character(c) ? ascii::to_lower(c) : '_';
  if (reserved_words.find(" " + name + " ") != std::string_view::npos) name += '_';
  while (!taken_.insert(name).second) name += '_';
  return name;
}

std::string c_hex(std::uint32_t value) {
  return {'0', 'x', ascii::hex_digit(value >> 4U), ascii::hex_digit(value)};
}

std::string c_array(const std::string& declarator, const std::vector<std::uint32_t>& values) {
  constexpr std::size_t line_width = 100;
  const std::uint32_t largest = *std::max_element(values.begin(), values.end());
  const std::string bits = largest <= UINT8_MAX ? "8" : largest <= UINT16_MAX ? "16" : "32";
  std::string text = "static const uint" + bits + "_t " + declarator + "[] = {";
  std::size_t column = line_width;
  for (const std::uint32_t value : values) {
    const std::string item = std::to_string(value) + ",";
    if (column + item.size() > line_width) {
      text += "\n  ";
      column = 2;
    }
    text += item;
    column += item.size();
  }
  return text + "\n};\n";
}

std::string filled(std::string_view pattern,
                   std::initializer_list<std::pair<std::string_view, std::string>> values) {
  std::string text(pattern);
  for (const auto& [key, value] : values) boost::replace_all(text, "$" + std::string(key), value);
  return text;
}

}  // namespace urigram::compiler

#include "cli/manual/manual.hpp"

#include <algorithm>

namespace urigram::cli {

std::vector<Usage> all_usages() {
  std::vector<Usage> usages;
  for (const auto& command : all_commands()) usages.push_back(command->usage());
  return usages;
}

std::string synopsis(const Usage& usage) {
  std::vector<std::string> words;
  for (const Option& option : usage.options) {
    if (option.required) words.push_back(heading(option));
  }
  if (words.size() < usage.options.size()) words.emplace_back("[OPTIONS]");
  for (const Operand& operand : usage.operands) {
    const bool is_list = operand.count == Operand::Count::any;
    words.push_back(is_list ? "[" + operand.name + "...]" : operand.name);
  }
  return joined(words, " ");
}

std::vector<std::string_view> spellings(const Option& option) { return split(option.names, ','); }

std::string heading(const Option& option) {
  return joined(spellings(option), ", ") + (option.value.empty() ? "" : " " + option.value);
}

std::string description(const Option& option) {
  return option.choices.empty() ? option.help : option.help + ": " + joined(option.choices, ", ");
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    pieces.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(pieces.back().size() + 1, text.size()));
  }
  return pieces;
}

}  // namespace urigram::cli

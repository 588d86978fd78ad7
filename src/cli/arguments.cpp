// The only file that includes CLI11, which is slow to compile.

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <map>
#include <urigram/display.hpp>

#include "cli/command.hpp"

namespace urigram::cli {
namespace {

struct DeclaredOption {
  const Option* option = nullptr;
  std::size_t values_stored = 0;
};

CLI::Option* declare(CLI::App& app, const Option& option) {
  if (option.value.empty()) return app.add_flag(option.names)->disable_flag_override();
  return app.add_option(option.names)
      ->type_name(option.value)
      ->required(option.required)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void store_operands(const std::vector<Operand>& operands, const std::vector<std::string>& values,
                    std::size_t before_dashes) {
  auto value = values.begin();
  for (const Operand& operand : operands) {
    if (operand.count == Operand::Count::any) {
      for (; value != values.end(); ++value) {
        const bool follows_dashes =
            static_cast<std::size_t>(value - values.begin()) >= before_dashes;
        (follows_dashes && operand.store_after_dashes ? operand.store_after_dashes
                                                      : operand.store)(*value);
      }
    } else if (value != values.end()) {
      operand.store(*value++);
    } else {
      throw CommandError(operand.name + " is missing");
    }
  }
  if (value != values.end())
    throw CommandError("'" + printable(*value) + "' is one argument too many");
}

// CLI11 reads `[a,b]` as a list, and `[[aa]]` as an escaped `[a]`. So an argument that ends in `]`
// passes through it with a NUL added, which no argument can hold.
std::string without_added_nul(std::string text) {
  if (text.ends_with('\0')) text.pop_back();
  return text;
}

/// Stores the options, and returns the other arguments.
std::vector<std::string> store_options(const Usage& usage, std::vector<std::string> reversed) {
  CLI::App app;
  app.allow_extras();
  std::map<const CLI::Option*, DeclaredOption> declared;
  for (const Option& option : usage.options) declared[declare(app, option)].option = &option;
  for (std::string& argument : reversed) {
    if (argument.ends_with(']')) argument += '\0';
  }
  app.parse(reversed);

  std::vector<std::string> others = app.remaining();
  for (std::string& other : others) {
    other = without_added_nul(std::move(other));
    if (other.size() > 1 && other.front() == '-') {
      throw CommandError("there is no option " + printable(other) +
                         "; if it is none, put -- before it");
    }
  }
  for (const CLI::Option* given : app.parse_order()) {
    DeclaredOption& entry = declared.at(given);
    store_value(*entry.option, without_added_nul(given->results().at(entry.values_stored++)));
  }
  return others;
}

}  // namespace

bool store_arguments(const Usage& usage, std::vector<std::string> arguments) {
  const auto mark = std::find(arguments.begin(), arguments.end(), "--");
  try {
    auto operands = store_options(usage, {std::make_reverse_iterator(mark), arguments.rend()});
    const std::size_t before_dashes = operands.size();
    if (mark != arguments.end()) operands.insert(operands.end(), mark + 1, arguments.end());
    store_operands(usage.operands, operands, before_dashes);
    return true;
  } catch (const CLI::CallForHelp&) {
    return false;
  } catch (const std::runtime_error& mistake) {
    throw CommandError(printable(mistake.what()) + "\nTry 'urigram " + usage.name + " --help'.");
  }
}

}  // namespace urigram::cli

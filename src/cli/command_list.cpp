#include <urigram/display.hpp>

#include "cli/command.hpp"

namespace urigram::cli {

// Each is defined in the file of its name, in commands/.
std::unique_ptr<Command> help_command();

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  commands.push_back(help_command());
  return commands;
}

std::unique_ptr<Command> command_named(std::string_view name) {
  std::string known;
  for (std::unique_ptr<Command>& command : all_commands()) {
    const std::string its_name = command->usage().name;
    if (its_name == name) return std::move(command);
    known += (known.empty() ? "" : ", ") + its_name;
  }
  throw Trouble("'" + printable(name) + "' is not a command; the commands are " + known);
}

}  // namespace urigram::cli

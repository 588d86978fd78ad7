#include <urigram/display.hpp>

#include "cli/command.hpp"

namespace urigram::cli {

// These are defined in commands/.
std::unique_ptr<Command> parse_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> resolve_command();
std::unique_ptr<Command> relativize_command();
std::unique_ptr<Command> normalize_command();
std::unique_ptr<Command> equal_command();
std::unique_ptr<Command> edit_command();
std::unique_ptr<Command> repair_command();
std::unique_ptr<Command> convert_command();
std::unique_ptr<Command> expand_command();
std::unique_ptr<Command> idna_command();
std::unique_ptr<Command> compile_command();
std::unique_ptr<Command> vectors_command();
std::unique_ptr<Command> adapter_command();
std::unique_ptr<Command> test_command();
std::unique_ptr<Command> help_command();

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
  commands.push_back(parse_command());
  commands.push_back(check_command());
  commands.push_back(resolve_command());
  commands.push_back(relativize_command());
  commands.push_back(normalize_command());
  commands.push_back(equal_command());
  commands.push_back(edit_command());
  commands.push_back(repair_command());
  commands.push_back(convert_command());
  commands.push_back(expand_command());
  commands.push_back(idna_command());
  commands.push_back(compile_command());
  commands.push_back(vectors_command());
  commands.push_back(adapter_command());
  commands.push_back(test_command());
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
  throw CommandError("'" + printable(name) + "' is not a command; the commands are " + known);
}

}  // namespace urigram::cli

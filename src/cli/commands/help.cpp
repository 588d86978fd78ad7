#include "cli/command.hpp"
#include "cli/manual/manual.hpp"

namespace urigram::cli {
namespace {

class HelpCommand final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "help",
        .summary = "Show help, the man page or bash completion",
        .operands = {{"COMMAND", "A command to explain", into(names_), Operand::Count::any}},
        .options = {{"--man", "", "Write the man page", into(man_)},
                    {"--bash-completion", "", "Write a completion script", into(completion_)}},
        .examples = {{"Explain a command", "urigram help convert"},
                     {"Complete in this shell", "source <(urigram help --bash-completion)"}},
    };
  }

  Exit run(Console& console) override {
    if (man_) write_man_page(console.out());
    if (completion_) write_bash_completion(console.out());
    for (const std::string& name : names_) write_help(command_named(name)->usage(), console.out());
    if (!man_ && !completion_ && names_.empty()) write_overview(console.out());
    return Exit::success;
  }

 private:
  std::vector<std::string> names_;
  bool man_ = false;
  bool completion_ = false;
};

}  // namespace

std::unique_ptr<Command> help_command() { return std::make_unique<HelpCommand>(); }

}  // namespace urigram::cli

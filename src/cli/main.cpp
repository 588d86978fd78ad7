#include <csignal>
#include <exception>
#include <new>
#include <string>
#include <urigram/display.hpp>
#include <urigram/isa.hpp>
#include <vector>

#include "cli/command.hpp"
#include "cli/manual/manual.hpp"

namespace urigram::cli {
namespace {

Exit run_command(std::vector<std::string> arguments, Console& console) {
  if (arguments.empty()) {
    write_overview(console.err());
    return Exit::trouble;
  }
  const std::string name = arguments.front();
  arguments.erase(arguments.begin());
  if (name == "--version") {
    console.out() << "urigram " URIGRAM_VERSION " (" << name_of(active_isa()) << ")\n";
    return Exit::success;
  }
  const auto command = command_named(name == "--help" || name == "-h" ? "help" : name);
  const Usage usage = command->usage();
  if (store_arguments(usage, std::move(arguments))) return command->run(console);
  write_help(usage, console.out());
  return Exit::success;
}

Exit run_and_flush(std::vector<std::string> arguments, Console& console) {
  try {
    const Exit exit = run_command(std::move(arguments), console);
    console.show_progress("");
    console.flush();
    return exit;
  } catch (const ClosedPipe&) {
    // The reader has all that it wants, as `head` does, and needs no message.
  } catch (const CommandError& error) {
    console.complain(error.what());
  } catch (const std::bad_alloc&) {
    console.complain("out of memory");
  } catch (const std::exception& failure) {
    console.complain(printable(failure.what()));
  }
  console.show_progress("");
  console.err().flush();
  console.out().flush();
  return Exit::trouble;
}

}  // namespace
}  // namespace urigram::cli

int main(int argc, char** argv) {
  using urigram::cli::Exit;
  // A failed write is then an error. Unlike SIG_IGN, a handler does not pass to child processes.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, [](int) {});
  try {
    urigram::cli::Console console;
    return static_cast<int>(urigram::cli::run_and_flush({argv + 1, argv + argc}, console));
  } catch (const std::exception&) {
    // Not even the complaint could be written.
    return static_cast<int>(Exit::trouble);
  }
}

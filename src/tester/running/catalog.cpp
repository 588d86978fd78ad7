#include "tester/running/catalog.hpp"

#include <filesystem>
#include <urigram/display.hpp>

namespace urigram::testing {
namespace {

Result<std::vector<std::string>> lines_from(const Command& command, const Interrupt& interrupt) {
  constexpr std::chrono::minutes time_to_compile(5);
  const Result<std::unique_ptr<Child>> started = Child::start(command, interrupt);
  if (!started) return started.error();
  Child& child = **started;
  std::vector<std::string> lines;
  Child::Event event = Child::Event::line;
  while ((event = child.await_line(time_to_compile)) == Child::Event::line) {
    lines.emplace_back(child.line());
  }
  // Its exit status tells a command from advice, however long a busy machine takes to give it.
  child.finish(event == Child::Event::ended ? Duration(time_to_compile) : Duration(0));
  if (child.succeeded()) return lines;
  if (!lines.empty()) {
    return Error(ErrorCode::missing_component, 0, Component::none,
                 "to get it: " + printable(lines[0]));
  }
  return Error(ErrorCode::invalid_argument, 0, Component::none,
               printable(command[1] + " ended with " + child.ending() + ": " + child.last_words()));
}

}  // namespace

Catalog Catalog::installed() {
  const std::filesystem::path folder =
      std::filesystem::read_symlink("/proc/self/exe").parent_path();
  const std::filesystem::path in_build_tree = folder / "urigram-adapters";
  if (std::filesystem::exists(in_build_tree)) return Catalog(in_build_tree);
  return Catalog((folder / URIGRAM_ADAPTERS_FROM_BINDIR).lexically_normal());
}

Result<std::vector<std::string>> Catalog::names() const {
  return lines_from({"sh", folder_ + "/locate"}, Interrupt());
}

Result<Command> Catalog::command_for(const std::string& name, const Interrupt& interrupt) const {
  return lines_from({"sh", folder_ + "/locate", name}, interrupt);
}

}  // namespace urigram::testing

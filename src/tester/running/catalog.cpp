#include "tester/running/catalog.hpp"

#include <boost/dll/runtime_symbol_info.hpp>
#include <filesystem>
#include <urigram/display.hpp>

#include "tester/judging/parts.hpp"

namespace urigram::testing {
namespace {

Result<std::vector<std::string>> lines_from(const Command& command, const Interrupt& interrupt) {
  constexpr std::chrono::minutes time_to_compile(5);
  const Result<Completion> done = run_to_end(command, "", time_to_compile, interrupt);
  if (!done) return done.error();
  const std::vector<std::string_view> lines = split_at(done->output, "\n");
  if (done->succeeded) return std::vector<std::string>(lines.begin(), lines.end() - 1);
  if (!lines[0].empty()) {
    return Error(ErrorCode::missing_component, 0, Component::none,
                 "to get it: " + printable(lines[0]));
  }
  return Error(ErrorCode::invalid_argument, 0, Component::none,
               printable(command[1] + " ended with " + done->ending + ": " + done->errors));
}

}  // namespace

Catalog Catalog::installed() {
  const std::filesystem::path folder =
      std::filesystem::canonical(boost::dll::program_location()).parent_path();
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

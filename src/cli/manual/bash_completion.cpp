#include "cli/manual/manual.hpp"

namespace urigram::cli {
namespace {

/// The arguments with which `compgen` lists the values of an option.
std::string compgen_arguments(const Option& option) {
  if (option.value.ends_with("FILE")) return "-f";
  if (option.value == "FOLDER") return "-d";
  return "-W '" + joined(option.choices, " ") + "'";
}

void write_cases(const Usage& usage, Output& out) {
  std::string all_spellings;
  for (const Option& option : usage.options) {
    all_spellings += joined(spellings(option), " ") + " ";
    if (option.value.empty()) continue;
    out << "    '" << usage.name << " " << joined(spellings(option), "' | '" + usage.name + " ")
        << "') offer=(" << compgen_arguments(option) << ") ;;\n";
  }
  out << "    '" << usage.name << " '*) offer=(-W '" << all_spellings << "--help') ;;\n";
}

}  // namespace

void write_bash_completion(Output& out) {
  const std::vector<Usage> usages = all_usages();
  out << "# shellcheck shell=bash\n"
         "# Written by: urigram help --bash-completion\n\n"
         "_urigram() {\n"
         "  local offer=(-W '')\n"
         "  case \"${COMP_WORDS[1]} $3\" in\n"
         "    *\" $1\" | 'help help') offer=(-W '";
  for (const Usage& usage : usages) out << usage.name << ' ';
  out << "--help --version') ;;\n";
  for (const Usage& usage : usages) write_cases(usage, out);
  out << "  esac\n"
         "  [[ ${offer[0]} == -W ]] || compopt -o filenames 2>/dev/null\n"
         "  mapfile -t COMPREPLY < <(compgen \"${offer[@]}\" -- \"$2\")\n"
         "}\n\n"
         "complete -F _urigram urigram\n";
}

}  // namespace urigram::cli

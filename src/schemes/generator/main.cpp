// Writes the tables of the built-in profiles.

#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "compiler/cpp_text.hpp"
#include "compiler/generator/files.hpp"
#include "compiler/read/abnf.hpp"
#include "schemes/profile_compiler.hpp"

namespace urigram {
namespace {

using compiler::GrammarError;

template <class T>
T value_of(Result<T, GrammarError> result) {
  if (!result) throw GrammarError(result.error());
  return *std::move(result);
}

void emit_tables(const CompiledProfile& profile, const std::string& id, std::ostream& out) {
  out << "constexpr std::uint8_t " << id << "_classes[] = {"
      << compiler::number_rows(profile.byte_classes, 32) << "};\n"
      << "constexpr Profile::State " << id << "_transitions[] = {"
      << compiler::number_rows(profile.transitions, profile.class_count) << "};\n"
      << "constexpr std::uint8_t " << id << "_traits[] = {"
      << compiler::number_rows(profile.traits, 32) << "};\n\n";
}

void emit_rows(const CompiledProfile& profile, const std::string& id, std::ostream& out) {
  for (const std::string& scheme : profile.schemes) {
    out << "    {\"" << scheme << "\", \"" << profile.citation << "\", " << std::boolalpha
        << profile.host_is_domain << ", " << profile.scheme_part << ", " << profile.domain_prefix
        << ", " << id << "_classes, " << profile.class_count << ", " << id << "_transitions, " << id
        << "_traits},\n";
  }
}

void generate(const std::string& output, const std::vector<std::string>& profile_paths) {
  const std::string common_path = "grammar/schemes/common.abnf";
  compiler::Grammar base;
  for (const std::string path : {"grammar/core.abnf", "grammar/uri.abnf", common_path.c_str()}) {
    base = value_of(read_abnf(compiler::read_file(path), path, std::move(base)));
  }
  std::ostringstream tables;
  std::ostringstream rows;
  for (const std::string& path : profile_paths) {
    const CompiledProfile profile =
        value_of(compile_profile(compiler::read_file(path), path, base));
    const std::string id = compiler::identifier(profile.schemes.front());
    emit_tables(profile, id, tables);
    emit_rows(profile, id, rows);
  }
  compiler::create(output) << "#include \"schemes/profile.hpp\"\n\n"
                           << "namespace urigram {\nnamespace {\n\n"
                           << tables.str() << "constexpr Profile profiles[] = {\n"
                           << rows.str() << "};\n\n}  // namespace\n\n"
                           << "constexpr std::span<const Profile> built_in_profiles = profiles;\n\n"
                           << "constexpr std::string_view common_profile_rules = R\"abnf("
                           << compiler::read_file(common_path)
                           << ")abnf\";\n\n}  // namespace urigram\n";
}

}  // namespace
}  // namespace urigram

int main(int argc, char** argv) {
  if (argc < 3) {
    std::cerr << "usage, in the top folder: " << argv[0] << " OUTPUT PROFILE...\n";
    return 2;
  }
  try {
    urigram::generate(argv[1], {argv + 2, argv + argc});
  } catch (const urigram::compiler::GrammarError& error) {
    std::cerr << error.message() << '\n';
    return 1;
  }
}

// Writes the tables of the built-in profiles.

#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "compiler/analysis/values.hpp"
#include "compiler/cpp_text.hpp"
#include "compiler/generator/files.hpp"
#include "compiler/read/abnf.hpp"
#include "schemes/profile_compiler.hpp"
#include "schemes/state_traits.hpp"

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

void emit_traits(const CompiledProfile& profile, const compiler::Grammar& base, std::ostream& out) {
  const auto rule = [&](const char* name) { return base.find(name).value(); };
  const auto generic = value_of(build_automaton(base, std::array{rule("any-scheme-part")}));
  std::string escapes;
  for (const auto& rules : std::vector<std::vector<compiler::RuleId>>{
           {rule("userinfo")},
           {rule("path-abempty"), rule("path-absolute"), rule("path-rootless")},
           {rule("query")},
           {rule("fragment")}}) {
    std::string candidates;
    for (const compiler::Range range : without(unescaped_values(base, rules.front()),
                                               unescaped_values(base, rule("unreserved")))) {
      for (char32_t c = range.first; c <= range.last; ++c) candidates += static_cast<char>(c);
    }
    const ExtraEscapes extra = extra_escapes(profile.automaton, generic, rules, candidates);
    escapes += ", {\"" + extra.in_item + "\", \"" + extra.in_whole + "\"}";
  }
  for (std::size_t i = 0; i < profile.schemes.size(); ++i) {
    const auto port = profile.default_ports[i];
    out << "    {{\"" << profile.schemes[i] << "\", " << (port ? std::to_string(*port) : "{}")
        << ", " << std::boolalpha << profile.empty_path_is_root << "}" << escapes << "},\n";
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
  std::ofstream traits = compiler::create("generated/scheme_traits.hpp");
  traits << R"(#pragma once

// What the core, which has no profiles, knows of the schemes in grammar/schemes/.

#include <string_view>
#include <urigram/normalize.hpp>

namespace urigram {

/// The characters that RFC 3986 lets stand in a component, but that a scheme takes as data there
/// only if they are escaped.
struct ExtraEscapes {
  /// For a user, a password, a segment, or a parameter's key or value.
  std::string_view in_item;
  /// For the whole component, in which the delimiters that the scheme needs must stay.
  std::string_view in_whole;
};

struct SchemeTraits {
  SchemeDefaults defaults;
  ExtraEscapes userinfo, path, query, fragment;
};

inline constexpr SchemeTraits built_in_schemes[] = {
)";
  for (const std::string& path : profile_paths) {
    const CompiledProfile profile =
        value_of(compile_profile(compiler::read_file(path), path, base));
    const std::string id = compiler::identifier(profile.schemes.front());
    emit_tables(profile, id, tables);
    emit_rows(profile, id, rows);
    emit_traits(profile, base, traits);
  }
  traits << "};\n\n}  // namespace urigram\n";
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

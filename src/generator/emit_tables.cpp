// The directives that turn rules into automata, in the format of <urigram/detail/table.hpp>.

#include <algorithm>
#include <array>
#include <span>

#include "compiler/analysis/values.hpp"
#include "compiler/automata/automaton.hpp"
#include "generator/emit.hpp"
#include "schemes/profile_analysis.hpp"
#include "schemes/profile_compiler.hpp"

namespace urigram::compiler {
namespace {

void write_table(const std::string& name, const Automaton& automaton,
                 std::span<const std::uint8_t> flags, std::ostream& out) {
  const auto array = [&](const char* type, const char* part, const auto& numbers, auto per_line) {
    out << "inline constexpr " << type << " " << name << part << "[] = {"
        << number_rows(numbers, per_line) << "};\n";
  };
  const std::size_t state_count = automaton.states.size();
  std::array<std::uint32_t, 256> offsets = automaton.byte_class;
  for (std::uint32_t& offset : offsets) offset *= state_count;
  std::vector<detail::Table::State> by_class(automaton.transitions.size());
  for (std::size_t i = 0; i < by_class.size(); ++i) {
    by_class[i] = automaton.transitions[i % state_count * automaton.class_count + i / state_count];
  }
  array("std::uint32_t", "_classes", offsets, 16);
  array("detail::Table::State", "_transitions", by_class, 32);
  array("std::uint8_t", "_flags", flags, 32);
  out << "inline constexpr detail::Table " << name << "{" << name << "_classes, 1, " << name
      << "_transitions, " << name << "_flags};\n\n";
}

std::vector<std::uint32_t> label_states(const Directive& directive, const Automaton& automaton) {
  std::vector<std::uint32_t> labels(automaton.states.size(), directive.options.size());
  for (std::size_t label = directive.options.size(); label-- > 0;) {
    for (const RuleId rule : directive.rules(directive.options[label].second)) {
      for (StateId state = 0; state < labels.size(); ++state) {
        if (automaton.is_in(state, rule)) labels[state] = label;
      }
    }
  }
  return labels;
}

std::vector<CompiledProfile> compile_profiles(const Directive& directive) {
  const std::string folder = directive.words.at(0);
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(directive.folder / folder)) {
    const std::string file = folder + "/" + entry.path().filename().string();
    if (file.ends_with(".abnf") && std::ranges::count(directive.files, file) == 0) {
      files.push_back(file);
    }
  }
  const std::string first = folder + "/" + directive.option("first").at(0);
  std::ranges::sort(files, {}, [&](const auto& file) { return std::pair(file != first, file); });
  std::vector<CompiledProfile> profiles;
  profiles.reserve(files.size());
  for (const std::string& file : files) {
    profiles.push_back(value_of(compile_profile(directive.read(file), file, directive.grammar)));
  }
  return profiles;
}

}  // namespace

void emit_table(const Directive& directive, std::ostream& out) {
  const Automaton full =
      value_of(build_automaton(directive.grammar, directive.rules(directive.words)));
  const Automaton automaton = minimize(full, label_states(directive, full));
  write_table("table", automaton, automaton.flags(label_states(directive, automaton)), out);
  out << "inline constexpr detail::Table::State starts[] = {" << number_rows(automaton.starts, 8)
      << "};\n\n/// The first of these that the next byte could be in.\n"
      << "enum class Label : std::uint8_t {\n";
  for (const auto& [label, rules] : directive.options) out << "  " << label << ",\n";
  out << "  none,\n};\n\nconstexpr Label label_of(detail::Table::State state) noexcept {\n"
      << "  return static_cast<Label>(table.label(state));\n}\n";
}

void emit_profiles(const Directive& directive, std::ostream& out) {
  const std::vector<CompiledProfile> profiles = compile_profiles(directive);
  const auto id_of = [](const CompiledProfile& profile) {
    return identifier(profile.schemes.front().name);
  };
  for (const CompiledProfile& profile : profiles) {
    out << "constexpr std::string_view " << id_of(profile)
        << "_source = " << raw_string(profile.source) << ";\n";
    write_table(id_of(profile), profile.automaton, profile.flags, out);
  }
  out << "constexpr Profile profiles[] = {\n";
  for (const CompiledProfile& profile : profiles) {
    for (const CompiledProfile::Scheme& scheme : profile.schemes) {
      const Profile view = profile.view(scheme.name);
      out << "    {" << id_of(profile) << ", \"" << view.scheme << "\", \"" << view.citation
          << "\", " << id_of(profile) << "_source, " << view.host_is_domain << ", "
          << view.scheme_part << ", " << view.domain_prefix << "},\n";
    }
  }
  out << "};\n";
}

void emit_scheme_traits(const Directive& directive, std::ostream& out) {
  const Grammar& grammar = directive.grammar;
  const Automaton generic =
      value_of(build_automaton(grammar, std::array{directive.rule(directive.words.at(1))}));
  const auto never_escaped = directive.values(directive.rule(directive.words.at(2)));
  for (const CompiledProfile& profile : compile_profiles(directive)) {
    std::string escapes;
    for (const auto& [component, names] : directive.options) {
      if (component == "first") continue;
      const std::vector<RuleId> rules = directive.rules(names);
      const auto candidates = without(directive.values(rules.at(0)), never_escaped);
      const EscapeSets sets =
          extra_escapes(profile.automaton, generic, rules, characters_in(candidates));
      escapes += ", {\"" + sets.in_item + "\", \"" + sets.in_whole + "\"}";
    }
    for (const auto& [name, port] : profile.schemes) {
      out << "    {{\"" << name << "\", " << (port ? std::to_string(*port) : "{}") << ", "
          << profile.empty_path_is_root << "}" << escapes << "},\n";
    }
  }
}

}  // namespace urigram::compiler

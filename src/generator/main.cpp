// Turns each template grammar/templates/NAME.in into generated/NAME. A template is copied as it is,
// but for the lines that start with "%", which are directives: see emit.hpp. A backslash at the end
// of such a line continues it.

#include <algorithm>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <map>
#include <sstream>
#include <stdexcept>

#include "compiler/read/abnf.hpp"
#include "generator/emit.hpp"

namespace urigram::compiler {
namespace {

using Emitter = std::function<void(Directive&, std::ostream&)>;

/// `%read FILE...` adds to the grammar.
void read_grammars(Directive& directive, std::ostream& /*out*/) {
  for (const std::string& file : directive.words) {
    directive.grammar =
        value_of(read_abnf(directive.read(file), file, std::move(directive.grammar)));
    directive.files.push_back(file);
  }
}

void name_escape(Directive& directive, std::ostream& /*out*/) {
  directive.escape = directive.rule(directive.words.at(0));
}

/// `%text FILE`: its text, as a string.
void emit_text(const Directive& directive, std::ostream& out) {
  out << raw_string(directive.read(directive.words.at(0)));
}

/// `%files FILE...`: a row with the name and text of each.
void emit_files(const Directive& directive, std::ostream& out) {
  for (const std::string& file : directive.words) {
    out << "{\"" << file << "\", " << raw_string(directive.read(file)) << "},\n";
  }
}

const Emitter& emitter_named(const std::string& name) {
  static const std::map<std::string, Emitter> emitters = {
      {"%read", read_grammars},
      {"%escape", name_escape},
      {"%text", emit_text},
      {"%files", emit_files},
      {"%char-sets", emit_char_sets},
      {"%code-point-sets", emit_code_point_sets},
      {"%utf8-leads", emit_utf8_leads},
      {"%literals", emit_literals},
      {"%citations", emit_citations},
      {"%rule-rows", emit_rule_rows},
      {"%table", emit_table},
      {"%profiles", emit_profiles},
      {"%scheme-traits", emit_scheme_traits},
  };
  if (!emitters.contains(name)) throw std::runtime_error("there is no directive " + name);
  return emitters.at(name);
}

Directive::Words split(const std::string& text, char separator) {
  Directive::Words words;
  std::istringstream stream(text);
  for (std::string word; std::getline(stream, word, separator);) words.push_back(word);
  return words;
}

void run_directive(const std::string& line, Directive& directive, std::ostream& out) {
  const Directive::Words words = split(line, ' ');
  directive.words.clear();
  directive.options.clear();
  for (auto word = words.begin() + 1; word != words.end(); ++word) {
    if (const std::size_t sign = word->find('='); sign != std::string::npos) {
      directive.options.emplace_back(word->substr(0, sign), split(word->substr(sign + 1), ','));
    } else {
      directive.words.push_back(*word);
    }
  }
  emitter_named(words.front())(directive, out);
}

void expand(const std::filesystem::path& source, const std::filesystem::path& grammars,
            const std::filesystem::path& output) {
  Directive directive;
  directive.folder = grammars;
  std::ostringstream out;
  out << std::boolalpha << "// Generated from " << source.generic_string()
      << " by the `regenerate` target. Do not edit.\n\n";
  std::istringstream lines(directive.read(std::filesystem::absolute(source)));
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with('%')) {
      out << line << '\n';
      continue;
    }
    for (std::string more; line.ends_with('\\') && std::getline(lines >> std::ws, more);) {
      line.replace(line.size() - 1, 1, more);
    }
    run_directive(line, directive, out);
  }
  if (!(std::ofstream(output, std::ios::binary) << out.str() << std::flush)) {
    throw std::runtime_error("cannot write " + output.string());
  }
}

}  // namespace

const Directive::Words& Directive::option(const std::string& name) const {
  for (const auto& [key, values] : options) {
    if (key == name) return values;
  }
  throw std::runtime_error("a directive lacks the option " + name);
}

RuleId Directive::rule(const std::string& name) const {
  if (const std::optional<RuleId> found = grammar.find(name)) return *found;
  throw std::runtime_error("there is no rule " + name);
}

std::vector<RuleId> Directive::rules(const Words& names) const {
  std::vector<RuleId> found;
  std::ranges::transform(names, std::back_inserter(found), [&](auto& name) { return rule(name); });
  return found;
}

std::string Directive::read(const std::filesystem::path& file) const {
  std::ostringstream text;
  if (text << std::ifstream(folder / file, std::ios::binary).rdbuf()) return text.str();
  throw std::runtime_error("cannot read " + file.string());
}

}  // namespace urigram::compiler

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: " << argv[0] << " TEMPLATE-FOLDER OUTPUT-FOLDER\n";
    return 2;
  }
  const std::filesystem::path templates = argv[1];
  for (const std::filesystem::path& source :
       std::filesystem::recursive_directory_iterator(templates)) {
    if (source.extension() != ".in") continue;
    try {
      const auto output = argv[2] / source.lexically_relative(templates).replace_extension();
      std::filesystem::create_directories(output.parent_path());
      urigram::compiler::expand(source, templates.parent_path(), output);
    } catch (const urigram::compiler::GrammarError& error) {
      std::cerr << source.string() << ": " << error.message() << '\n';
      return 1;
    } catch (const std::exception& error) {
      std::cerr << source.string() << ": " << error.what() << '\n';
      return 1;
    }
  }
}

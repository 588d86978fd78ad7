// Writes the parts of generated/ that come from the standard ABNF files.

#include <fstream>
#include <iostream>
#include <string>
#include <utility>

#include "compiler/generator/emit.hpp"
#include "compiler/generator/files.hpp"
#include "compiler/read/abnf.hpp"

namespace urigram::compiler {
namespace {

// Each may use the rules of those before it.
constexpr const char* standard_files[] = {"core.abnf", "uri.abnf", "iri.abnf", "unicode.abnf"};

void generate(const std::string& from, const std::string& to) {
  Grammar grammar;
  std::ofstream texts = create(to + "/abnf_files.hpp");
  texts << "#pragma once\n\nnamespace urigram::compiler {\n\n"
           "inline constexpr struct {\n  const char* name;\n  const char* text;\n} abnf_files[] = "
           "{\n";
  for (const char* name : standard_files) {
    const std::string text = read_file(from + "/" + name);
    texts << "{\"" << name << "\", R\"abnf(" << text << ")abnf\"},\n";
    Result<Grammar, GrammarError> extended = read_abnf(text, from + "/" + name, std::move(grammar));
    if (!extended) throw GrammarError(extended.error());
    grammar = *std::move(extended);
  }
  texts << "};\n\n}  // namespace urigram::compiler\n";

  for (const auto& [name, emit] :
       {std::pair{"/characters.hpp", &emit_characters}, std::pair{"/rules.hpp", &emit_rules},
        std::pair{"/recognizer_table.cpp", &emit_recognizer},
        std::pair{"/rules.re", &emit_re2c_rules}}) {
    std::ofstream file = create(to + name);
    emit(grammar, file);
  }
}

}  // namespace
}  // namespace urigram::compiler

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "usage: " << argv[0] << " GRAMMAR-FOLDER OUTPUT-FOLDER\n";
    return 2;
  }
  try {
    urigram::compiler::generate(argv[1], argv[2]);
  } catch (const urigram::compiler::GrammarError& error) {
    std::cerr << error.message() << '\n';
    return 1;
  }
}

// What `urigram compile` writes, beside PCRE2's JIT and RE2. Their patterns come from the same
// rules. PCRE2 finds the same captures, and RE2, which is much slower with them, only the verdict.

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <re2/re2.h>

#include <boost/algorithm/string.hpp>
#include <memory>
#include <sstream>
#include <stdexcept>

#include "bench/compiled/parsers.hpp"
#include "bench/compiled/samples.hpp"
#include "bench/support/race.hpp"
#include "compiler/emit/c_text.hpp"
#include "compiler/emit/lowering.hpp"
#include "vectors/model/model.hpp"

namespace {

using namespace urigram::bench;
using urigram::compiler::Regex;

struct Format {
  const char* file;
  const char* rule;
  const char* captures;
};

// compile.cmake writes the list.
constexpr Format formats[] = {
#include "formats.inc"
};

std::string pattern_of(const Regex& regex) {
  using urigram::compiler::c_hex;
  std::string inside;
  for (const auto& [first, last] : urigram::compiler::ranges_of(regex.bytes)) {
    inside += "\\" + c_hex(first).substr(1) + "-\\" + c_hex(last).substr(1);
  }
  for (const auto& child : regex.children) {
    if (regex.kind == Regex::Kind::choice && &child != &regex.children.front()) inside += '|';
    inside += pattern_of(*child);
  }
  const bool is_unbounded = regex.max == urigram::compiler::Expression::unbounded;
  switch (regex.kind) {
    case Regex::Kind::bytes: return "[" + inside + "]";
    case Regex::Kind::sequence: return inside;
    case Regex::Kind::choice: return "(?:" + inside + ")";
    case Regex::Kind::capture: return "(" + inside + ")";
    case Regex::Kind::repeat: break;
  }
  return (regex.children.front()->bytes.any() ? inside : "(?:" + inside + ")") + "{" +
         std::to_string(regex.min) + "," + (is_unbounded ? "" : std::to_string(regex.max)) + "}";
}

std::string pattern_of(const Format& format) {
  std::ostringstream abnf;
  abnf << std::ifstream(format.file).rdbuf();
  const auto language = *urigram::testing::Language::from_abnf(abnf.str(), {format.rule});
  const auto& model = urigram::vectors::Model::of(language);
  urigram::compiler::CompileOptions options{model.start()};
  std::vector<std::string> names;
  for (const std::string& name : boost::split(names, format.captures, boost::is_space())) {
    options.captures.push_back(model.grammar().find(name).value());
  }
  return pattern_of(*lower(model.grammar(), options));
}

auto pcre2_matcher(const std::string& pattern) {
  const std::string whole = "(?:" + pattern + ")\\z";
  int error = 0;
  PCRE2_SIZE offset = 0;
  const std::shared_ptr<pcre2_code> code(
      pcre2_compile(reinterpret_cast<PCRE2_SPTR>(whole.data()), whole.size(), PCRE2_ANCHORED,
                    &error, &offset, nullptr),
      pcre2_code_free);
  if (pcre2_jit_compile(code.get(), PCRE2_JIT_COMPLETE) != 0) throw std::runtime_error("no JIT");
  const std::shared_ptr<pcre2_match_data> data(
      pcre2_match_data_create_from_pattern(code.get(), nullptr), pcre2_match_data_free);
  return [code, data](const std::string& text) {
    return pcre2_jit_match(code.get(), reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), 0, 0,
                           data.get(), nullptr) > 0;
  };
}

void time_format(const std::string& title, std::size_t format,
                 const std::vector<std::string>& inputs) {
  const std::string pattern = pattern_of(formats[format]);
  const auto pcre2 = pcre2_matcher(pattern);
  const RE2 automaton(pattern, RE2::Latin1);
  const auto re2 = [&automaton](const std::string& text) {
    return RE2::FullMatch(text, automaton);
  };
  for (const std::string& text : inputs) {
    if (default_flags[format](text) != re2(text)) throw std::runtime_error("they differ: " + text);
  }
  Race(title, inputs)
      .add("compiled, default flags", default_flags[format])
      .add("compiled, -march=native", this_processor[format])
      .add("compiled, no vectors", no_vectors[format])
      .add("PCRE2's JIT", pcre2)
      .add("RE2", re2)
      .run();
}

}  // namespace

int main(int argc, char** argv) try {
  for (const char* name : {"web.txt", "long.txt", "rdf.txt"}) {
    time_format(name, 0, read_corpus(argc, argv, name));
  }
  Samples samples;
  std::size_t format = 0;
  for (const auto& [title, make] :
       {std::pair{"dates", &Samples::date}, std::pair{"SIP URIs", &Samples::sip_uri},
        std::pair{"media types", &Samples::media_type},
        std::pair{"language tags", &Samples::language_tag}}) {
    std::vector<std::string> texts = samples.many(make);
    time_format(title, ++format, texts);
    // As in much real traffic, and so the processor can learn the branches.
    for (std::size_t i = 0; i < texts.size(); ++i) texts[i] = texts[i % 200];
    time_format(title + std::string(", 200 repeated"), format, texts);
  }
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}

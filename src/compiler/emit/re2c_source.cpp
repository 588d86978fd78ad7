#include "compiler/emit/re2c_source.hpp"

#include <functional>
#include <map>
#include <utility>

#include "compiler/emit/c_text.hpp"

namespace urigram::compiler {
namespace {

class Re2cPrinter {
 public:
  /// Gives the inside of a character class.
  std::function<std::string(const ByteSet&)> class_of;
  /// Gives the names of a new site's tags.
  std::function<std::pair<std::string, std::string>(std::size_t capture)> add_site;
  Identifiers identifiers;
  std::string definitions{};

  std::string whole(const RegexPtr& regex) { return regex ? written_out(*regex, false) : "[]"; }

 private:
  std::string written(const Regex& regex, bool in_loop) {
    if (regex.rule == nullptr || regex.has_captures) return written_out(regex, in_loop);
    if (!names_.contains(&regex)) {
      const std::string body = written_out(regex, in_loop);
      names_[&regex] = identifiers.add(regex.rule->name);
      definitions += "  " + names_[&regex] + " = " + body + ";";
      definitions += regex.rule->citation.empty() ? "\n" : "  // " + c_comment(*regex.rule) + "\n";
    }
    return names_[&regex];
  }

  std::string written_out(const Regex& regex, bool in_loop) {
    switch (regex.kind) {
      case Regex::Kind::bytes: return "[" + class_of(regex.bytes) + "]";
      case Regex::Kind::sequence:
        return regex.children.empty() ? "\"\"" : list(regex, " ", in_loop);
      case Regex::Kind::choice: return list(regex, " | ", in_loop);
      case Regex::Kind::repeat: return list(regex, "", in_loop || regex.max > 1) + bounds(regex);
      case Regex::Kind::capture: break;
    }
    // An s-tag (@) has one value, and an m-tag (#) a value for each turn of a loop.
    const char* sigil = in_loop ? "#" : "@";
    const auto [begin, end] = add_site(regex.capture);
    return sigil + begin + " " + written(*regex.children.front(), in_loop) + " " + sigil + end;
  }

  std::string list(const Regex& regex, const char* separator, bool in_loop) {
    std::string text;
    for (const RegexPtr& child : regex.children) {
      text += (text.empty() ? "(" : separator) + written(*child, in_loop);
    }
    return text + ")";
  }

  static std::string bounds(const Regex& repeat) {
    const bool is_unbounded = repeat.max == Expression::unbounded;
    return "{" + std::to_string(repeat.min) + "," +
           (is_unbounded ? "" : std::to_string(repeat.max)) + "}";
  }

  std::map<const Regex*, std::string> names_;
};

std::string escaped_byte(char32_t byte) {
  const std::string character(1, static_cast<char>(byte));
  return is_c_identifier("_" + character) ? character : "\\" + c_hex(byte).substr(1);
}

std::string escaped_symbol(std::uint32_t symbol) {
  symbol += first_symbol;
  return "\\u" + c_hex(symbol >> 8U).substr(2) + c_hex(symbol).substr(2);
}

// The primitives are the words that `read_tdfa` knows.
constexpr std::string_view program_pattern = R"(/*!re2c
  re2c:api = custom;
  re2c:api:style = free-form;
  re2c:yyfill:enable = 0;
  re2c:tags = 1;
  re2c:empty-class = match-none;
  re2c:define:YYCTYPE = "SYMBOL";
  re2c:define:YYPEEK = "PEEK";
  re2c:define:YYSKIP = "SKIP;";
  re2c:define:YYBACKUP = "";
  re2c:define:YYRESTORE = "";
  re2c:define:YYSTAGP = "SET @@{tag};";
  re2c:define:YYSTAGN = "CLEAR @@{tag};";
  re2c:define:YYMTAGP = "APPEND @@{tag};";
  re2c:define:YYMTAGN = "";
$definitions
  ($rule) [$end] { ACCEPT; }
  * { REJECT; }
*/
)";

}  // namespace

Re2cProgram re2c_program(const RegexPtr& regex, const Alphabet& alphabet) {
  // Symbols are wide, since with the end of the text there can be 257.
  Re2cProgram program{
      {"--wide-chars", "--no-debug-info", "-Wno-unreachable-rules", "--fixed-tags", "none", "-"},
      {},
      {}};
  Re2cPrinter printer;
  printer.class_of = [&](const ByteSet& bytes) {
    std::string symbols;
    for (std::uint32_t symbol = 0; symbol < alphabet.size(); ++symbol) {
      if ((alphabet[symbol] & bytes).any()) symbols += escaped_symbol(symbol);
    }
    return symbols;
  };
  printer.add_site = [&](std::size_t capture) {
    const std::size_t tag = 2 * program.sites.size();
    program.sites.push_back(capture);
    return std::pair{"t" + std::to_string(tag), "t" + std::to_string(tag + 1)};
  };
  const std::string rule = printer.whole(regex);
  program.source = filled(program_pattern,
                          {{"definitions", printer.definitions},
                           {"rule", rule},
                           {"end", escaped_symbol(static_cast<std::uint32_t>(alphabet.size()))}});
  return program;
}

std::string re2c_rules(const Grammar& grammar, const CompileOptions& options,
                       const RegexPtr& regex) {
  const Definition& start = grammar[options.rule];
  const std::string name = options.name.empty() ? Identifiers().add(start.name) : options.name;
  Re2cPrinter printer;
  printer.identifiers = Identifiers({name});
  printer.class_of = [](const ByteSet& bytes) {
    std::string text;
    for (const Range& range : ranges_of(bytes)) {
      text += escaped_byte(range.first);
      if (range.last != range.first) text += "-" + escaped_byte(range.last);
    }
    return text;
  };
  Identifiers tags;
  std::vector<std::size_t> site_counts(options.captures.size());
  printer.add_site = [&](std::size_t capture) {
    const std::size_t number = ++site_counts[capture];
    const std::string& rule = grammar[options.captures[capture]].name;
    const std::string tag = tags.add(number == 1 ? rule : rule + "-" + std::to_string(number));
    return std::pair{tag + "_begin", tag + "_end"};
  };
  const std::string rule = printer.whole(regex);
  return "/*!re2c\n  // " + c_comment(start) + " over bytes. Written by urigram compile.\n" +
         (regex ? "" : "  re2c:empty-class = match-none;\n") +
         (regex && regex->has_captures ? "  re2c:tags = 1;\n" : "") + printer.definitions + "  " +
         name + " = " + rule + ";\n*/\n";
}

}  // namespace urigram::compiler

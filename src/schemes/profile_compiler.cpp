#include "schemes/profile_compiler.hpp"

#include <charconv>
#include <utility>

#include "compiler/automata/automaton.hpp"
#include "compiler/read/abnf.hpp"
#include "schemes/profile_analysis.hpp"
#include "text/ascii.hpp"

namespace urigram {
namespace {

using compiler::Automaton;
using compiler::Definition;
using compiler::Expression;
using compiler::Grammar;
using compiler::GrammarError;
using compiler::RuleId;

[[noreturn]] void refuse(const Definition& rule, const std::string& cause) {
  throw rule.error(rule.name + " " + cause);
}

std::string literal_in(const Definition& rule, const Expression& expression) {
  const std::optional<std::string> literal = literal_of(expression);
  if (!literal) refuse(rule, "must be a string in quotes");
  return *literal;
}

std::vector<Expression> alternatives_of(const Definition& rule) {
  const bool has_several = rule.body.kind == Expression::Kind::alternation;
  return has_several ? rule.body.children : std::vector{rule.body};
}

class ProfileCompiler {
 public:
  ProfileCompiler(const Grammar& grammar, const Grammar& base, const std::string& file)
      : grammar_(grammar), base_(base), file_(file) {}

  CompiledProfile compile(std::string_view source) && {
    profile_.source = source;
    read_names(grammar_[required("scheme-name")]);
    if (const auto rule = grammar_.find("default-port")) read_default_port(grammar_[*rule]);
    if (const auto rule = grammar_.find("default-path")) read_default_path(grammar_[*rule]);
    read_syntax(required("scheme-part"));
    return std::move(profile_);
  }

 private:
  RuleId required(const std::string& name) const {
    const std::optional<RuleId> rule = grammar_.find(name);
    if (!rule) throw GrammarError{file_, {}, "a profile needs a rule named " + name};
    return *rule;
  }

  Automaton automaton_for(const std::vector<RuleId>& starts) const {
    const Result<Automaton, GrammarError> automaton = build_automaton(grammar_, starts);
    if (!automaton) throw GrammarError(automaton.error());
    return minimize(*automaton);
  }

  Automaton standard_automaton(std::string_view rule) const {
    return automaton_for({base_.find(rule).value()});
  }

  void read_names(const Definition& rule) {
    const Automaton scheme = standard_automaton("scheme");
    for (const Expression& choice : alternatives_of(rule)) {
      const std::string name = literal_in(rule, choice);
      profile_.schemes.push_back({name});
      if (!scheme.states[scheme.after(scheme.starts.front(), name)].accepting) {
        refuse(rule, "must be a scheme, without its colon (RFC 3986 section 3.1)");
      }
      if (has_half_way_prefix(name)) refuse(rule, "cannot start with the half-way form's \"i-\"");
    }
  }

  void read_default_port(const Definition& rule) {
    std::vector<Expression> ports = alternatives_of(rule);
    if (ports.size() == 1) ports.resize(profile_.schemes.size(), Expression(ports.front()));
    if (ports.size() != profile_.schemes.size()) {
      refuse(rule, "must be one port, or one for each name in scheme-name");
    }
    for (std::size_t i = 0; i < ports.size(); ++i) {
      const std::string digits = literal_in(rule, ports[i]);
      const char* const end = digits.data() + digits.size();
      const auto read =
          std::from_chars(digits.data(), end, profile_.schemes[i].default_port.emplace());
      if (read.ec != std::errc{} || read.ptr != end) refuse(rule, "must be a number up to 65535");
    }
  }

  void read_default_path(const Definition& rule) {
    if (literal_in(rule, rule.body) != "/") refuse(rule, "can only be \"/\"");
    profile_.empty_path_is_root = true;
  }

  void read_syntax(RuleId scheme_part) {
    const std::vector<bool> used = rules_used_by(grammar_, scheme_part);
    profile_.host_is_domain =
        used[base_.find("network-host").value()] || used[required("network-host")];
    profile_.citation = grammar_[scheme_part].citation;

    std::vector<RuleId> starts{scheme_part};
    if (const auto prefix = grammar_.find("domain-prefix")) starts.push_back(*prefix);
    profile_.automaton = automaton_for(starts);
    profile_.flags = profile_.automaton.flags(
        label_states(profile_.automaton, standard_automaton("any-scheme-part")));
  }

  const Grammar& grammar_;
  const Grammar& base_;
  const std::string& file_;
  CompiledProfile profile_;
};

}  // namespace

std::optional<std::string> literal_of(const Expression& expression) {
  if (expression.kind == Expression::Kind::terminal) {
    const compiler::Range range = expression.ranges.front();
    if (range.first != range.last || range.last >= 0x80) return std::nullopt;
    return std::string(1, ascii::to_lower(static_cast<char>(range.first)));
  }
  if (expression.kind != Expression::Kind::concatenation) return std::nullopt;
  std::string literal;
  for (const Expression& child : expression.children) {
    const std::optional<std::string> part = literal_of(child);
    if (!part) return std::nullopt;
    literal += *part;
  }
  return literal;
}

Result<CompiledProfile, GrammarError> compile_profile(std::string_view text,
                                                      const std::string& file,
                                                      const Grammar& base) {
  const Result<Grammar, GrammarError> grammar = compiler::read_abnf(text, file, base);
  if (!grammar) return grammar.error();
  try {
    return ProfileCompiler(*grammar, base, file).compile(text);
  } catch (GrammarError& error) {
    return std::move(error);
  }
}

}  // namespace urigram

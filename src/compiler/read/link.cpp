// Binds the names in several sources, so that they become one grammar.
//
// A name means the rule in the same source if there is one, so two RFCs can each have a `comment`.
// Prose such as `<host, see [URI]>` means the rule in the document that it cites.

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "compiler/read/abnf.hpp"
#include "compiler/read/rfc_layout.hpp"

namespace urigram::compiler {
namespace {

using Kind = Expression::Kind;

constexpr std::size_t max_rules = 5000;

/// A file of rules has no list of references, so its labels are taken as the RFCs use them.
unsigned rfc_for_label(const Source& source, const std::string& label) {
  static const std::map<std::string, unsigned> customary = {{"ABNF", 5234},  {"HTTP", 9110},
                                                            {"IRI", 3987},   {"STD66", 3986},
                                                            {"STD68", 5234}, {"URI", 3986}};
  for (const auto* labels : {&source.cited_rfcs, &customary}) {
    if (const auto entry = labels->find(label); entry != labels->end()) return entry->second;
  }
  return 0;
}

class Linker {
 public:
  Linker(std::vector<Source> sources, Grammar base)
      : sources_(std::move(sources)), base_(std::move(base)), scopes_(sources_.size()) {}

  Linked link() && {
    linked_.grammar = base_;
    linked_.rules.resize(sources_.size());
    // A later rule hides its namesakes, and the first source's is the one that users mean.
    for (std::size_t source = sources_.size(); source-- > 0;) {
      for (Statement& statement : sources_[source].statements) {
        if (!statement.is_incremental) define(source, statement.definition);
      }
    }
    for (std::size_t source = 0; source < sources_.size(); ++source) {
      for (Statement& statement : sources_[source].statements) {
        if (statement.is_incremental) extend_base_rule(source, statement.definition);
      }
    }
    for (std::size_t source = 0; source < sources_.size(); ++source) {
      for (const RuleId rule : linked_.rules[source]) bind_rule(source, rule);
    }
    for (std::size_t source = 0; source < sources_.size(); ++source) {
      for (Statement& statement : sources_[source].statements) {
        if (statement.is_incremental) add_alternative(source, statement.definition);
      }
    }
    return std::move(linked_);
  }

 private:
  Grammar& grammar() { return linked_.grammar; }
  bool is_specification(std::size_t source) const {
    return sources_[source].kind == SourceKind::specification;
  }

  std::optional<RuleId> find_in(std::size_t source, const std::string& name) const {
    const auto entry = scopes_[source].find(rule_key(name));
    return entry == scopes_[source].end() ? std::nullopt : std::optional(entry->second);
  }

  /// A rule that is only prose stands for another, so it is passed over.
  std::optional<RuleId> find_elsewhere(std::size_t source, const std::string& name,
                                       SourceKind kind) const {
    for (std::size_t other = 0; other < sources_.size(); ++other) {
      if (other == source || sources_[other].kind != kind) continue;
      if (const auto rule = find_in(other, name); rule && !is_import_[*rule]) return rule;
    }
    return std::nullopt;
  }

  /// An RFC that leaves `host` undefined means RFC 3986's, even beside RFC 9110 and its `Host`.
  std::optional<RuleId> find(std::size_t source, const std::string& name) const {
    if (const auto own = find_in(source, name)) return own;
    if (const auto supplied = find_elsewhere(source, name, SourceKind::abnf)) return supplied;
    if (sources_[source].unreadable.contains(rule_key(name))) return std::nullopt;
    const auto built_in = base_.find(name);
    if (built_in && is_specification(source)) return built_in;
    const auto published = find_elsewhere(source, name, SourceKind::specification);
    return published ? published : built_in;
  }

  void define(std::size_t source, Definition& definition) {
    const bool is_import = definition.body.kind == Kind::prose;
    std::optional<RuleId> namesake = find_in(source, definition.name);
    if (!namesake && !is_specification(source) && !is_import) {
      namesake = find_elsewhere(source, definition.name, SourceKind::abnf);
    }
    if (namesake) {
      const Definition& other = grammar()[*namesake];
      if (have_same_form(other.body, definition.body)) return;
      const std::string file = other.file == definition.file ? "" : " of " + other.file;
      throw definition.error("the rule " + definition.name + " is already defined, on line " +
                             std::to_string(other.position.line) + file +
                             "; \"=/\" adds alternatives");
    }
    if (grammar().size() - base_.size() == max_rules) {
      throw definition.error("it has over " + std::to_string(max_rules) + " rules");
    }
    const RuleId rule = grammar().add(std::move(definition));
    scopes_[source][rule_key(grammar()[rule].name)] = rule;
    linked_.rules[source].push_back(rule);
    is_import_.resize(rule + 1);
    is_import_[rule] = is_import;
  }

  /// `=/` extends a copy of a built-in rule, so that the other built-in rules keep their meaning.
  void extend_base_rule(std::size_t source, const Definition& addition) {
    const std::optional<RuleId> rule = find(source, addition.name);
    if (!rule || *rule >= base_.size()) return;
    Definition copy = addition;
    copy.body = {.kind = Kind::prose, .position = addition.position, .text = addition.name};
    define(source, copy);
  }

  // RFC 5234 section 3.3.
  void add_alternative(std::size_t source, Definition& addition) {
    const std::optional<RuleId> rule = find(source, addition.name);
    if (!rule && is_specification(source)) return;
    if (!rule) throw addition.error("\"=/\" adds to " + addition.name + ", which is undefined");
    bind(addition.body, source, *rule);
    Expression& choice = grammar()[*rule].body;
    if (choice.kind != Kind::alternation) {
      choice = {.kind = Kind::alternation, .position = choice.position, .children = {choice}};
    }
    choice.children.push_back(std::move(addition.body));
  }

  /// A file of rules may stand in for a rule that a specification leaves incomplete.
  void bind_rule(std::size_t source, RuleId rule) {
    Definition& definition = grammar()[rule];
    const std::size_t unbound = linked_.unbound.size();
    bind(definition.body, source, rule);
    if (linked_.unbound.size() == unbound || !is_specification(source)) return;
    if (const auto supplied = find_elsewhere(source, definition.name, SourceKind::abnf)) {
      definition.body = {.kind = Kind::reference, .text = definition.name, .rule = *supplied};
      linked_.unbound.resize(unbound);
    }
  }

  void bind(Expression& expression, std::size_t source, RuleId within, bool is_needed = true) {
    // `0<pchar>` is the empty text, whatever the prose says.
    is_needed = is_needed && (expression.kind != Kind::repetition || expression.max != 0);
    for (Expression& child : expression.children) bind(child, source, within, is_needed);
    if (expression.kind != Kind::reference && expression.kind != Kind::prose) return;

    const bool is_prose = expression.kind == Kind::prose;
    const std::optional<RuleId> rule =
        is_prose ? find_described(expression.text, source, within) : find(source, expression.text);
    if (rule) {
      expression.kind = Kind::reference;
      expression.rule = *rule;
      if (is_prose) expression.text = grammar()[*rule].name;
      return;
    }
    GrammarError error =
        is_prose ? unbound_prose(expression, source, within) : undefined(expression, source);
    if (!is_prose && !is_specification(source)) throw GrammarError(error);
    expression.kind = Kind::prose;
    if (is_needed) linked_.unbound.push_back({within, std::move(error)});
  }

  CitedDocument cited_by(const std::string& prose, std::size_t source) const {
    CitedDocument cited = first_citation_in(prose);
    if (cited.rfc == 0) cited.rfc = rfc_for_label(sources_[source], cited.label);
    return cited;
  }

  std::optional<RuleId> find_described(const std::string& prose, std::size_t source,
                                       RuleId within) {
    const CitedDocument cited = cited_by(prose, source);
    if (cited.rfc == 0 && cited.label.empty()) {
      const std::string name = prose.substr(0, prose.find(','));
      const std::optional<RuleId> rule = find(source, name);
      // `port = <port>` means the rule that it hides.
      if (rule != within) return rule;
      const auto supplied = find_elsewhere(source, name, SourceKind::abnf);
      return supplied ? supplied : base_.find(name);
    }
    if (const auto rule = find_cited(leading_rule_name(prose), cited, source, within)) return rule;
    // `mailbox = <defined in RFC 5322>` leaves out the name.
    const std::string word = rule_key(leading_rule_name(prose));
    const bool is_nameless = word == "defined" || word == "see" || word == "as";
    return is_nameless ? find_cited(grammar()[within].name, cited, source, within) : std::nullopt;
  }

  std::optional<RuleId> find_cited(const std::string& name, const CitedDocument& cited,
                                   std::size_t source, RuleId within) {
    std::vector<std::optional<RuleId>> namesakes;
    for (std::size_t each = 0; each < sources_.size(); ++each)
      namesakes.push_back(find_in(each, name));
    // The base may hide an RFC's rule behind one of its own.
    for (RuleId rule = 0; rule < base_.size(); ++rule) {
      if (rule_key(base_[rule].name) == rule_key(name)) namesakes.emplace_back(rule);
    }
    for (const std::optional<RuleId>& rule : namesakes) {
      if (!rule || rule == within || cited.rfc == 0) continue;
      if (first_citation_in(grammar()[*rule].citation).rfc == cited.rfc) return rule;
    }
    // A file of rules does not say which document it is from, so it may be the one.
    if (const auto supplied = find_elsewhere(source, name, SourceKind::abnf)) return supplied;
    return cited.rfc == 0 ? find_elsewhere(source, name, SourceKind::specification) : std::nullopt;
  }

  GrammarError unbound_prose(const Expression& prose, std::size_t source, RuleId within) const {
    const CitedDocument cited = cited_by(prose.text, source);
    const std::string number = std::to_string(cited.rfc);
    const std::string cause =
        cited.rfc != 0 ? "is a rule of RFC " + number + " that no file here has; add rfc" + number +
                             ".txt, or a file that defines it, with another --grammar"
        : !cited.label.empty()
            ? "is a rule of [" + cited.label +
                  "]; add that document, or a file that defines it, with another --grammar"
        : is_specification(source) ? "is prose; define " + linked_.grammar[within].name +
                                         " in a file of your own, and add it with another --grammar"
                                   : "is prose; replace it with rules";
    return {sources_[source].file, prose.position, "<" + prose.text + "> " + cause};
  }

  GrammarError undefined(const Expression& name, std::size_t source) const {
    const Source& in = sources_[source];
    if (const auto why = in.unreadable.find(rule_key(name.text)); why != in.unreadable.end()) {
      GrammarError error = why->second;
      error.cause = "the rule " + name.text + " is needed, but is not ABNF: " + error.cause;
      return error;
    }
    return {in.file, name.position,
            "the rule " + name.text + " is undefined; " +
                (is_specification(source) ? "add the document that it comes from, or a file that "
                                            "defines it, with another --grammar"
                                          : "define it, or add the file that does")};
  }

  std::vector<Source> sources_;
  const Grammar base_;
  /// For each source, its rules by their keys.
  std::vector<std::map<std::string, RuleId>> scopes_;
  /// For each rule, whether it was written as prose alone.
  std::vector<bool> is_import_;
  Linked linked_;
};

}  // namespace

Result<Linked, GrammarError> link(std::vector<Source> sources, Grammar base) {
  try {
    return Linker(std::move(sources), std::move(base)).link();
  } catch (GrammarError& error) {
    return std::move(error);
  }
}

}  // namespace urigram::compiler

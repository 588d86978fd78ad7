#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <urigram/display.hpp>
#include <urigram/parse.hpp>
#include <urigram/template.hpp>

#include "automaton/refusal.hpp"
#include "operations/result_writer.hpp"
#include "templates/confinement.hpp"
#include "templates/expansion.hpp"
#include "text/ascii.hpp"

namespace urigram {
namespace {

using detail::Varspec;
using templates::Expansion;

Error reserved_operator(const Varspec& varspec) {
  return {ErrorCode::invalid_character, varspec.offset - 1, Component::none,
          "the operator " + describe(static_cast<char32_t>(varspec.op)) +
              " is reserved for extensions (RFC 6570 section 2.2)"};
}

/// Finds a varspec's value by its name. A few are searched, and many are hashed.
class NamedValues {
 public:
  explicit NamedValues(std::span<const TemplateVariable> variables) : variables_(variables) {
    constexpr std::size_t most_searched = 32;
    if (variables.size() <= most_searched) return;
    index_ = std::make_unique<Index>(variables.size());
    for (const auto& [name, value] : variables) (*index_)[name] = &value;
  }

  const TemplateValue& operator()(const Varspec& varspec, std::size_t /*count*/) const {
    static const TemplateValue undefined;
    const std::string_view name = varspec.name;
    if (index_) {
      const auto found = index_->find(name);
      return found != index_->end() ? *found->second : undefined;
    }
    for (std::size_t i = variables_.size(); i-- != 0;) {
      const auto& [given, value] = variables_[i];
      if (given.size() == name.size() && given[0] == name[0] && given == name) return value;
    }
    return undefined;
  }

 private:
  using Index = std::unordered_map<std::string_view, const TemplateValue*>;

  std::span<const TemplateVariable> variables_;
  std::unique_ptr<Index> index_;
};

/// A valid template that is read as it is expanded, which for one use is quicker than parsing it.
struct Unparsed {
  template <class Visit>
  std::string_view for_each_varspec(Visit visit) const {
    return detail::for_each_varspec(text, visit);
  }

  std::string_view text;
  bool is_ascii = urigram::is_ascii(text);
};

Status deliver(std::string_view expansion, std::string& out) {
  out = expansion;
  return {};
}

Status deliver(std::string_view expansion, Reference& out) {
  const Result<View> view = parse(expansion);
  if (view) {
    out = *view;
    return {};
  }
  const ParseError& error = view.error();
  return Error(error.code, error.offset, error.component,
               "at byte " + std::to_string(error.offset) + " of the expansion: " + error.message());
}

template <class Source, class Values, class Output>
Status expand_into(const Source& source, const Values& value_of, Output& out) {
  Expansion expansion(source.is_ascii);
  std::size_t count = 0;
  expansion.add_literal(source.for_each_varspec([&](const Varspec& varspec) {
    expansion.add_literal(varspec.literal);
    expansion.add_variable(varspec, value_of(varspec, count++));
  }));
  if (const std::optional<Error>& error = expansion.error()) return *error;
  if (may_have_strayed(expansion)) [[unlikely]] {
    Status confined = templates::check_confinement(source.text, std::cref(value_of));
    if (!confined) return confined;
  }
  return deliver(expansion.text(), out);
}

template <class Source, class Values>
Result<Reference> expanded(const Source& source, const Values& value_of) {
  return fill_new([&](Reference& out) { return expand_into(source, value_of, out); });
}

}  // namespace

Status check_template(std::string_view text) {
  using namespace detail::template_table;
  constexpr const Table& syntax = detail::template_table::table;
  const Table::Progress stop = syntax.advance({uri_template}, text);
  if (syntax.accepts(stop, text)) return {};
  const auto& rule = labelled_rules[syntax.label(stop.state)];
  return refusal(text, stop.offset, rule.name, rule.citation, expected_at(syntax, stop.state),
                 true);
}

struct UriTemplate::Parsed {
  explicit Parsed(std::string_view valid) : text(valid) {
    varspecs.reserve(templates::count_varspecs(text));
    last_literal = detail::for_each_varspec(text, [&](const Varspec& v) { varspecs.push_back(v); });
  }

  template <class Visit>
  std::string_view for_each_varspec(Visit visit) const {
    for (const Varspec& varspec : varspecs) visit(varspec);
    return last_literal;
  }

  std::string text;
  bool is_ascii = urigram::is_ascii(text);
  std::vector<Varspec> varspecs;
  std::string_view last_literal;
};

UriTemplate::UriTemplate(std::shared_ptr<const Parsed> parsed) noexcept
    : parsed_(std::move(parsed)) {}

UriTemplate::UriTemplate(TemplateLiteral literal)
    : parsed_(std::make_shared<const Parsed>(literal.text)) {}

Result<UriTemplate> UriTemplate::parse(std::string_view text) {
  if (const Status syntax = check_template(text); !syntax) return syntax.error();
  auto parsed = std::make_shared<const Parsed>(text);
  for (const Varspec& varspec : parsed->varspecs) {
    if (detail::matches_rule(detail::template_table::op_reserve, varspec.op)) {
      return reserved_operator(varspec);
    }
  }
  return UriTemplate(std::move(parsed));
}

std::string_view UriTemplate::str() const noexcept { return parsed_->text; }

std::vector<std::string> UriTemplate::variables() const {
  std::vector<std::string> names;
  std::unordered_set<std::string_view> seen;
  for (const Varspec& varspec : parsed_->varspecs) {
    if (seen.insert(varspec.name).second) names.emplace_back(varspec.name);
  }
  return names;
}

Result<Reference> UriTemplate::expand(const TemplateVariables& variables) const {
  return expanded(*parsed_, NamedValues(variables.all()));
}

Status UriTemplate::expand(const TemplateVariables& variables, Reference& out) const {
  return expand_into(*parsed_, NamedValues(variables.all()), out);
}

Status UriTemplate::expand(const TemplateVariables& variables, std::string& out) const {
  return expand_into(*parsed_, NamedValues(variables.all()), out);
}

Result<Reference> detail::expand_positional(std::string_view valid,
                                            std::span<const TemplateValue> values) {
  return expanded(
      Unparsed{valid}, [values](const Varspec& varspec, std::size_t count) -> auto& {
        return values[position_of(varspec, count)];
      });
}

Result<Reference> expand(TemplateLiteral literal,
                         std::initializer_list<TemplateVariable> variables) {
  const Unparsed source{literal.text};
  const NamedValues named({variables.begin(), variables.size()});
  // Names mostly come in the template's order, and those need no second reading of it.
  const TemplateVariable* unseen = variables.begin();
  Result<Reference> result = expanded(
      source, [&](const Varspec& varspec, std::size_t count) -> auto& {
        const TemplateValue& value = named(varspec, count);
        if (unseen != variables.end() && &value == &unseen->value) ++unseen;
        return value;
      });
  for (; unseen != variables.end(); ++unseen) {
    bool is_used = false;
    source.for_each_varspec(
        [&](const Varspec& varspec) { is_used |= varspec.name == unseen->name; });
    if (is_used) continue;
    result = Error(ErrorCode::invalid_argument, 0, Component::none,
                   "the template has no variable \"" + printable(unseen->name) + '"');
  }
  return result;
}

}  // namespace urigram

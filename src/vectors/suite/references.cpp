#include "vectors/suite/references.hpp"

#include <urigram/parse.hpp>

#include "compiler/analysis/values.hpp"
#include "text/utf8.hpp"

namespace urigram::vectors {
namespace {

std::string fitted_to(Rule rule, std::string text) {
  if (rule == Rule::uri_reference || rule == Rule::iri_reference) return text;
  const std::size_t colon = text.find(':');
  const bool has_scheme = colon != std::string::npos &&
                          check(std::string_view(text).substr(0, colon), Production::scheme);
  if (rule == Rule::relative_ref || rule == Rule::irelative_ref) {
    return has_scheme ? text.substr(colon + 1) : text;
  }
  return has_scheme ? text : "x:" + text;
}

// RFC 3987 puts an "i" before the name of each rule that it changes.
RuleId rule_of(const InsertionPoint& point, const Model& model) {
  if (point.rule == point::whole.rule) return model.start();
  const bool is_iri = is_iri_rule(model.parsed_as().value());
  const auto changed = is_iri ? model.grammar().find("i" + std::string(point.rule)) : std::nullopt;
  return changed ? *changed : model.grammar().find(point.rule).value();
}

}  // namespace

Texts inserted_at(std::span<const InsertionPoint> points, const Texts& texts) {
  Texts results;
  for (const InsertionPoint& point : points) {
    for (const std::string& text : texts) {
      results.emplace_back(point.before).append(text).append(point.after);
    }
  }
  return results;
}

void add_in(Collector& suite, const InsertionPoint& point, const Texts& texts,
            std::string_view why) {
  const RuleId rule = rule_of(point, suite.model());
  const bool is_fitted = point.rule != point::scheme.rule;
  for (const std::string& text : inserted_at({&point, 1}, texts)) {
    suite.add(is_fitted ? fitted_to(suite.model().parsed_as().value(), text) : text, rule, why);
  }
}

void add_in(Collector& suite, std::span<const InsertionPoint> points, const Texts& texts,
            std::string_view why) {
  for (const InsertionPoint& point : points) add_in(suite, point, texts, why);
}

Texts unicode_edges(const compiler::Grammar& grammar) {
  Texts edges;
  for (const char* name : {"ucschar", "iprivate"}) {
    for (const Range& range :
         compiler::values_of(grammar, grammar.find(name).value(), grammar.find("pct-encoded"))) {
      for (const char32_t value : ends_and_beyond(range)) {
        utf8::append(edges.emplace_back(), value);
      }
    }
  }
  return edges;
}

Texts ill_formed_utf8() {
  // Cut short, out of place, overlong, surrogates, and beyond U+10FFFF (RFC 3629 section 10).
  return words(
      "\xC3 \xE2\x82 \xF0\x9F\x98 \x80 \xBF \xC3\xA9\xA9 \xC3\xC3\xA9 \xE2\x28\xA1 \xC0\x80 "
      "\xC0\xAF "
      "\xC1\x81 \xE0\x80\xAF \xE0\x83\xA9 \xE0\x9F\xBF \xF0\x82\x82\xAC \xF0\x8F\xBF\xBF "
      "\xED\xA0\x80 \xED\xBF\xBF \xED\xA0\xBD\xED\xB8\x80 \xF4\x90\x80\x80 \xF5\x80\x80\x80 "
      "\xF8\x88\x80\x80\x80 \xFE \xFF");
}

}  // namespace urigram::vectors

#include "tester/triage/cause.hpp"

#include <algorithm>
#include <urigram/display.hpp>
#include <urigram/rule.hpp>

#include "vectors/model/identity.hpp"

namespace urigram::testing {
namespace {

struct RegionFacts {
  std::string_view name;
  std::string_view section;
};

constexpr RegionFacts region_facts[] = {
    {"scheme", "3.1"},
    {"userinfo", "3.2.1"},
    {"host", "3.2.2"},
    {"IPv6 address", "3.2.2"},
    {"IPvFuture address", "3.2.2"},
    {"port", "3.2.3"},
    {"path", "3.3"},
    {"query", "3.4"},
    {"fragment", "3.5"},
    {"shape", "3"},
    {"after authority", "3"},
    {"anywhere", "3"},
};

Region region_of(Component component, std::string_view value) {
  switch (component) {
    case Component::scheme: return Region::scheme;
    case Component::userinfo: return Region::userinfo;
    case Component::port: return Region::port;
    case Component::path: return Region::path;
    case Component::query: return Region::query;
    case Component::fragment: return Region::fragment;
    default: break;
  }
  if (is_future_literal(value)) return Region::ip_future;
  return value.starts_with('[') && value != "[" ? Region::ipv6 : Region::host;
}

/// Describes a component that has no unusual character: it is absent, empty, or just present.
std::string shape_phrase(const TestCase& test_case, Location location, std::string_view name) {
  const ComponentText& value = test_case[location];
  std::string noun(name);
  if (location.operand == 1 && test_case.request().op != Op::equal) noun.insert(0, "base ");
  if (!value) return "no " + noun;
  if (value->empty()) return "an empty " + noun;
  if (location.component == Component::scheme && !test_case.is_plain(location)) {
    return "the " + noun + " '" + printable(*value) + "'";
  }
  if (location.component == Component::scheme) return "an unknown " + noun;
  if (location.component != Component::path) return "a " + noun;
  if (value->ends_with('/')) return "a " + noun + " that ends in '/'";
  if (!value->starts_with('/')) return "a rootless " + noun;
  return "a " + noun + (value->rfind('/') == 0 ? " of one segment" : " of several segments");
}

Trait shape_trait(const TestCase& test_case, const std::vector<Location>& locations) {
  Trait trait;
  const auto add = [](std::string& list, const std::string& phrase) {
    list += (list.empty() ? "" : " and ") + phrase;
  };
  for (const Location location : locations) {
    std::string_view name = location.component == Component::host && !test_case[location]
                                ? "authority"
                                : name_of(location.component);
    // Either of these ends the path, which is what matters to a shape.
    const bool ends_path =
        location.component > Component::path && test_case.request().op == Op::parse;
    const std::string phrase =
        shape_phrase(test_case, location, ends_path ? "query or fragment" : name);
    add(trait.description, phrase);
    if (!test_case.is_plain(location) && trait.family.empty())
      trait.family = "shapes with " + phrase;
  }
  trait.description.insert(0, "an input with ");
  if (trait.family.empty()) trait.family = "several components together";
  return trait;
}

/// If several components have a trait, a single character wins over a pattern, as the likelier
/// cause.
void find_trait(const TestCase& test_case, const std::vector<Location>& locations, Cause& cause) {
  for (const Location location : locations) {
    if (!test_case[location] || test_case.is_plain(location)) continue;
    const Region region = region_of(location.component, *test_case[location]);
    std::optional<Trait> trait = trait_of(*test_case[location], region, test_case.filler(location));
    if (!trait || (cause.location && cause.trait.is_character && !trait->is_character)) continue;
    cause.region = region;
    cause.trait = std::move(*trait);
    cause.location = location;
  }
}

/// The deviations, but for the path `/b` after a host: the grammar forces that slash.
std::vector<Location> significant_deviations(const TestCase& test_case) {
  std::vector<Location> locations = test_case.deviations();
  const Location path{0, Component::path};
  if (test_case[{0, Component::host}] && test_case.is_plain(path)) std::erase(locations, path);
  return locations;
}

/// RFC 3986 section 3.3 has three rules on how a path may begin. A parser that lacks one accepts
/// many bad schemes and authorities as paths, so the rule that its answer breaks is the cause.
std::optional<std::string> broken_path_rule(const Answer& answer) {
  const auto has = [&](Component part) {
    return std::holds_alternative<std::string>(answer[part]);
  };
  const auto* path = std::get_if<std::string>(&answer[Component::path]);
  if (path == nullptr || path->empty()) return std::nullopt;
  if (has(Component::host)) {
    if (!path->starts_with('/')) return "a {} that follows the authority without a '/'";
  } else if (path->starts_with("//")) {
    return "a {} that begins with '//' and has no authority";
  } else if (!has(Component::scheme) && path->find(':') < path->find('/')) {
    return "':' in the first segment of a relative {}";
  }
  return std::nullopt;
}

/// Whether the answer's path is not the one that the delimiters mark out.
bool moves_the_path(const TestCase& test_case, const Answer& answer) {
  const auto* path = std::get_if<std::string>(&answer[Component::path]);
  return path != nullptr && *path != test_case[{0, Component::path}] &&
         test_case.request().input.find(*path) != std::string::npos;
}

}  // namespace

std::string_view name_of(Region region) {
  return region_facts[static_cast<std::size_t>(region)].name;
}

Cause cause_of(const TestCase& minimal, const Symptom& symptom, const Answer& answer) {
  Cause cause{minimal.request().op, symptom.kind, symptom.aspect, Region::shape, {}, {}};
  const std::vector<Location> locations = significant_deviations(minimal);
  if (minimal.is_document()) {
    cause.trait = {"a document converted to " + printable(minimal.request().to), "documents"};
    return cause;
  }
  if (symptom.kind == Kind::representation) {
    // An API represents a whole component in one way, whichever characters show it.
    cause.region = region_of(symptom.component, "");
    cause.trait = {"the {}", "the {}"};
    return cause;
  }
  if (symptom.kind == Kind::accepted_invalid && moves_the_path(minimal, answer)) {
    if (const std::optional<std::string> rule = broken_path_rule(answer)) {
      cause.region = Region::path;
      cause.trait = {*rule, *rule};
      return cause;
    }
  }
  if (locations.empty()) {
    const bool is_part = symptom.component != Component::none;
    if (is_part) cause.region = region_of(symptom.component, "");
    cause.trait = {is_part ? "the {} of even the plainest input" : "even the plainest input",
                   "even the plainest input"};
    return cause;
  }
  find_trait(minimal, locations, cause);
  if (cause.location) return cause;
  if (locations.size() > 1 || !minimal[locations[0]]) {
    cause.trait = shape_trait(minimal, locations);
    return cause;
  }
  cause.region = region_of(locations[0].component, "");
  cause.trait = {shape_phrase(minimal, locations[0], "{}"), "the form of the {}"};
  return cause;
}

std::string section_of(Region region) {
  return "RFC 3986 " + std::string(region_facts[static_cast<std::size_t>(region)].section);
}

std::string section_of(const Cause& cause, const Request& request) {
  const bool breaks_the_grammar = cause.op == Op::parse || cause.op == Op::set ||
                                  cause.op == Op::repair ||
                                  (cause.kind == Kind::accepted_invalid && cause.location);
  if (cause.op == Op::resolve) {
    // Section 5.2.1 reads the base, and 5.2.2 does all the rest.
    const bool is_in_base = cause.location && cause.location->operand == 1;
    return is_in_base && cause.kind == Kind::refused_valid ? "RFC 3986 5.2.1" : "RFC 3986 5.2.2";
  }
  if (!breaks_the_grammar || cause.op == Op::expand)
    return std::string(vectors::topic_of(request).section);
  if (is_iri_rule(reference_rule_for(request.input))) return "RFC 3987 2.2";
  return section_of(cause.region);
}

}  // namespace urigram::testing

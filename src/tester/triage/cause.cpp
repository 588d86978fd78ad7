#include "tester/triage/cause.hpp"

#include <algorithm>
#include <urigram/display.hpp>
#include <urigram/rule.hpp>

#include "tester/triage/traits.hpp"
#include "vectors/model/topics.hpp"

namespace urigram::testing {
namespace {

struct PlaceFacts {
  std::string_view name;
  std::string_view section;
};

constexpr PlaceFacts place_facts[] = {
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

Place place_of(Component component, std::string_view value) {
  switch (component) {
    case Component::scheme: return Place::scheme;
    case Component::userinfo: return Place::userinfo;
    case Component::port: return Place::port;
    case Component::path: return Place::path;
    case Component::query: return Place::query;
    case Component::fragment: return Place::fragment;
    default: break;
  }
  if (is_future_literal(value)) return Place::ip_future;
  return value.starts_with('[') && value != "[" ? Place::ipv6 : Place::host;
}

/// For a deviation that has no odd character: it is absent, empty, or merely there.
std::string shape_phrase(const Specimen& specimen, Slot slot, std::string_view name) {
  const Part& value = specimen[slot];
  std::string noun(name);
  if (slot.operand == 1 && specimen.request().op != Op::equal) noun.insert(0, "base ");
  if (!value) return "no " + noun;
  if (value->empty()) return "an empty " + noun;
  if (slot.component == Component::scheme && !specimen.is_plain(slot)) {
    return "the " + noun + " '" + printable(*value) + "'";
  }
  if (slot.component == Component::scheme) return "an unknown " + noun;
  if (slot.component != Component::path) return "a " + noun;
  if (value->ends_with('/')) return "a " + noun + " that ends in '/'";
  if (!value->starts_with('/')) return "a rootless " + noun;
  return "a " + noun + (value->rfind('/') == 0 ? " of one segment" : " of several segments");
}

Trait shape_trait(const Specimen& specimen, const std::vector<Slot>& slots) {
  Trait trait;
  const auto add = [](std::string& list, const std::string& phrase) {
    list += (list.empty() ? "" : " and ") + phrase;
  };
  for (const Slot slot : slots) {
    std::string_view name = slot.component == Component::host && !specimen[slot]
                                ? "authority"
                                : name_of(slot.component);
    // Either of these ends the path, which is what matters to a shape.
    const bool ends_path = slot.component > Component::path && specimen.request().op == Op::parse;
    const std::string phrase = shape_phrase(specimen, slot, ends_path ? "query or fragment" : name);
    add(trait.mark, phrase);
    if (!specimen.is_plain(slot) && trait.family.empty()) trait.family = "shapes with " + phrase;
  }
  trait.mark.insert(0, "an input with ");
  if (trait.family.empty()) trait.family = "several components together";
  return trait;
}

/// Of the deviations with a trait, a character is a likelier cause than a pattern around it.
void find_trait(const Specimen& specimen, const std::vector<Slot>& slots, Cause& cause) {
  for (const Slot slot : slots) {
    if (!specimen[slot] || specimen.is_plain(slot)) continue;
    const Place place = place_of(slot.component, *specimen[slot]);
    std::optional<Trait> trait = trait_of(*specimen[slot], place, specimen.filler(slot));
    if (!trait || (cause.slot && cause.trait.is_character && !trait->is_character)) continue;
    cause.place = place;
    cause.trait = std::move(*trait);
    cause.slot = slot;
  }
}

/// The slash that an authority forces on the baseline's path is no deviation of its own.
std::vector<Slot> telling_deviations(const Specimen& specimen) {
  std::vector<Slot> slots = specimen.deviations();
  const Slot path{0, Component::path};
  if (specimen[{0, Component::host}] && specimen.is_plain(path)) std::erase(slots, path);
  return slots;
}

/// Which of the three rules on how a path begins (RFC 3986 section 3.3) the parser's own reading
/// breaks. It lacks that one check, however many bad schemes and authorities end up in its path.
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
bool moves_the_path(const Specimen& specimen, const Answer& answer) {
  const auto* path = std::get_if<std::string>(&answer[Component::path]);
  return path != nullptr && *path != specimen[{0, Component::path}] &&
         specimen.request().input.find(*path) != std::string::npos;
}

}  // namespace

std::string_view name_of(Place place) { return place_facts[static_cast<std::size_t>(place)].name; }

Cause cause_of(const Specimen& minimal, const Symptom& symptom, const Answer& answer) {
  Cause cause{minimal.request().op, symptom.kind, symptom.aspect, Place::shape, {}, {}};
  const std::vector<Slot> slots = telling_deviations(minimal);
  if (minimal.is_document()) {
    cause.trait = {"a document converted to " + printable(minimal.request().to), "documents"};
    return cause;
  }
  if (symptom.kind == Kind::representation) {
    // An API represents a whole component in one way, whichever characters show it.
    cause.place = place_of(symptom.component, "");
    cause.trait = {"the {}", "the {}"};
    return cause;
  }
  if (symptom.kind == Kind::accepted_invalid && moves_the_path(minimal, answer)) {
    if (const std::optional<std::string> rule = broken_path_rule(answer)) {
      cause.place = Place::path;
      cause.trait = {*rule, *rule};
      return cause;
    }
  }
  if (slots.empty()) {
    const bool is_part = symptom.component != Component::none;
    if (is_part) cause.place = place_of(symptom.component, "");
    cause.trait = {is_part ? "the {} of even the plainest input" : "even the plainest input",
                   "even the plainest input"};
    return cause;
  }
  find_trait(minimal, slots, cause);
  if (cause.slot) return cause;
  if (slots.size() > 1 || !minimal[slots[0]]) {
    cause.trait = shape_trait(minimal, slots);
    return cause;
  }
  cause.place = place_of(slots[0].component, "");
  cause.trait = {shape_phrase(minimal, slots[0], "{}"), "the form of the {}"};
  return cause;
}

std::string section_of(const Cause& cause, const Request& request) {
  const bool breaks_the_grammar = cause.op == Op::parse || cause.op == Op::set ||
                                  cause.op == Op::repair ||
                                  (cause.kind == Kind::accepted_invalid && cause.slot);
  if (!breaks_the_grammar) return std::string(vectors::topic_of(request).section);
  if (is_iri_rule(reference_rule_for(request.input))) return "RFC 3987 2.2";
  return "RFC 3986 " + std::string(place_facts[static_cast<std::size_t>(cause.place)].section);
}

}  // namespace urigram::testing

#pragma once

// Any sequence of edits reads back what was set. The first line of a script is a reference. Each
// other line is an edit: a byte that picks the operation, one for its options, and its text.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/urigram.hpp>
#include <utility>
#include <vector>

#include "fuzz/support/law.hpp"

namespace urigram::edit_laws {

using fuzz::require;
using Pair = std::pair<std::string, std::optional<std::string>>;

struct Edit {
  unsigned operation;
  std::size_t index;
  Content::Kind kind;
  std::string_view text;

  Content content(std::string_view part) const { return {part, kind}; }
  Plus plus() const { return kind == Content::Kind::form ? Plus::space : Plus::literal; }

  /// The bytes that `part` stands for. Invalid escapes stand for nothing, and must be refused.
  std::string meaning(std::string_view part) const {
    if (kind != Content::Kind::escaped) return std::string(part);
    const Result<std::string> decoded = percent_decode(part);
    return decoded ? *decoded : "(invalid)";
  }
};

inline bool is_within(Component inner, Component outer) {
  using enum Component;
  const bool in_userinfo = inner == user || inner == password;
  if (outer == authority) return in_userinfo || inner == userinfo || inner == host || inner == port;
  return outer == userinfo && in_userinfo;
}

inline bool is_guarded(std::string_view path, const std::string& wanted) {
  return path == wanted || path == "/" + wanted || path == "/." + wanted || path == "./" + wanted;
}

inline void require_the_rest_unchanged(const View& before, const View& after, Component edited) {
  for (unsigned i = 0; i < static_cast<unsigned>(Component::none); ++i) {
    const auto other = static_cast<Component>(i);
    if (other == edited || is_within(other, edited) || is_within(edited, other)) continue;
    const bool is_opened = !before.get(other) && after.get(other) == "" &&
                           (other == Component::host || other == Component::user);
    require(other == Component::path ? is_guarded(after.path(), std::string(before.path()))
                                     : before.get(other) == after.get(other) || is_opened,
            "an edit leaves the other components alone");
  }
}

inline bool set_component(Reference& reference, const Edit& edit, Component component) {
  const Reference before = reference;
  const std::string wanted = edit.meaning(edit.text);
  if (!reference.set(component, edit.content(edit.text))) return false;
  const Plus plus = component == Component::query ? edit.plus() : Plus::literal;
  const std::string found = reference.decoded(component, plus)->str();
  const bool has_host = component == Component::host || component == Component::authority;
  require(component == Component::path
              ? is_guarded(found, wanted)
              : found == wanted || (has_host && reference.host_kind() == HostKind::ipv6),
          "a component reads back as it was set");
  require_the_rest_unchanged(before, reference, component);
  return true;
}

inline bool remove_component(Reference& reference, Component component) {
  const Reference before = reference;
  reference.remove(component);
  require(component == Component::path ? reference.path().empty() : !reference.get(component),
          "a removed component is absent");
  if (component == Component::host) component = Component::authority;
  if (component == Component::user) component = Component::userinfo;
  require_the_rest_unchanged(before, reference, component);
  return true;
}

inline std::vector<std::string> segments_of(const View& reference) {
  std::vector<std::string> segments;
  for (const Decoded segment : reference.decoded_segments()) segments.push_back(segment.str());
  return segments;
}

inline bool edit_segments(Reference& reference, const Edit& edit, unsigned operation) {
  const Reference before = reference;
  std::vector<std::string> model = segments_of(reference);
  const std::string wanted = edit.meaning(edit.text);
  const Content segment = edit.content(edit.text);
  const auto at = model.begin() + static_cast<std::ptrdiff_t>(std::min(edit.index, model.size()));
  if (operation == 0) {
    if (!reference.append_segment(segment)) return false;
    if (!model.empty() && model.back().empty()) model.pop_back();
    model.push_back(wanted);
  } else if (operation == 1) {
    if (!reference.insert_segment(edit.index, segment)) return false;
    model.insert(at, wanted);
  } else if (operation == 2) {
    if (!reference.replace_segment(edit.index, segment)) return false;
    model.at(edit.index) = wanted;
  } else {
    const auto count = std::min(static_cast<std::ptrdiff_t>(edit.text.size()), model.end() - at);
    if (!reference.erase_segments(edit.index, edit.text.size())) return false;
    model.erase(at, at + count);
  }
  if (model == std::vector<std::string>{""}) model.clear();
  std::vector<std::string> found = segments_of(reference);
  if (found.size() == model.size() + 1 && found.front() == ".") found.erase(found.begin());
  require(found == model, "segments change as the items of a vector do");
  require(reference.has_absolute_path() == before.has_absolute_path() || before.has_authority(),
          "a path keeps its root, or its lack of one");
  require_the_rest_unchanged(before, reference, Component::path);
  return true;
}

inline std::vector<Pair> parameters_of(const View& reference, Plus plus) {
  std::vector<Pair> pairs;
  for (const Parameter each : reference.parameters()) {
    pairs.emplace_back(each.decoded_key(plus).str(), std::nullopt);
    if (each.has_value()) pairs.back().second = each.decoded_value(plus)->str();
  }
  return pairs;
}

inline bool edit_parameters(Reference& reference, const Edit& edit, unsigned operation) {
  const Reference before = reference;
  const std::size_t space = edit.text.rfind(' ');
  const Content key = edit.content(edit.text.substr(0, space));
  std::optional<Content> value;
  Pair wanted{edit.meaning(key.text()), std::nullopt};
  if (space != std::string_view::npos) {
    value = edit.content(edit.text.substr(space + 1));
    wanted.second = edit.meaning(value->text());
  }
  std::vector<Pair> model = parameters_of(reference, edit.plus());
  const auto has_key = [&](const Pair& each) { return each.first == wanted.first; };
  const auto at = model.begin() + static_cast<std::ptrdiff_t>(std::min(edit.index, model.size()));
  if (operation == 0) {
    if (!reference.insert_parameter(edit.index, key, value)) return false;
    model.insert(at, wanted);
  } else if (operation == 1) {
    if (!reference.replace_parameter(edit.index, key, value)) return false;
    model.at(edit.index) = wanted;
  } else if (operation == 2) {
    if (!reference.erase_parameter(edit.index)) return false;
    model.erase(at);
  } else if (operation == 3) {
    if (!reference.set_parameter(key, value)) return false;
    const auto first = std::find_if(model.begin(), model.end(), has_key) - model.begin();
    std::erase_if(model, has_key);
    model.insert(model.begin() + first, wanted);
  } else {
    if (!Reference().append_parameter(key, std::nullopt)) return false;
    require(reference.erase_parameters(key) == std::erase_if(model, has_key),
            "erasures are counted");
  }
  if (model == std::vector<Pair>{{"", std::nullopt}}) model.clear();
  require(parameters_of(reference, edit.plus()) == model,
          "parameters change as the items of a vector do");
  require_the_rest_unchanged(before, reference, Component::query);
  return true;
}

inline bool apply(Reference& reference, const Edit& edit) {
  const unsigned operation = edit.operation % 29;
  if (operation < 10) return set_component(reference, edit, static_cast<Component>(operation));
  if (operation < 20) return remove_component(reference, static_cast<Component>(operation - 10));
  if (operation < 24) return edit_segments(reference, edit, operation - 20);
  return edit_parameters(reference, edit, operation - 24);
}

inline bool run_line(Reference& reference, std::string_view line) {
  const auto options = static_cast<unsigned char>(line[1]);
  Edit edit{static_cast<unsigned char>(line[0]), options >> 2U & 3U,
            static_cast<Content::Kind>(options & 3U), line.substr(2)};
  if ((options & 0x30U) == 0x30U) {
    edit.text = reference.str().substr(std::min(edit.text.size(), reference.str().size()), 9);
  }
  const Reference before = reference;
  const bool is_done = apply(reference, edit);
  require(is_done || (reference == before && reference.layout() == before.layout()),
          "a failed edit changes nothing");
  const bool is_plain = edit.kind == Content::Kind::plain || edit.kind == Content::Kind::form;
  const bool keeps_rule = is_plain && reference.host() == before.host();
  const Result<View> again =
      parse(reference.str(), keeps_rule ? reference_rule_for(before.str()) : Rule::iri_reference);
  require(again && again->layout() == reference.layout(),
          "a result parses again to the same components, and only a host makes plain text an IRI");
  return is_done;
}

/// Returns how many edits succeeded.
inline std::size_t run_script(std::string_view script) {
  const auto next_line = [&] {
    const std::string_view line = script.substr(0, script.find('\n'));
    script.remove_prefix(std::min(line.size() + 1, script.size()));
    return line;
  };
  const Result<View> start = parse(next_line(), Rule::iri_reference);
  Reference reference(start ? *start : View());
  std::size_t done = 0;
  while (!script.empty()) {
    if (const std::string_view line = next_line(); line.size() >= 2)
      done += run_line(reference, line);
  }
  return done;
}

}  // namespace urigram::edit_laws

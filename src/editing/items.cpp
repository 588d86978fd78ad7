// Editing the segments of a path and the parameters of a query: both are items between delimiters.

#include <algorithm>
#include <functional>
#include <iterator>
#include <urigram/reference.hpp>
#include <vector>

#include "editing/component_writer.hpp"
#include "editing/editor.hpp"
#include "generated/characters.hpp"
#include "operations/dot_segment.hpp"
#include "text/glob.hpp"

namespace urigram {
namespace editing {
namespace {

/// Moves `at` on by `steps`, and tells whether there were that many items left.
template <class Items>
bool advance(const Items& items, typename Items::iterator& at, std::size_t steps) noexcept {
  const auto end = items.end();
  for (; steps != 0 && at != end; --steps) ++at;
  return steps == 0;
}

/// The items from `first` up to `last`, at least one, with the delimiter that they make needless.
template <class Items>
Span span_to_erase(const Editor& editor, const Items& items, typename Items::iterator first,
                   typename Items::iterator last) noexcept {
  const std::size_t begin = editor.span_of(first.raw()).begin;
  if (last != items.end()) return {begin, editor.span_of(last.raw()).begin};
  return {first == items.begin() ? begin : begin - 1, editor.span_of((--last).raw()).end};
}

Error no_such_item(Component component, std::size_t index, std::size_t size) {
  const char* const items = component == Component::path ? " segments" : " parameters";
  return {ErrorCode::invalid_edit, 0, component,
          "index " + std::to_string(index) + " is out of range: there are " + std::to_string(size) +
              items};
}

constexpr Escaping segment_escaping{Component::path, Production::ipath, &chars::segment, "/"};

/// Editing the segments of a path never makes it absolute, but under an authority.
Root root_of(const Reference& reference) noexcept {
  return reference.has_absolute_path() ? Root::as_written : Root::none;
}

/// Escaped text is the caller's own syntax. In decoded text `%2E%2E` would climb as well, once
/// normalized (RFC 3986 section 6.2.2).
Status write_name(ComponentWriter& writer, Content segment) {
  if (segment.kind() != Content::Kind::escaped &&
      is_dot_segment(segment.text(), is_decoded(segment) ? Dots::escaped_too : Dots::literal)) {
    return Error(ErrorCode::invalid_edit, 0, Component::path,
                 "'" + std::string(segment.text()) +
                     "' is a step through the path and cannot be a name (RFC 3986 section 3.3)");
  }
  return writer.write_content(segment, segment_escaping);
}

Status write_segment(Reference& reference, Span span, std::string_view before, Content segment,
                     std::string_view after) {
  ComponentWriter writer(reference);
  writer.write(before);
  if (Status status = write_name(writer, segment); !status) return status;
  writer.write(after);
  return Editor(reference).replace(Component::path, span, writer.view(), root_of(reference));
}

/// Puts `segment` at the end of the path, after a slash if `needs_slash`.
Status write_last_segment(Reference& reference, bool needs_slash, Content segment) {
  const std::size_t end = reference.layout().path_end;
  needs_slash |= reference.has_authority() && reference.path().empty();
  return write_segment(reference, {end, end}, needs_slash ? "/" : "", segment, "");
}

// Many servers read `+` as a space, and some split at `;`. Escaped, all read them alike.
constexpr CharSet value_chars = chars::query - CharSet("&+;");
constexpr CharSet key_chars = value_chars - CharSet("=");
constexpr CharSet form_value_chars = value_chars | CharSet(" ");
constexpr CharSet form_key_chars = key_chars | CharSet(" ");

constexpr Escaping key_escaping{Component::query, Production::iquery, &key_chars,
                                "&=", &form_key_chars};
constexpr Escaping value_escaping{Component::query, Production::iquery, &value_chars, "&",
                                  &form_value_chars};

Status write_key_and_value(ComponentWriter& writer, Content key,
                           const std::optional<Content>& value) {
  Status status = writer.write_content(key, key_escaping);
  if (!status || !value) return status;
  writer.write("=");
  return writer.write_content(*value, value_escaping);
}

Status write_parameter(Reference& reference, Span span, std::string_view before, Content key,
                       const std::optional<Content>& value, std::string_view after) {
  ComponentWriter writer(reference);
  writer.write(before);
  if (Status status = write_key_and_value(writer, key, value); !status) return status;
  writer.write(after);
  return Editor(reference).replace(Component::query, span, writer.view());
}

/// Writes, each after an `&`, the parameters from `at` on that stay. Returns how many do not.
template <class Predicate>
std::size_t write_the_rest(ComponentWriter& writer, const Parameters& all, Parameters::iterator at,
                           const Predicate& is_unwanted) {
  std::size_t dropped = 0;
  for (const auto end = all.end(); at != end; ++at) {
    if (is_unwanted(*at)) {
      ++dropped;
    } else {
      writer.write("&", at.raw());
    }
  }
  return dropped;
}

template <class Predicate>
std::size_t erase_where(Reference& reference, const Predicate& is_unwanted) {
  const Parameters all = reference.parameters();
  const auto first = std::find_if(all.begin(), all.end(), std::cref(is_unwanted));
  if (first == all.end()) return 0;
  ComponentWriter rest(reference);
  const std::size_t erased = 1 + write_the_rest(rest, all, std::next(first), is_unwanted);
  Editor editor(reference);
  const std::size_t begin = editor.span_of(first.raw()).begin;
  const std::size_t end = reference.layout().query_end;
  if (rest.size() == 0) {
    // The `&` or `?` before them goes too.
    editor.erase(Component::query, {begin - 1, end});
  } else {
    editor.splice(Component::query, {begin, end}, rest.view().substr(1));
  }
  return erased;
}

Plus plus_in(Content key) noexcept {
  const bool is_form =
      key.kind() == Content::Kind::form || key.kind() == Content::Kind::decoded_form;
  return is_form ? Plus::space : Plus::literal;
}

}  // namespace
}  // namespace editing

URIGRAM_INLINE_CALLS Status Reference::append_segment(Content segment) {
  return editing::write_last_segment(*this, !path().empty() && !path().ends_with('/'), segment);
}

Status Reference::insert_segment(std::size_t index, Content segment) {
  using namespace editing;
  const Segments all = segments();
  auto at = all.begin();
  if (!advance(all, at, index)) return no_such_item(Component::path, index, all.size());
  if (at == all.end()) return write_last_segment(*this, !all.empty(), segment);
  const std::size_t begin = Editor(*this).span_of(*at).begin;
  return write_segment(*this, {begin, begin}, "", segment, "/");
}

Status Reference::replace_segment(std::size_t index, Content segment) {
  using namespace editing;
  const Segments all = segments();
  auto at = all.begin();
  advance(all, at, index);
  if (at == all.end()) return no_such_item(Component::path, index, all.size());
  return write_segment(*this, Editor(*this).span_of(*at), "", segment, "");
}

Status Reference::erase_segments(std::size_t index, std::size_t count) {
  using namespace editing;
  const Segments all = segments();
  auto first = all.begin();
  advance(all, first, index);
  if (first == all.end()) return no_such_item(Component::path, index, all.size());
  auto last = first;
  advance(all, last, count);
  Editor editor(*this);
  if (count != 0)
    editor.erase(Component::path, span_to_erase(editor, all, first, last), root_of(*this));
  return {};
}

URIGRAM_INLINE_CALLS Status Reference::append_parameter(Content key,
                                                        const std::optional<Content>& value) {
  const std::string_view before = !query() ? "?" : query()->empty() ? "" : "&";
  return editing::write_parameter(*this, {layout_.query_end, layout_.query_end}, before, key, value,
                                  "");
}

Status Reference::insert_parameter(std::size_t index, Content key,
                                   const std::optional<Content>& value) {
  using namespace editing;
  const Parameters all = parameters();
  auto at = all.begin();
  if (!advance(all, at, index)) return no_such_item(Component::query, index, all.size());
  if (at == all.end()) return append_parameter(key, value);
  const std::size_t begin = Editor(*this).span_of(at.raw()).begin;
  return write_parameter(*this, {begin, begin}, "", key, value, "&");
}

Status Reference::replace_parameter(std::size_t index, Content key,
                                    const std::optional<Content>& value) {
  using namespace editing;
  const Parameters all = parameters();
  auto at = all.begin();
  advance(all, at, index);
  if (at == all.end()) return no_such_item(Component::query, index, all.size());
  return write_parameter(*this, Editor(*this).span_of(at.raw()), "", key, value, "");
}

Status Reference::set_parameter(Content key, const std::optional<Content>& value) {
  using namespace editing;
  ComponentWriter written_key(*this);
  if (Status status = written_key.write_content(key, key_escaping); !status) return status;
  const Decoded name(written_key.view(), plus_in(key));
  const auto has_key = [&](const Parameter& each) {
    return each.decoded_key(plus_in(key)) == name;
  };

  const Parameters all = parameters();
  const auto first = std::find_if(all.begin(), all.end(), has_key);
  if (first == all.end()) return append_parameter(key, value);
  ComponentWriter writer(*this);
  if (Status status = write_key_and_value(writer, key, value); !status) return status;
  Editor editor(*this);
  Span span = editor.span_of(first.raw());
  if (std::any_of(std::next(first), all.end(), has_key)) {
    write_the_rest(writer, all, std::next(first), has_key);
    span.end = layout_.query_end;
  }
  return editor.replace(Component::query, span, writer.view());
}

Status Reference::erase_parameter(std::size_t index) {
  using namespace editing;
  const Parameters all = parameters();
  auto at = all.begin();
  advance(all, at, index);
  if (at == all.end()) return no_such_item(Component::query, index, all.size());
  Editor editor(*this);
  const bool is_only_one = at.raw().size() == query()->size();
  editor.erase(Component::query, is_only_one ? editor.span_of(Component::query)
                                             : span_to_erase(editor, all, at, std::next(at)));
  return {};
}

std::size_t Reference::erase_parameters(Content key) {
  using namespace editing;
  if (!query()) return 0;
  ComponentWriter written_key(*this);
  if (!written_key.write_content(key, key_escaping)) return 0;
  const Decoded name(written_key.view(), plus_in(key));
  return erase_where(*this,
                     [&](const Parameter& each) { return each.decoded_key(plus_in(key)) == name; });
}

std::size_t Reference::erase_parameters_if(
    const std::function<bool(const Parameter&)>& is_unwanted) {
  return editing::erase_where(*this, is_unwanted);
}

std::size_t Reference::erase_parameters_matching(std::string_view pattern) {
  if (!query()) return 0;
  const Glob glob(pattern);
  std::string decoded;
  return editing::erase_where(*this, [&](const Parameter& each) {
    if (each.key().find('%') == std::string_view::npos) return glob.matches(each.key());
    decoded.clear();
    each.decoded_key().append_to(decoded);
    return glob.matches(decoded);
  });
}

Status Reference::set_items(Component component,
                            const std::function<void(const AddItem&)>& add_all) {
  using namespace editing;
  const bool is_path = component == Component::path;
  ComponentWriter writer(*this);
  if (is_path && has_absolute_path()) writer.write("/");
  std::string_view delimiter = !is_path ? "?" : has_authority() && path().empty() ? "/" : "";
  Status status;
  const auto add = [&](Content item, const std::optional<Content>& value) {
    if (!status) return;
    writer.write(std::exchange(delimiter, is_path ? "/" : "&"));
    status = is_path ? write_name(writer, item) : write_key_and_value(writer, item, value);
  };
  // A `std::function` would allocate for a copy.
  add_all(std::cref(add));
  if (!status) return status;
  Editor editor(*this);
  return editor.replace(component, editor.span_of(component), writer.view(), root_of(*this));
}

void Reference::sort_parameters(Plus plus) {
  const auto by_key = [plus](const Parameter& a, const Parameter& b) {
    return a.decoded_key(plus) < b.decoded_key(plus);
  };
  const Parameters all = parameters();
  if (std::is_sorted(all.begin(), all.end(), by_key)) return;
  // Each is decoded once, since it is compared many times.
  std::string keys;
  keys.reserve(query()->size());
  std::vector<std::pair<std::string_view, std::string_view>> keyed;
  keyed.reserve(all.size());
  for (const Parameter each : all) {
    const std::size_t begin = keys.size();
    each.decoded_key(plus).append_to(keys);
    keyed.emplace_back(std::string_view(keys).substr(begin), each.str());
  }
  std::stable_sort(keyed.begin(), keyed.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  TextBuffer sorted;
  for (const auto& [key, text] : keyed) sorted.write("&", text);
  editing::Editor editor(*this);
  editor.splice(Component::query, editor.span_of(*query()), sorted.view().substr(1));
}

}  // namespace urigram

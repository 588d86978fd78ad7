#include <algorithm>
#include <functional>
#include <iterator>
#include <urigram/reference.hpp>

#include "editing/editor.hpp"
#include "editing/items.hpp"
#include "editing/patch.hpp"
#include "generated/characters.hpp"

namespace urigram {
namespace editing {
namespace {

// Many servers read `+` as a space, and some split at `;`. Escaped, all read them alike.
constexpr CharSet value_chars = chars::query - CharSet("&+;");
constexpr CharSet key_chars = value_chars - CharSet("=");
constexpr CharSet form_value_chars = value_chars | CharSet(" ");
constexpr CharSet form_key_chars = key_chars | CharSet(" ");

constexpr Slot key_slot{Component::query, Production::iquery, &key_chars, "&=", &form_key_chars};
constexpr Slot value_slot{Component::query, Production::iquery, &value_chars, "&",
                          &form_value_chars};

Status draft_parameter(Patch& patch, Content key, const std::optional<Content>& value) {
  Status status = patch.append(key, key_slot);
  if (!status || !value) return status;
  patch.append('=');
  return patch.append(*value, value_slot);
}

Status write_parameter(Reference& reference, Span span, std::string_view before, Content key,
                       const std::optional<Content>& value, std::string_view after) {
  Patch patch(reference);
  patch.append(before);
  if (Status status = draft_parameter(patch, key, value); !status) return status;
  patch.append(after);
  return Editor(reference).replace(Component::query, span, patch.str());
}

/// Drafts, each after an `&`, the parameters from `at` on that stay. Returns how many do not.
template <class Predicate>
std::size_t draft_the_rest(Patch& patch, const Parameters& all, Parameters::iterator at,
                           const Predicate& is_unwanted) {
  std::size_t dropped = 0;
  for (const auto end = all.end(); at != end; ++at) {
    if (is_unwanted(*at)) {
      ++dropped;
    } else {
      patch.append('&');
      patch.append(at.raw());
    }
  }
  return dropped;
}

template <class Predicate>
std::size_t erase_where(Reference& reference, const Predicate& is_unwanted) {
  const Parameters all = reference.parameters();
  const auto first = std::find_if(all.begin(), all.end(), std::cref(is_unwanted));
  if (first == all.end()) return 0;
  Patch rest;
  const std::size_t erased = 1 + draft_the_rest(rest, all, std::next(first), is_unwanted);
  Editor editor(reference);
  const std::size_t begin = editor.span_of(first.raw()).begin;
  const std::size_t end = reference.layout().query_end;
  if (rest.size() == 0) {
    // The `&` or `?` before them goes too.
    editor.erase(Component::query, {begin - 1, end});
  } else {
    editor.splice(Component::query, {begin, end}, rest.str().substr(1));
  }
  return erased;
}

Plus plus_in(Content key) noexcept {
  return key.kind() == Content::Kind::form ? Plus::space : Plus::literal;
}

}  // namespace
}  // namespace editing

Status Reference::append_parameter(Content key, const std::optional<Content>& value) {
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
  Patch written_key;
  if (Status status = written_key.append(key, key_slot); !status) return status;
  const Decoded name(written_key.str(), plus_in(key));
  const auto has_key = [&](const Parameter& each) {
    return each.decoded_key(plus_in(key)) == name;
  };

  const Parameters all = parameters();
  const auto first = std::find_if(all.begin(), all.end(), has_key);
  if (first == all.end()) return append_parameter(key, value);
  Patch patch(*this);
  if (Status status = draft_parameter(patch, key, value); !status) return status;
  Editor editor(*this);
  Span span = editor.span_of(first.raw());
  if (std::any_of(std::next(first), all.end(), has_key)) {
    draft_the_rest(patch, all, std::next(first), has_key);
    span.end = layout_.query_end;
  }
  return editor.replace(Component::query, span, patch.str());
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
  Patch written_key;
  if (!written_key.append(key, key_slot)) return 0;
  const Decoded name(written_key.str(), plus_in(key));
  return erase_where(*this,
                     [&](const Parameter& each) { return each.decoded_key(plus_in(key)) == name; });
}

std::size_t Reference::erase_parameters_if(
    const std::function<bool(const Parameter&)>& is_unwanted) {
  return editing::erase_where(*this, is_unwanted);
}

}  // namespace urigram

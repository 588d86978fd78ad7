#include <stdexcept>
#include <urigram/normalize.hpp>

#include "operations/draft.hpp"
#include "operations/failures.hpp"
#include "operations/normal_form.hpp"
#include "syntax/percent.hpp"
#include "syntax/utf8.hpp"

namespace urigram {
namespace {

enum class NormalAs : bool { uri, iri };

bool has_unseen_character(std::string_view text) noexcept {
  while (!text.empty()) {
    const utf8::Character next = utf8::decode(text);
    if (code_points::unseen.contains(next.code_point)) return true;
    text.remove_prefix(next.size);
  }
  return false;
}

bool is_shown(Survey found, NormalAs form) noexcept {
  return form == NormalAs::iri || found.has_any(Survey::non_ascii);
}

/// False if in doubt.
bool is_unchanged(const View& view, Survey found, Level level, NormalAs form) noexcept {
  if (!looks_normal(view, found, level)) return false;
  if (!is_shown(found, form)) return true;
  return !found.has_any(Survey::escapes) &&
         !(found.has_any(Survey::non_ascii) && has_unseen_character(view.str()));
}

/// Makes `component` end at `end`, and all after it empty.
void end_component(Layout& layout, Component component, std::uint32_t end) noexcept {
  switch (component) {
    case Component::scheme: layout.scheme_end = end; [[fallthrough]];
    case Component::userinfo: layout.host_begin = end; [[fallthrough]];
    case Component::host: layout.host_end = end; [[fallthrough]];
    case Component::port: layout.path_begin = end; [[fallthrough]];
    case Component::path: layout.path_end = end; [[fallthrough]];
    case Component::query: layout.query_end = end; break;
    default: break;
  }
}

void write_normal_form(const View& view, Survey found, const Normalization& how, NormalAs form,
                       Reference& out) {
  const std::string_view text = view.str();
  const std::size_t room = found.has_any(Survey::non_ascii) ? room_to_escape(text) : text.size();
  Draft draft(out, room + NormalForm::most_growth, {text});
  NormalForm normal(view, found, how);
  Layout layout;
  for (NormalForm::Piece piece; !(piece = normal.next()).text.empty();) {
    char* const start = draft.end();
    draft.set_end(normal.write(start, piece));
    if (is_shown(found, form)) {
      draft.set_end(percent::write_shown(start, {start, draft.end()}, piece.component));
    }
    end_component(layout, piece.component, draft.offset());
  }
  if (draft.size() > max_size) throw std::length_error(result_too_long().message());
  draft.commit(layout);
}

void normalize_into(const View& view, const Normalization& how, NormalAs form, Reference& out) {
  const Survey found = survey(view);
  if (!is_unchanged(view, found, how.level, form))
    return write_normal_form(view, found, how, form, out);
  out = view;
}

Reference normalized(const View& view, const Normalization& how, NormalAs form) {
  const Survey found = survey(view);
  if (is_unchanged(view, found, how.level, form)) return Reference(view);
  Reference out;
  write_normal_form(view, found, how, form, out);
  return out;
}

}  // namespace

std::optional<Level> level_named(std::string_view name) noexcept {
  if (name == "syntax") return Level::syntax;
  if (name == "scheme") return Level::scheme;
  return std::nullopt;
}

Reference normalize(const View& reference, const Normalization& how) {
  return normalized(reference, how, NormalAs::uri);
}

Reference normalize_iri(const View& reference, const Normalization& how) {
  return normalized(reference, how, NormalAs::iri);
}

void normalize(const View& reference, Reference& out, const Normalization& how) {
  normalize_into(reference, how, NormalAs::uri, out);
}

void normalize_iri(const View& reference, Reference& out, const Normalization& how) {
  normalize_into(reference, how, NormalAs::iri, out);
}

}  // namespace urigram

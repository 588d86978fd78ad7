#include <cstdint>
#include <stdexcept>
#include <urigram/normalize.hpp>

#include "operations/normal_form.hpp"
#include "operations/result_writer.hpp"
#include "text/percent.hpp"
#include "text/raise.hpp"

namespace urigram {
namespace {

enum class NormalAs : std::uint8_t { given, uri, iri };

/// What normalizing a reference takes.
struct Plan {
  QuickCheck found;
  /// Whether its normal form as a URI is converted to an IRI.
  bool is_shown = false;

  /// False if `view` is certainly normal already.
  bool changes(const View& view, Level level) const noexcept {
    return is_shown || found.has_any(QuickCheck::non_ascii) || !looks_normal(view, found, level);
  }
};

Plan plan_for(const View& view, NormalAs form) noexcept {
  QuickCheck found = quick_check(view);
  const bool is_iri = found.has_any(QuickCheck::non_ascii);
  if (form == NormalAs::uri || (form == NormalAs::given && !is_iri)) return {found};
  if (found.has_any(QuickCheck::non_ascii_escapes) ||
      (is_iri && has_unseen_character(view.str()))) {
    return {found, true};
  }
  // Every character beyond ASCII would be escaped only to be shown again.
  found.clear(QuickCheck::non_ascii);
  return {found};
}

void write_normal_form(const View& view, Plan plan, const Normalization& how, Reference& out) {
  const std::string_view text = view.str();
  const std::size_t room =
      plan.found.has_any(QuickCheck::non_ascii) ? room_to_escape(text) : text.size();
  ResultWriter writer(out, room + NormalForm::most_growth, {text});
  NormalForm form(view, plan.found, how);
  const auto write = [&](std::string_view piece, Component component) {
    if (piece.empty()) return writer.offset();
    char* const start = writer.end();
    char* const end = form.write(start, piece, component);
    writer.set_end(
        plan.is_shown ? percent::write_shown(start, {start, end}, component, form.decoded()) : end);
    return writer.offset();
  };
  Layout layout;
  layout.scheme_end = write(form.scheme, Component::scheme);
  layout.host_begin = write(form.userinfo, Component::userinfo);
  layout.host_end = write(form.host, Component::host);
  write(form.colon, Component::port);
  layout.path_begin = write(form.port, Component::port);
  write(form.urn_namespace, Component::host);
  write(form.path_prefix, Component::path);
  write(form.path, Component::path);
  for (std::string_view run; !(run = form.next_of_path()).empty();) write(run, Component::path);
  layout.path_end = writer.offset();
  layout.query_end = write(form.query, Component::query);
  write(form.fragment, Component::fragment);
  if (writer.size() > max_size) raise<std::length_error>(result_too_long().message());
  writer.commit(layout);
}

void normalize_into(const View& view, const Normalization& how, NormalAs form, Reference& out);

void normalize_with_domains(const View& view, const Normalization& how, NormalAs form,
                            Reference& out) {
  const bool is_iri = form == NormalAs::iri || (form == NormalAs::given && !is_ascii(view.str()));
  Reference converted;
  normalize_into(with_a_labels(view, how, converted), {how.level, how.schemes},
                 is_iri ? NormalAs::iri : NormalAs::uri, out);
  if (is_iri) how.domains->to_u_labels(out, *how.profiles);
}

void normalize_into(const View& view, const Normalization& how, NormalAs form, Reference& out) {
  if (converts_domains(how)) return normalize_with_domains(view, how, form, out);
  const Plan plan = plan_for(view, form);
  if (plan.changes(view, how.level)) return write_normal_form(view, plan, how, out);
  out = view;
}

Reference normalized(const View& view, const Normalization& how, NormalAs form) {
  Reference out;
  normalize_into(view, how, form, out);
  return out;
}

}  // namespace

std::optional<Level> level_named(std::string_view name) noexcept {
  if (name == "syntax") return Level::syntax;
  if (name == "scheme") return Level::scheme;
  return std::nullopt;
}

Reference normalize(const ViewArgument& reference, const Normalization& how) {
  return normalized(reference, how, NormalAs::given);
}

Reference normalize_uri(const ViewArgument& reference, const Normalization& how) {
  return normalized(reference, how, NormalAs::uri);
}

Reference normalize_iri(const ViewArgument& reference, const Normalization& how) {
  return normalized(reference, how, NormalAs::iri);
}

void normalize(const ViewArgument& reference, Reference& out, const Normalization& how) {
  normalize_into(reference, how, NormalAs::given, out);
}

void normalize_uri(const ViewArgument& reference, Reference& out, const Normalization& how) {
  normalize_into(reference, how, NormalAs::uri, out);
}

void normalize_iri(const ViewArgument& reference, Reference& out, const Normalization& how) {
  normalize_into(reference, how, NormalAs::iri, out);
}

}  // namespace urigram

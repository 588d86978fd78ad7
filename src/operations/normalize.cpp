#include <cstdint>
#include <stdexcept>
#include <urigram/normalize.hpp>
#include <utility>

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
    return is_shown || !is_plainly_normal(view, found, level);
  }
};

Plan plan_for(const View& view, QuickCheck found, NormalAs form) noexcept {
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

URIGRAM_NEVER_INLINE void write_piece(ResultWriter& writer, const NormalForm& form,
                                      std::string_view piece, Component component, bool is_shown) {
  char* const start = writer.end();
  char* const end = form.write(start, piece, component);
  writer.set_end(is_shown ? percent::write_shown(start, {start, end}, component, form.decoded())
                          : end);
}

URIGRAM_NEVER_INLINE URIGRAM_INLINE_CALLS void write_normal_form(const View& view, Plan plan,
                                                                 const Normalization& how,
                                                                 Reference& out) {
  const std::string_view text = view.str();
  const std::size_t room =
      plan.found.has_any(QuickCheck::non_ascii) ? room_to_escape(text) : text.size();
  ResultWriter writer(out, room + NormalForm::most_growth, {text});
  NormalForm form(view, plan.found, how);
  // Most pieces stay as they are and follow one another, and are then copied as one.
  std::string_view unwritten(text.data(), 0);
  const auto write = [&](std::string_view piece, Component component) {
    if (piece.data() == unwritten.data() + unwritten.size() && !plan.is_shown &&
        form.is_normal(component)) {
      unwritten = {unwritten.data(), unwritten.size() + piece.size()};
    } else if (!piece.empty()) {
      writer.append(std::exchange(unwritten, {piece.data() + piece.size(), 0}));
      write_piece(writer, form, piece, component, plan.is_shown);
    }
    return static_cast<std::uint32_t>(writer.size() + unwritten.size());
  };
  Layout layout;
  layout.scheme_end = write(form.scheme, Component::scheme);
  layout.host_begin = write(form.userinfo, Component::userinfo);
  layout.host_end = write(form.host, Component::host);
  write(form.colon, Component::port);
  layout.path_begin = write(form.port, Component::port);
  write(form.urn_namespace, Component::host);
  write(form.path_prefix, Component::path);
  layout.path_end = write(form.path, Component::path);
  for (std::string_view run; !(run = form.next_of_path()).empty();) {
    layout.path_end = write(run, Component::path);
  }
  layout.query_end = write(form.query, Component::query);
  write(form.fragment, Component::fragment);
  writer.append(unwritten);
  if (writer.size() > max_size) raise<std::length_error>(result_too_long().message());
  writer.commit(layout);
}

void normalize_into(const View& view, const Normalization& how, NormalAs form, Reference& out);

URIGRAM_NEVER_INLINE void normalize_with_domains(const View& view, const Normalization& how,
                                                 NormalAs form, Reference& out) {
  const bool is_iri = form == NormalAs::iri || (form == NormalAs::given && !is_ascii(view.str()));
  Reference converted;
  normalize_into(with_a_labels(view, how, converted), {how.level, how.schemes},
                 is_iri ? NormalAs::iri : NormalAs::uri, out);
  if (is_iri) how.domains->to_u_labels(out, *how.profiles);
}

void normalize_into(const View& view, const Normalization& how, NormalAs form, Reference& out) {
  if (converts_domains(how)) return normalize_with_domains(view, how, form, out);
  const Plan plan = plan_for(view, quick_check(view), form);
  if (plan.changes(view, how.level)) return write_normal_form(view, plan, how, out);
  out = view;
}

/// The commonest change by far is from `https://example.org` to `https://example.org/`.
bool lacks_only_root(const View& view, Plan plan, const Normalization& how) noexcept {
  return plan.found.flags == 0 && view.layout().path_begin == view.str().size() &&
         !has_port_or_ip_literal(view) && !has_scheme(view, "file") &&
         lacks_root(view, defaults_for(view, how.schemes)) && view.str().size() < max_size;
}

URIGRAM_NEVER_INLINE URIGRAM_INLINE_CALLS Reference written_anew(const View& view, Plan plan,
                                                                 const Normalization& how,
                                                                 NormalAs form) {
  Reference out;
  if (converts_domains(how)) {
    normalize_with_domains(view, how, form, out);
  } else if (lacks_only_root(view, plan, how)) {
    Layout layout = view.layout();
    move_end(layout, Component::path, 1);
    assign_joined(out, view.str(), "/", layout);
  } else {
    write_normal_form(view, plan, how, out);
  }
  return out;
}

Reference normalized(const View& view, const Normalization& how, NormalAs form) {
  const QuickCheck found = quick_check(view);
  const Plan plan = found.flags == 0 ? Plan{} : plan_for(view, found, form);
  if (converts_domains(how) || plan.changes(view, how.level)) {
    return written_anew(view, plan, how, form);
  }
  // Constructing a string is much quicker than assigning to an empty one.
  return Reference(view);
}

}  // namespace

std::optional<Level> level_named(std::string_view name) noexcept {
  if (name == "syntax") return Level::syntax;
  if (name == "scheme") return Level::scheme;
  return std::nullopt;
}

URIGRAM_INLINE_CALLS Reference normalize(const ViewArgument& reference, const Normalization& how) {
  return normalized(reference, how, NormalAs::given);
}

URIGRAM_INLINE_CALLS Reference normalize_uri(const ViewArgument& reference,
                                             const Normalization& how) {
  return normalized(reference, how, NormalAs::uri);
}

URIGRAM_INLINE_CALLS Reference normalize_iri(const ViewArgument& reference,
                                             const Normalization& how) {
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

#include <urigram/file_path.hpp>
#include <urigram/generic_conversion.hpp>
#include <urigram/mask.hpp>
#include <urigram/origin.hpp>
#include <urigram/repair.hpp>
#include <urigram/request_target.hpp>
#include <urigram/resolve.hpp>

#include "c_api/buffer.hpp"

using namespace urigram;
using namespace urigram::c_api;

namespace {

template <Status (*Operation)(const ViewArgument&, const ViewArgument&, Reference&)>
int against_base(urigram_text base, urigram_text other, urigram_buffer* out,
                 urigram_error* error) noexcept {
  return into_buffer(true, out, error, [&](Output to) {
    return with_views(base, other, error, [&](const View& first, const View& second) {
      const Status status = Operation(first, second, to.reference());
      if (status) return to.give_reference();
      // All that is asked of a base is a scheme.
      return report_input(error, status.error(), first.has_scheme() ? 1 : 0);
    });
  });
}

bool is_path_style(int style) noexcept { return is_up_to(style, URIGRAM_PATH_WINDOWS); }

PathStyle to_path_style(int style) noexcept {
  if (style == URIGRAM_PATH_NATIVE) return PathStyle::native;
  return style == URIGRAM_PATH_POSIX ? PathStyle::posix : PathStyle::windows;
}

}  // namespace

int urigram_get(const char* text, size_t size, int component, urigram_text* part,
                urigram_error* error) {
  return into_answer(part, error, [&] {
    if (!is_component(component)) return report_argument(error);
    return with_view({text, size}, error, [&](const View& view) -> int {
      *part = to_c(view.get(static_cast<Component>(component)));
      return URIGRAM_OK;
    });
  });
}

int urigram_resolve(const char* base, size_t base_size, const char* reference,
                    size_t reference_size, urigram_buffer* out, urigram_error* error) {
  return against_base<resolve>({base, base_size}, {reference, reference_size}, out, error);
}

int urigram_resolve_relative(const char* base, size_t base_size, const char* reference,
                             size_t reference_size, urigram_buffer* out, urigram_error* error) {
  return against_base<resolve_relative>({base, base_size}, {reference, reference_size}, out, error);
}

int urigram_relativize(const char* base, size_t base_size, const char* target, size_t target_size,
                       urigram_buffer* out, urigram_error* error) {
  return against_base<relativize>({base, base_size}, {target, target_size}, out, error);
}

int urigram_repair(const char* text, size_t size, int rule, urigram_buffer* out,
                   urigram_error* error) {
  return from_text({text, size}, is_rule(rule), out, error, [&](std::string_view link, Output to) {
    return to.give(repair(link, static_cast<Rule>(rule)));
  });
}

int urigram_with_default_scheme(const char* text, size_t size, const char* scheme,
                                size_t scheme_size, urigram_buffer* out, urigram_error* error) {
  const bool is_sound = is_text(scheme, scheme_size);
  return from_text({text, size}, is_sound, out, error, [&](std::string_view link, Output to) {
    const std::string_view name = text_at(scheme, scheme_size);
    Result<Reference> completed = with_default_scheme(link, name);
    if (completed) return to.give(std::move(completed));
    return report_input(error, completed.error(), check(name, Production::scheme) ? 0 : 1);
  });
}

int urigram_to_generic_uri(const char* text, size_t size, urigram_buffer* out,
                           urigram_error* error) {
  return from_view({text, size}, true, out, error, [](const View& iri, Output to) {
    return to.give_reference(to_generic_uri(iri, to.reference()));
  });
}

int urigram_to_generic_iri(const char* text, size_t size, urigram_buffer* out,
                           urigram_error* error) {
  return from_view({text, size}, true, out, error, [](const View& uri, Output to) {
    to_generic_iri(uri, to.reference());
    return to.give_reference();
  });
}

int urigram_mask_password(const char* text, size_t size, urigram_buffer* out,
                          urigram_error* error) {
  return from_view({text, size}, true, out, error,
                   [](const View& view, Output to) { return to.give(mask_password(view)); });
}

int urigram_target_uri(const char* target, size_t target_size, const char* host, size_t host_size,
                       const char* scheme, size_t scheme_size, urigram_buffer* out,
                       urigram_error* error) {
  const bool are_sound =
      is_text(target, target_size) && is_text(host, host_size) && is_text(scheme, scheme_size);
  return into_buffer(are_sound, out, error, [&](Output to) {
    const auto parsed = parse_target(text_at(target, target_size));
    if (!parsed) return report_input(error, parsed.error());
    const auto field = parse_host_field(text_at(host, host_size));
    if (!field) return report_input(error, field.error(), 1);
    Result<Reference> uri = target_uri(*parsed, *field, text_at(scheme, scheme_size));
    if (uri) return to.give(std::move(uri));
    if (uri.error().component == Component::scheme) return report_input(error, uri.error(), 2);
    // The host is at fault, and the header gives it only to a target that has none.
    const TargetForm form = parsed->form();
    const bool is_in_header = form == TargetForm::origin || form == TargetForm::asterisk;
    return report_input(error, uri.error(), is_in_header ? 1 : 0);
  });
}

int urigram_origin_form(const char* text, size_t size, urigram_buffer* out, urigram_error* error) {
  return from_view({text, size}, true, out, error,
                   [](const View& uri, Output to) { return to.give(origin_form(uri)); });
}

int urigram_effective_port(const char* text, size_t size, uint16_t* port, urigram_error* error) {
  return into_answer(port, error, [&] {
    return with_view({text, size}, error,
                     [&](const View& uri) { return give_port(effective_port(uri), port, error); });
  });
}

int urigram_from_file_path(const char* path, size_t size, urigram_buffer* out,
                           urigram_error* error) {
  return from_text({path, size}, true, out, error,
                   [](std::string_view name, Output to) { return to.give(from_file_path(name)); });
}

int urigram_to_file_path(const char* text, size_t size, int style, urigram_buffer* out,
                         urigram_error* error) {
  return from_view({text, size}, is_path_style(style), out, error, [&](const View& uri, Output to) {
    return to.give(to_file_path(uri, to_path_style(style)));
  });
}

int urigram_path_under(const char* root, size_t root_size, const char* path, size_t path_size,
                       int style, urigram_buffer* out, urigram_error* error) {
  const bool are_sound = is_text(root, root_size) && is_path_style(style);
  return from_text({path, path_size}, are_sound, out, error, [&](std::string_view name, Output to) {
    Result<std::string> file = path_under(text_at(root, root_size), name, to_path_style(style));
    if (file) return to.give(std::move(file));
    const bool is_in_root = file.error().code == ErrorCode::invalid_argument;
    return report_input(error, file.error(), is_in_root ? 0 : 1);
  });
}

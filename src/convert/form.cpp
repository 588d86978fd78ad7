#include <urigram/convert.hpp>

#include "sri/document.hpp"

namespace urigram {

std::string_view name_of(Form form) noexcept {
  constexpr std::array<std::string_view, all_forms.size()> names = {
      "uri", "iri", "half-way", "sri-json", "sri-xml", "path",
  };
  return names[static_cast<std::size_t>(form)];
}

std::optional<Form> form_named(std::string_view name) noexcept {
  for (const Form form : all_forms) {
    if (name_of(form) == name) return form;
  }
  return std::nullopt;
}

std::optional<Percent> percent_named(std::string_view name) noexcept {
  if (name == "escaped") return Percent::escaped;
  return name == "doubled" ? std::optional(Percent::doubled) : std::nullopt;
}

Form detect_form(std::string_view text) noexcept {
  if (sri::is_utf16_xml(text)) return Form::sri_xml;
  text = sri::from_first_token(text);
  if (text.starts_with('{')) return Form::sri_json;
  return text.starts_with('<') ? Form::sri_xml : Form::iri;
}

}  // namespace urigram

#include <algorithm>
#include <span>
#include <urigram/template.hpp>

#include "c_api/buffer.hpp"
#include "c_api/variables.hpp"

using namespace urigram;
using namespace urigram::c_api;

namespace {

bool is_variable(const urigram_variable& variable) noexcept {
  if (!is_text(variable.name) || !is_text(variable.value)) return false;
  if (variable.list == nullptr && variable.pairs == nullptr) return variable.count == 0;
  if (variable.value.data != nullptr) return false;
  return variable.list != nullptr
             ? variable.pairs == nullptr && are_texts(variable.list, variable.count)
             : are_texts(variable.pairs, variable.count);
}

}  // namespace

std::span<const TemplateVariable> Variables::view_of(std::span<const urigram_variable> given) {
  variables_.resize(given.size());
  composites_.resize(given.size());
  for (std::size_t i = 0; i < given.size(); ++i) {
    const auto& [name, value, list, pairs, count] = given[i];
    variables_[i].name = text_at(name.data, name.size);
    if (list != nullptr) {
      variables_[i].value = composites_[i].list = {{list, count}};
    } else if (pairs != nullptr) {
      variables_[i].value = composites_[i].pairs = {{pairs, count}};
    } else {
      variables_[i].value = ToValue()(value);
    }
  }
  return variables_;
}

int urigram_expand(const char* text, size_t size, const urigram_variable* variables, size_t count,
                   urigram_buffer* out, urigram_error* error) {
  const bool are_sound =
      variables != nullptr ? std::all_of(variables, variables + count, is_variable) : count == 0;
  return from_text({text, size}, are_sound, out, error, [&](std::string_view source, Output to) {
    std::optional<UriTemplate>& last = to.storage().last_template;
    if (!last || last->str() != source) {
      const Result<UriTemplate> parsed = UriTemplate::parse(source);
      if (!parsed) return report_input(error, parsed.error());
      last = *parsed;
    }
    const auto values = to.storage().variables.view_of({variables, count});
    return to.give_reference(last->expand(values, to.reference()));
  });
}

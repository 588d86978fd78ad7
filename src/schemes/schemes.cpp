#include <algorithm>
#include <urigram/display.hpp>
#include <urigram/schemes.hpp>
#include <utility>

#include "schemes/field_parsers.hpp"
#include "schemes/profile_compiler.hpp"
#include "schemes/scheme_lookup.hpp"
#include "text/utf8.hpp"

namespace urigram {
namespace {

std::size_t offset_of(compiler::Position position, std::string_view text) {
  // The first line's columns do not count a byte order mark.
  constexpr std::string_view mark = utf8::byte_order_mark;
  std::size_t line_begin = text.starts_with(mark) ? mark.size() : 0;
  for (std::size_t line = 1; line < position.line; ++line) {
    line_begin = text.find('\n', line_begin) + 1;
  }
  return std::min(line_begin + position.column - 1, text.size());
}

}  // namespace

Status Schemes::add(std::string_view profile) {
  const std::string file = "profile";
  Result<CompiledProfile, compiler::GrammarError> result =
      compile_profile(profile, file, base_of_profiles());
  if (!result) {
    // A limit may be reached inside a standard rule, which has no place in the profile.
    const compiler::GrammarError& error = result.error();
    return Error(ErrorCode::invalid_grammar,
                 error.file == file ? offset_of(error.position, profile) : 0, Component::none,
                 printable(error.cause));
  }
  // Copies of this set go on sharing the old lists.
  detail::AddedSchemes added = added_ ? *added_ : detail::AddedSchemes{};
  const CompiledProfile& compiled =
      *added.storage.emplace_back(std::make_shared<CompiledProfile>(*std::move(result)));
  const auto field_parsers = std::make_shared<FieldParsers>(compiled.source);
  const std::size_t count = compiled.schemes.size();
  added.profiles.insert(added.profiles.begin(), count, {});
  added.defaults.insert(added.defaults.begin(), count, {});
  added.field_parsers.insert(added.field_parsers.begin(), count, field_parsers);
  for (std::size_t i = 0; i < count; ++i) {
    const auto& [scheme, port] = compiled.schemes[count - 1 - i];
    added.profiles[i] = compiled.view(scheme);
    added.defaults[i] = {scheme, port, compiled.empty_path_is_root};
  }
  added_ = std::make_shared<detail::AddedSchemes>(std::move(added));
  return {};
}

bool Schemes::contains(std::string_view scheme) const noexcept {
  return detail::SchemeLookup::find(*this, scheme) != nullptr;
}

std::span<const SchemeDefaults> Schemes::added_defaults() const noexcept {
  if (!added_) return {};
  return added_->defaults;
}

}  // namespace urigram

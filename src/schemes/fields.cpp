// A profile's table gives only a verdict, so the fields come from the run-time parser. That reads
// the identifier as the profile sees it, and its captures are then moved back to the text as
// written.

#include <algorithm>
#include <deque>
#include <functional>
#include <urigram/fields.hpp>

#include "schemes/domains.hpp"
#include "schemes/field_parsers.hpp"
#include "schemes/scheme_lookup.hpp"
#include "text/ascii.hpp"

namespace urigram {
namespace {

/// What follows the scheme, with only the escapes that a URI needs, and domain names as A-labels.
class SchemePart {
 public:
  /// The identifier has passed `check_scheme`.
  SchemePart(const View& identifier, const Profile& profile)
      : written_(identifier.str()), begin_(identifier.layout().scheme_end), position_(begin_) {
    if (is_plain(written_)) return;
    DomainFinder finder(identifier, profile);
    while (const std::optional<Domain> domain = finder.next()) {
      TextBuffer name;
      if (is_plain(domain->text) || !append_ascii_domain(name, *domain) || !is_plain(name.view()))
        continue;
      copy_to(domain->offset);
      offsets_.push_back(position_);
      normal_ += name.view();
      offsets_.resize(normal_.size(), inside_converted_name);
      position_ = domain->end();
    }
    copy_to(written_.size());
    offsets_.push_back(position_);
  }

  std::string_view text() const noexcept {
    return offsets_.empty() ? written_.substr(begin_) : normal_;
  }

  /// Where an offset of `text()` is in the identifier, if anywhere.
  std::optional<std::size_t> written_offset(std::size_t offset) const noexcept {
    if (offsets_.empty()) return begin_ + offset;
    if (offsets_[offset] == inside_converted_name) return std::nullopt;
    return offsets_[offset];
  }

 private:
  static constexpr std::uint32_t inside_converted_name = 0;

  void copy_to(std::size_t end) {
    while (position_ < end) {
      const WrittenByte byte(written_, position_);
      std::size_t index = 0;
      byte.for_each_in_uri([&](char c) {
        normal_ += c;
        offsets_.push_back(position_ + std::min(index++, byte.size() - 1));
      });
      position_ += byte.size();
    }
  }

  std::string_view written_;
  std::size_t begin_;
  std::size_t position_;
  /// Both stay empty if the identifier is seen as it is written.
  std::string normal_;
  std::vector<std::uint32_t> offsets_;
};

FieldParsers& parsers_of(const Profile& profile, const Schemes& schemes) {
  if (const detail::AddedSchemes* added = detail::SchemeLookup::added(schemes)) {
    const Profile* const first = added->profiles.data();
    constexpr std::less is_before;
    if (!is_before(&profile, first) && is_before(&profile, first + added->profiles.size())) {
      return *added->field_parsers[static_cast<std::size_t>(&profile - first)];
    }
  }
  static std::deque<FieldParsers> built_in = [] {
    std::deque<FieldParsers> all;
    for (const Profile& each : built_in_profiles) all.emplace_back(each.source);
    return all;
  }();
  return built_in[static_cast<std::size_t>(&profile - built_in_profiles.data())];
}

Result<SchemeFields> find_fields(const View& identifier, std::optional<std::string_view> rule,
                                 const Schemes& schemes) {
  if (const Status status = check_scheme(identifier, schemes); !status) return status.error();
  const Profile& profile = *profile_of(identifier, schemes);
  FieldParsers& parsers = parsers_of(profile, schemes);
  const compiler::Parser* parser = parsers.capturing(rule);
  if (parser == nullptr) return SchemeFields({}, schemes);

  const SchemePart part(identifier, profile);
  const std::optional<compiler::Match> match = parser->parse(part.text());
  if (!match) {
    return Error(ErrorCode::too_long, 0, Component::none,
                 "the identifier is too long for its fields to be found");
  }
  std::vector<SchemeField> fields;
  fields.reserve(match->captures.size());
  for (const compiler::Capture& capture : match->captures) {
    const std::optional<std::size_t> begin = part.written_offset(capture.begin);
    const std::optional<std::size_t> end = part.written_offset(capture.end);
    if (!begin || !end) continue;
    fields.push_back({parsers.name_of(capture.rule), identifier.str().substr(*begin, *end - *begin),
                      *begin, capture.depth});
  }
  return SchemeFields(std::move(fields), schemes);
}

}  // namespace

Result<SchemeFields> fields_of(const View& identifier, const Schemes& schemes) {
  return find_fields(identifier, std::nullopt, schemes);
}

Result<SchemeFields> fields_of(const View& identifier, std::string_view rule,
                               const Schemes& schemes) {
  return find_fields(identifier, rule, schemes);
}

bool is_field_name(std::string_view rule, const Schemes& schemes) {
  const auto uses_rule = [&](const Profile& profile) {
    return parsers_of(profile, schemes).capturing(rule) != nullptr &&
           detail::SchemeLookup::find(schemes, profile.scheme) == &profile;
  };
  const detail::AddedSchemes* added = detail::SchemeLookup::added(schemes);
  return (added != nullptr && std::ranges::any_of(added->profiles, uses_rule)) ||
         std::ranges::any_of(built_in_profiles, uses_rule);
}

View::OptionalText SchemeFields::get(std::string_view rule) const noexcept {
  const auto last = std::find_if(fields_.rbegin(), fields_.rend(), [&](const SchemeField& field) {
    return ascii::equal_ignoring_case(field.rule, rule);
  });
  return last != fields_.rend() ? View::OptionalText(last->text) : std::nullopt;
}

std::vector<std::string_view> SchemeFields::all(std::string_view rule) const {
  std::vector<std::string_view> texts;
  for (const SchemeField& field : fields_) {
    if (ascii::equal_ignoring_case(field.rule, rule)) texts.push_back(field.text);
  }
  return texts;
}

}  // namespace urigram

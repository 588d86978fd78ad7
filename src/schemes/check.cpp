#include "schemes/check.hpp"

#include <optional>
#include <string>
#include <urigram/schemes.hpp>

#include "generated/characters.hpp"
#include "schemes/domains.hpp"
#include "schemes/scheme_lookup.hpp"
#include "schemes/violation.hpp"
#include "text/ascii.hpp"

namespace urigram {
namespace {

/// Runs a profile's automaton over the URI that an identifier would become, without writing it.
class ProfileCheck {
 public:
  ProfileCheck(const View& identifier, const Profile& profile) noexcept
      : identifier_(identifier),
        profile_(profile),
        state_(profile.scheme_part),
        position_(identifier.layout().scheme_end) {}

  Status run() {
    // The search for names beyond the host costs as much as the check, and seldom finds one to
    // convert.
    const bool is_as_seen = profile_.domain_prefix != Profile::dead && is_plain(identifier_.str());
    DomainFinder finder(identifier_, profile_);
    for (std::optional<Domain> domain; !is_as_seen && (domain = finder.next());) {
      if (is_plain(domain->text)) continue;
      if (!read_to(domain->offset)) return violation();
      if (Status status = read_converted(*domain); !status) return status;
    }
    const bool accepted =
        read_to(identifier_.str().size()) &&
        (profile_.is_accepting(state_) || profile_.has(state_, Profile::accepts_rest));
    return accepted ? Status() : violation();
  }

 private:
  /// Reads `text`, which stands at `position_` or is converted from the name there, until the
  /// verdict is certain. Returns the index of a byte that does not belong, or the size.
  std::size_t read(std::string_view text, bool is_converted) noexcept {
    if (profile_.has(state_, Profile::accepts_rest)) return text.size();
    for (std::size_t index = 0; (index = skip_loop(text, index)) < text.size();) {
      const WrittenByte byte(text, index);
      const Profile::State next = state_after(profile_, state_, byte);
      const std::size_t offset = is_converted ? position_ : position_ + index;
      if (is_hopeless(profile_, next, identifier_.layout(), offset)) return index;
      state_ = next;
      if (profile_.has(state_, Profile::accepts_rest)) break;
      index += byte.size();
    }
    return text.size();
  }

  /// Most bytes leave the state as it is, and so need not wait for one another.
  std::size_t skip_loop(std::string_view text, std::size_t index) const noexcept {
    const auto loops = [this](char byte) {
      return chars::uri_reference.contains(byte) && profile_.next(state_, byte) == state_;
    };
    while (index < text.size() && loops(text[index])) ++index;
    return index;
  }

  bool read_to(std::size_t end) noexcept {
    position_ += read(identifier_.str().substr(position_, end - position_), false);
    return position_ == end;
  }

  Status read_converted(const Domain& domain) {
    TextBuffer converted;
    if (Status status = append_ascii_domain(converted, domain); !status) return status;
    const std::string_view name = converted.view();
    // A name that keeps an escape is ASCII. Read as it is written, its fault gets its true place.
    if (has_escapes(name)) return {};
    const std::size_t fault = read(name, true);
    if (fault < name.size()) return violation_in_domain(profile_, domain, name, fault);
    position_ = domain.end();
    return {};
  }

  Error violation() const { return violation_at(profile_, state_, identifier_, position_); }

  const View& identifier_;
  const Profile& profile_;
  Profile::State state_;
  std::size_t position_;
};

}  // namespace

Status check_profile(const View& identifier, const Profile& profile) {
  return ProfileCheck(identifier, profile).run();
}

Status check_scheme(const ViewArgument& identifier, const Schemes& schemes) {
  const Profile* profile = profile_of(identifier, schemes);
  if (profile == nullptr) return no_profile_for(identifier);
  if (profile->scheme != "data" || profile != profile_of(identifier, Schemes())) {
    return check_profile(identifier, *profile);
  }
  const Status status = check_profile(identifier, *profile);
  return status ? check_base64_data(identifier) : status;
}

}  // namespace urigram

#include <optional>
#include <string>
#include <urigram/schemes.hpp>

#include "international/domains.hpp"
#include "international/is_ascii.hpp"
#include "international/profile_reader.hpp"
#include "international/scheme_lookup.hpp"
#include "international/violation.hpp"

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
    DomainFinder finder(identifier_, profile_);
    while (const std::optional<Domain> domain = finder.next()) {
      if (is_ascii(domain->text) && domain->text.find('%') == std::string_view::npos) continue;
      if (!read_to(domain->offset)) return violation();
      if (Status status = read_converted(*domain); !status) return status;
    }
    const bool accepted = read_to(identifier_.str().size()) &&
                          (profile_.is_settled(state_) || profile_.accepts(state_));
    return accepted ? Status() : violation();
  }

 private:
  /// Reads until the verdict is settled. Returns the offset of a byte that does not belong, if any.
  std::optional<std::size_t> read(std::string_view text) noexcept {
    Profile::State state = state_;
    std::optional<std::size_t> fault;
    for (std::size_t offset = 0; offset < text.size() && !profile_.is_settled(state);) {
      const WrittenByte byte(text, offset);
      const Profile::State next = state_after(profile_, state, byte);
      if (next == Profile::dead) {
        fault = offset;
        break;
      }
      state = next;
      offset += byte.size();
    }
    state_ = state;
    return fault;
  }

  bool read_to(std::size_t end) noexcept {
    const auto fault = read(identifier_.str().substr(position_, end - position_));
    position_ = fault ? position_ + *fault : end;
    return !fault;
  }

  Status read_converted(const Domain& domain) {
    std::string name;
    if (Status status = append_ascii_domain(name, domain); !status) return status;
    // A name that keeps an escape is ASCII. Read as it is written, its fault gets its true place.
    if (name.find('%') != std::string::npos) return {};
    if (const auto fault = read(name)) return violation_in_domain(profile_, domain, name, *fault);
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

Status check_scheme(const View& identifier, const Schemes& schemes) {
  const Profile* profile = profile_of(identifier, schemes);
  return profile != nullptr ? ProfileCheck(identifier, *profile).run() : no_profile_for(identifier);
}

}  // namespace urigram

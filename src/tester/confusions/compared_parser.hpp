#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tester/judging/subject.hpp"
#include "tester/triage/quarantine.hpp"

namespace urigram::testing {

/// What a parser says of the scheme or the host of an input.
struct Claim {
  std::optional<std::string> text{};
  /// The same for all spellings, and empty if there is no such component. It is `nullopt` if the
  /// parser refused the input, or does not give this component.
  std::optional<std::string> key{};
};

struct Claims {
  Claim scheme, host;
};

/// How two parsers disagree, worst first.
enum class Clash : std::uint8_t {
  /// Neither host is a part of the other, so whoever writes the input can choose both.
  two_hosts,
  longer_host,
  host_or_none,
  schemes,
  none,
};

Clash clash_of(const Claims& one, const Claims& other);

class ComparedParser {
 public:
  explicit ComparedParser(Subject& subject);

  /// One for each input. A crash or a hang counts as a refusal, and so do inputs like it.
  std::vector<Claims> read(std::span<const std::string> inputs);

  /// Whether it has broken down too often to be asked any more.
  bool is_cut_short() const { return quarantine_.is_closed(); }

 private:
  Claims claims_in(const Answer& answer) const;

  Subject* subject_;
  Losses losses_;
  Quarantine quarantine_;
};

}  // namespace urigram::testing

#pragma once

// Named explanations. One behaviour, such as normalizing, shows in many examples with unlike
// causes, so these are tried first, and only what they leave is grouped by cause (grouping.hpp).

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tester/triage/cause.hpp"

namespace urigram::testing {

struct Explanation {
  /// The finding's id. Users keep ids in files, so they are never changed.
  std::string id;
  /// What the parser does, to follow the name of the operation. If empty, its answer says it best.
  std::string title;
  std::string section;
  /// What the RFC says.
  std::string reason{};
};

/// The id of the finding that a parser lacks whole checks. Unlike the other explanations, it stands
/// for as many faults as there are checks.
inline constexpr std::string_view no_validation_id = "does-not-validate";

/// The explanation of each example, where there is one.
std::vector<std::optional<Explanation>> explain(std::span<const Example* const> examples);

/// The id of each explanation that the example could come under, in other company.
std::vector<std::string> explanation_ids_for(const Example& example);

// A habit is a rewriting that a parser may do to its input before it reads it, such as `\` to `/`.
// An example fits it if the parser answers the rewritten request alike, and shows it if that
// answer is then right.

/// The example's request as each habit would rewrite it, for those that change it.
struct Rewriting {
  std::size_t habit;
  Request request;
};
std::vector<Rewriting> rewritings_of(const Example& example);

/// `answer` is the parser's to the rewritten request.
std::optional<Evidence> weigh(const Example& example, const Rewriting& rewriting,
                              const Answer& answer, const Losses& losses);

/// The habit that explains each example. Of two that do, that is the one that explains more.
std::vector<std::optional<Explanation>> explain_by_habits(std::span<const Example* const> examples);
std::string_view id_of_habit(std::size_t habit);

/// The step of resolving or normalizing at which the parser's answer departs from the RFC's.
std::optional<Explanation> step_that_differs(const Example& example);

/// Such as "a, b and c".
std::string list_of(const std::vector<std::string>& items, std::string_view conjunction);

}  // namespace urigram::testing

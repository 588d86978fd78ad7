#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <urigram/rule.hpp>
#include <urigram/testing/protocol.hpp>
#include <vector>

#include "tester/judging/judge.hpp"

namespace urigram::testing {

/// An answer, or the lack of one.
struct Reply {
  /// After a breakdown, `answer.error` says what was seen.
  Answer answer{};
  std::optional<Kind> breakdown{};
};

/// How long to wait for an answer. A hang that `brief` shows is still to be confirmed.
enum class Patience : std::uint8_t { full, brief };

/// A parser under test.
class Subject {
 public:
  virtual ~Subject() = default;

  virtual const Greeting& greeting() const = 0;

  /// Replies in order, up to and including the first breakdown. Fewer replies without a breakdown
  /// mean that no more will come.
  virtual std::vector<Reply> ask(std::span<const Request> requests, Patience patience) = 0;

  /// False if there is no way to hand it this input.
  virtual bool can_be_given(std::string_view /*input*/) const { return true; }
};

/// What is wrong with a reply, worst first.
std::vector<Symptom> symptoms_of(const Request& request, const Reply& reply, const Losses& losses);

bool claims_another_standard(const Greeting& greeting);

/// The rules that the greeting names, or else `URI-reference`.
std::vector<Rule> rules_of(const Greeting& greeting);

/// Whether the request is within what the greeting declares.
bool supports(const Greeting& greeting, const Request& request);

/// A request to parse `input` by the widest declared rule that suits its characters.
Request parse_request(const Greeting& greeting, std::string input);

}  // namespace urigram::testing

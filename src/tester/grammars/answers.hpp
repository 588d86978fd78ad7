#pragma once

// What a grammar says of an input: the answer to expect, and the rule that a refusal lies in.

#include <string>
#include <string_view>
#include <urigram/testing/language.hpp>
#include <urigram/testing/protocol.hpp>
#include <vector>

namespace urigram::testing {

/// The name of the language in a request and in a greeting.
const std::string& protocol_name(const Language& language);

/// The answer to `parse`, with the last match of each rule in the tree as its captures.
Answer answer_by(const Language& language, std::string_view input);

/// The matches in the order in which they end, so each comes after those inside it.
std::vector<RuleMatch> in_post_order(std::vector<RuleMatch> tree);

/// The rule that an invalid input breaks at `offset`. In `1.2.3.256` that is `dec-octet`, which
/// could hold a 6, and in `1.2,3.4` it is `IPv4address`.
std::string rule_broken_by(const Language& language, std::string_view input, std::size_t offset);

}  // namespace urigram::testing

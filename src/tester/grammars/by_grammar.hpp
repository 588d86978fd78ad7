#pragma once

// Tests a parser against any rule of any grammar. It knows nothing of URIs, so a finding is a kind
// of disagreement in a rule.

#include "tester/running/session.hpp"

namespace urigram::testing {

/// Whether the run is to put this parser through the tests of URIs and IRIs.
bool tests_references(const Greeting& greeting, const Plan& plan);

/// Tests the plan's languages or, if it names no rule, the greeting's rules that are no references.
/// Adds to the report's counts and findings.
void test_by_grammar(Subject& subject, const Plan& plan, const Interrupt& interrupt,
                     Progress& progress, ParserReport& report);

}  // namespace urigram::testing

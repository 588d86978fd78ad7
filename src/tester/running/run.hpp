#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tester/reports/report.hpp"
#include "tester/running/catalog.hpp"
#include "tester/running/session.hpp"

namespace urigram::testing {

/// A parser to test: a command, or with none the bundled adapter of that name.
struct Entrant {
  std::string name;
  Command command{};
};

struct Setup {
  std::vector<Entrant> entrants;
  Catalog catalog;
  /// For one answer.
  Duration timeout{2000};
  /// How many parsers are tested at once.
  std::size_t jobs = 1;
};

/// Tests each entrant. `tick` is called on this thread several times a second.
Report test_parsers(const Setup& setup, const Plan& plan, const Interrupt& interrupt,
                    const std::function<void(const Progress&)>& tick);

/// One parser's reading of one input.
struct Reading {
  ParserReport parser;
  Request request{};
  std::optional<Reply> reply{};
  /// The worst, if it disagrees with urigram.
  std::optional<Symptom> symptom{};
};

std::vector<Reading> read_with_each(const Setup& setup, const std::string& input,
                                    const Interrupt& interrupt);

}  // namespace urigram::testing

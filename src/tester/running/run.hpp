#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <urigram/result.hpp>
#include <vector>

#include "tester/reports/report.hpp"
#include "tester/running/child.hpp"
#include "tester/running/session.hpp"

namespace urigram::testing {

/// The adapters that come with urigram. The `locate` script in their folder knows each one.
class Catalog {
 public:
  /// Those installed with the running program.
  static Catalog installed();
  explicit Catalog(std::string folder) : folder_(std::move(folder)) {}

  Result<std::vector<std::string>> names() const;

  /// Fails with `missing_component`, saying how to get it, if the library is not installed.
  Result<Command> command_for(const std::string& name, const Interrupt& interrupt) const;

 private:
  std::string folder_;
};

/// A parser to test: a command, or with none the bundled adapter of that name.
struct Target {
  std::string name;
  Command command{};
  /// Whether the command is no adapter, but takes one input a run.
  bool is_one_shot = false;
};

struct Setup {
  std::vector<Target> targets;
  Catalog catalog;
  /// For one answer.
  Duration timeout{2000};
  /// How many parsers are tested at once.
  std::size_t jobs = 1;
};

/// Tests each target. `tick` is called on this thread several times a second.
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

/// `input` is a text to parse, or a request in JSON.
std::vector<Reading> read_with_each(const Setup& setup, const std::string& input,
                                    const Interrupt& interrupt);

}  // namespace urigram::testing

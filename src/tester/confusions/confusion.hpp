#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <urigram/component.hpp>
#include <utility>
#include <vector>

namespace urigram::testing {

/// An input that several parsers accept, and in which they find different hosts or schemes.
struct Confusion {
  /// What one parser made of the input.
  struct Witness {
    /// An index into `Confusions::parsers`.
    std::size_t parser = 0;
    std::optional<std::string> scheme, host;
  };
  /// Parsers that agree on the component, but for its spelling.
  using Side = std::vector<Witness>;

  std::string input;
  /// The host or the scheme.
  Component component = Component::host;
  /// At least two. A parser that refuses the input is on none.
  std::vector<Side> sides{};
  /// The pairs of parsers whose disagreements it stands for. It may divide others too, for a cause
  /// that another confusion shows.
  std::vector<std::pair<std::size_t, std::size_t>> pairs{};
  /// Other shrunk inputs that seem to have the same cause.
  std::vector<std::string> variants{};
  /// How many of the inputs tried were put down to this one.
  std::size_t count = 0;
};

struct Confusions {
  /// The names of those that were compared, all different.
  std::vector<std::string> parsers{};
  /// Those of them that broke down too often to be asked every input.
  std::vector<std::string> cut_short{};
  std::size_t inputs = 0;
  std::vector<Confusion> list{};
};

}  // namespace urigram::testing

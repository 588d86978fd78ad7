#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "tester/judging/subject.hpp"

namespace urigram::testing {

/// What a finding means for the run.
enum class Standing : std::uint8_t {
  fails,
  /// It is in the file of known failures.
  known,
  /// The parser claims another standard.
  differs,
  /// The value is the same, in another representation.
  harmless,
  /// The RFC permits the parser's answer as well as urigram's.
  choice,
};

/// How many of a finding's other inputs a reader is shown.
inline constexpr std::size_t variants_shown = 3;

/// One way in which a parser departs from the RFC.
struct Finding {
  /// One of its causes. The first is the one that `request` shows.
  struct Variant {
    Request minimal;
    /// The same, or for the first few an input that looks more like a real URL.
    Request request;
    /// The id of each finding that the cause could come under.
    std::vector<std::string> ids;
    /// The part of the grammar that it lies in, such as "port".
    std::string region;
    bool is_harmless = false;
    /// What else its input shows: a choice, or a loss that the parser declares.
    std::vector<Kind> hidden_by{};
  };

  std::string id;
  Symptom symptom;
  /// What the parser does, such as "parse accepts '[' or ']' in the query or fragment".
  std::string title;
  std::string section;
  /// What the RFC says, if the finding has a named explanation.
  std::string reason;
  /// Whether its variants are known to have one cause, and are not merely alike.
  bool is_one_behaviour = false;

  Request request;
  Answer expected;
  Reply reply;

  std::vector<Variant> variants;
  /// How many inputs showed it.
  std::size_t count = 0;
  Standing standing = Standing::fails;
};

}  // namespace urigram::testing

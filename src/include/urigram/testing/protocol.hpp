#pragma once

// The adapter protocol and the vector format, which docs/command-line.md specifies: one JSON object
// a line. Text that is not UTF-8 travels in hexadecimal under a key with `_hex` added, as in
// `input_hex`; the values here always hold the bytes themselves.

#include <urigram/portability.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/component.hpp>
#include <urigram/result.hpp>
#include <urigram/rule.hpp>
#include <utility>
#include <variant>
#include <vector>

namespace urigram::testing {

inline constexpr unsigned protocol_version = 1;

enum class Op : std::uint8_t {
  parse,
  resolve,
  relativize,
  normalize,
  equal,
  set,
  decode,
  repair,
  convert,
  expand,
};

inline constexpr std::array all_ops = {
    Op::parse, Op::resolve, Op::relativize, Op::normalize, Op::equal,
    Op::set,   Op::decode,  Op::repair,     Op::convert,   Op::expand,
};

URIGRAM_API std::string_view name_of(Op op) noexcept;
URIGRAM_API std::optional<Op> op_named(std::string_view name) noexcept;

/// The protocol spells a rule in lower case: "uri-reference".
URIGRAM_API std::string protocol_name(Rule rule);

/// The most that a parser takes. It may refuse a reference that is past one of these.
struct Limits {
  /// The port's number, such as 65535.
  std::optional<std::size_t> port{};
  /// In bytes: of the host, and of the whole reference.
  std::optional<std::size_t> host_length{};
  std::optional<std::size_t> length{};

  friend bool operator==(const Limits&, const Limits&) = default;
};

/// An adapter's first line.
struct Greeting {
  std::string name{};
  std::string version{};
  std::vector<Op> ops{};
  std::vector<std::string> rules{};
  /// The levels of `normalize` and `equal`, and the forms of `convert`; none means all.
  std::vector<std::string> levels{};
  std::vector<std::string> forms{};
  /// The standard that the parser claims, if it is not RFC 3986 or RFC 3987.
  std::string standard{};
  /// What the parser's API cannot express.
  std::vector<std::string> loses{};
  /// False for a validator, whose answers to `parse` are only verdicts.
  bool components = true;
  Limits limits{};

  friend bool operator==(const Greeting&, const Greeting&) = default;
};

/// A variable of a URI template, in UTF-8. One with no members is undefined.
struct Variable {
  using List = std::vector<std::string>;
  using Pairs = std::vector<std::pair<std::string, std::string>>;

  std::string name{};
  std::variant<std::string, List, Pairs> value{};

  friend bool operator==(const Variable&, const Variable&) = default;
};

/// Names (`rule`, `level`, `component`, `to`, `from`, `percent`) are spelled as in the protocol.
/// What an op needs is always written for it, and what is optional is left out if empty.
struct Request {
  Op op = Op::parse;
  std::string input{};
  std::string rule{};
  std::string base{};
  std::string other{};
  std::string level{};
  std::string component{};
  /// `nullopt` removes the component.
  std::optional<std::string> value{};
  std::string to{};
  std::string from{};
  std::string percent{};
  bool generic = false;
  bool nfc = false;
  std::vector<Variable> variables{};

  friend bool operator==(const Request&, const Request&) = default;
};

/// What an answer has under a key: no such key, `null`, `true` or `false`, or text.
using Value = std::variant<std::monostate, std::nullptr_t, bool, std::string>;

/// The components that an answer to `parse` gives.
inline constexpr std::array answered_components = {
    Component::scheme, Component::userinfo, Component::host,     Component::port,
    Component::path,   Component::query,    Component::fragment,
};

/// What a rule of a grammar matched last, or `nullopt` if it did not match.
struct Capture {
  std::string rule{};
  std::optional<std::string> text{};

  friend bool operator==(const Capture&, const Capture&) = default;
};

struct Answer {
  bool ok = false;
  std::array<Value, answered_components.size()> components{};
  Value output{};
  /// Left out if empty.
  std::string error{};
  std::optional<std::size_t> offset{};
  /// Of `parse` by a rule that has no components. Left out if empty.
  std::vector<Capture> captures{};

  Value& operator[](Component part) { return components.at(static_cast<std::size_t>(part)); }
  const Value& operator[](Component part) const {
    return components.at(static_cast<std::size_t>(part));
  }

  friend bool operator==(const Answer&, const Answer&) = default;
};

/// An answer that is not urigram's, but that the RFC permits.
struct Permitted {
  /// What the RFC leaves open, such as "loose-resolution".
  std::string choice{};
  Answer answer{};

  friend bool operator==(const Permitted&, const Permitted&) = default;
};

/// A request with the keys that its answer must match. The notes are left out if empty.
struct Vector {
  Request request{};
  Answer expect{};
  std::string id{};
  /// The grammar rule that the input exercises, such as "dec-octet".
  std::string exercises{};
  /// Such as "RFC 3986 3.2.2".
  std::string section{};
  std::string why{};
  /// If there are any, `expect` is a choice among these.
  std::vector<Permitted> permitted{};

  friend bool operator==(const Vector&, const Vector&) = default;
};

/// Each appends one line to `out`, its line feed included.
URIGRAM_API void write_line(const Greeting& greeting, std::string& out);
URIGRAM_API void write_line(const Request& request, std::string& out);
URIGRAM_API void write_line(const Answer& answer, std::string& out);
URIGRAM_API void write_line(const Vector& vector, std::string& out);

/// Each reads one line, and ignores keys that it does not know. An error says what to correct.
URIGRAM_API Result<Greeting> read_greeting(std::string_view line);
URIGRAM_API Result<Request> read_request(std::string_view line);
URIGRAM_API Result<Answer> read_answer(std::string_view line);
URIGRAM_API Result<Vector> read_vector(std::string_view line);

/// urigram's own side of the protocol.
URIGRAM_API Greeting greeting();
URIGRAM_API Answer answer(const Request& request);

/// The part of `answer` that any correct parser gives, and quicker: a refusal has no message, and
/// an offset only for `parse`.
URIGRAM_API Answer expectation(const Request& request);

/// The other answers that the RFCs permit. `expected` is the request's `expectation`.
URIGRAM_API std::vector<Permitted> permitted_answers(const Request& request,
                                                     const Answer& expected);

/// Whether `answer` has what the vector expects or permits. An offset counts only if both give one.
/// SRI JSON is compared as JSON, and the output of `relativize` by resolving it.
URIGRAM_API bool matches(const Vector& vector, const Answer& answer);

}  // namespace urigram::testing

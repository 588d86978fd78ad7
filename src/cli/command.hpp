#pragma once

// A command declares what it takes as plain data. The parsing of its arguments, its --help, the man
// page and bash completion are all made from that.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/io/console.hpp"
#include "cli/io/exit.hpp"

namespace urigram::cli {

/// Takes the text of an option or operand. It throws `CommandError` to refuse it.
using Store = std::function<void(const std::string&)>;

Store into(bool& flag);
Store into(std::string& text);
Store into(std::optional<std::string>& text);
Store into(std::vector<std::string>& texts);
Store into(std::uint64_t& number);
Store into(std::optional<std::uint64_t>& number);
Store into(double& number);

/// For an enumeration, with a function such as `rule_named`.
template <class Target, class Enum>
Store into(Target& target, std::optional<Enum> (*named)(std::string_view) noexcept) {
  return [&target, named](const std::string& name) {
    const std::optional<Enum> value = named(name);
    if (!value) throw CommandError("the name is not known");
    target = *value;
  };
}

/// The name of each value, for `Option::choices`.
template <class Values>
std::vector<std::string> names_of(const Values& values) {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const auto value : values) names.emplace_back(name_of(value));
  return names;
}

/// Options may be repeated, and are stored in the order in which they are given.
struct Option {
  /// "--json", or "-f,--file".
  std::string names;
  /// What help calls the value, or empty for a flag. Bash completes FILE and FOLDER.
  std::string value;
  std::string help;
  Store store;
  /// If there are any, the value must be one of them, in any letter case. It is stored as it is
  /// spelled here.
  std::vector<std::string> choices{};
  bool required = false;
  /// Whether the choices are only those to list and to complete.
  bool accepts_others = false;
};

/// Stores `value` as if it had been given on the command line.
void store_value(const Option& option, const std::string& value);

/// An argument that is no option. Everything after `--` is one.
struct Operand {
  enum class Count : std::uint8_t { one, any };

  std::string name;
  std::string help;
  Store store;
  Count count = Count::one;
  /// If given, this takes the values that follow `--`, in place of `store`.
  Store store_after_dashes{};
};

struct Example {
  std::string purpose;
  std::string command_line;
};

struct Usage {
  std::string name;
  /// One line, with no full stop.
  std::string summary;
  /// Paragraphs, divided by line feeds; help wraps them.
  std::string details{};
  std::vector<Operand> operands{};
  std::vector<Option> options{};
  std::vector<Example> examples{};
};

/// Hands each of a command's arguments to its `Store`. Returns false if they ask for help instead,
/// and throws `CommandError` if they do not fit `usage`.
bool store_arguments(const Usage& usage, std::vector<std::string> arguments);

class Command {
 public:
  virtual ~Command() = default;

  /// Its operands and options are stored into this object.
  virtual Usage usage() = 0;

  /// It may throw `CommandError`. What it has written to `console` is flushed afterwards.
  virtual Exit run(Console& console) = 0;
};

/// One of each command, in the order of the manual.
std::vector<std::unique_ptr<Command>> all_commands();

/// Throws `CommandError` if there is none.
std::unique_ptr<Command> command_named(std::string_view name);

}  // namespace urigram::cli

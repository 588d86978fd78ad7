// `resolve`, and its inverse `relativize`.

#include <urigram/resolve.hpp>

#include "cli/input/inputs.hpp"
#include "cli/options/syntax.hpp"

namespace urigram::cli {
namespace {

class BaseCommand final : public Command {
 public:
  using Operation = Status (*)(const ViewArgument& base, const ViewArgument& input, Reference& out);

  /// With a `relative` operation, the command takes --relative-base.
  BaseCommand(Usage about, Operation operation, Operation relative = nullptr)
      : operation_(operation), relative_(relative), about_(std::move(about)) {}

  Usage usage() override {
    Usage usage = about_;
    usage.operands = {{"BASE", "A URI or IRI, with its scheme", into(base_)}};
    usage.options = {syntax_.rule_option()};
    if (relative_ != nullptr) {
      usage.options.push_back({"--relative-base", "", "Let BASE be a relative reference",
                               [this](const std::string&) { operation_ = relative_; }});
    }
    return inputs_.declared_in(std::move(usage));
  }

  Exit run(Console& console) override {
    Reporter reporter(console);
    reporter.set_source("base");
    const Input base_input{base_, 1};
    Syntax().with_view(base_input, reporter, [&](const ViewArgument& base) {
      // Trying the base on itself reports a bad one once, and not for each input.
      const Status usable = operation_(base, base, result_);
      if (!usable) return reporter.reject(base_input, usable.error());
      apply_to_inputs(base, reporter, console.out());
    });
    return reporter.exit();
  }

 private:
  void apply_to_inputs(const ViewArgument& base, Reporter& reporter, Output& out) {
    inputs_.for_each(reporter, Documents::no, [&](const Input& input) {
      syntax_.with_view(input, reporter, [&](const ViewArgument& view) {
        const Status status = operation_(base, view, result_);
        if (!status) return reporter.reject(input, status.error());
        out << Untrusted{result_.str()} << '\n';
      });
    });
  }

  Operation operation_;
  Operation relative_;
  Usage about_;
  Inputs inputs_;
  Syntax syntax_;
  std::string base_;
  Reference result_;
};

}  // namespace

std::unique_ptr<Command> resolve_command() {
  return std::make_unique<BaseCommand>(
      Usage{.name = "resolve",
            .summary = "Resolve references against a base",
            .details = "Follows the strict algorithm of RFC 3986 section 5.2.",
            .examples = {{"Follow a link", "urigram resolve http://example.com/a/b ../c"}}},
      BaseCommand::Operation{resolve}, BaseCommand::Operation{resolve_relative});
}

std::unique_ptr<Command> relativize_command() {
  return std::make_unique<BaseCommand>(
      Usage{.name = "relativize",
            .summary = "Write each input relative to a base",
            .details = "Gives a shortest reference that resolves back to the input.",
            .examples = {{"Make a relative link",
                          "urigram relativize http://example.com/a/b http://example.com/a/c"}}},
      BaseCommand::Operation{relativize});
}

}  // namespace urigram::cli

#include <urigram/compare.hpp>

#include "cli/options/profiles.hpp"
#include "cli/options/syntax.hpp"

namespace urigram::cli {
namespace {

class EqualCommand final : public Command {
 public:
  Usage usage() override {
    return {
        .name = "equal",
        .summary = "Tell whether two references are equivalent",
        .details =
            "Compares their normal forms (RFC 3986 section 6). Writes \"equal\" and exits "
            "with 0, or \"different\" and exits with 1.",
        .operands = {{"A", "A URI or IRI reference", into(first_)},
                     {"B", "Another", into(second_)}},
        .options = {level_option(level_), profiles_.option(), syntax_.rule_option()},
        .examples = {{"Allow for the default port",
                      "urigram equal --level scheme http://example.com:80 HTTP://example.com/"}},
    };
  }

  Exit run(Console& console) override {
    Reporter reporter(console);
    if (!profiles_.load(reporter)) return reporter.exit();
    View first;
    View second;
    syntax_.with_view({first_, 1}, reporter, [&](const View& view) { first = view; });
    syntax_.with_view({second_, 2}, reporter, [&](const View& view) { second = view; });
    if (reporter.rejected() != 0) return reporter.exit();

    const bool equal = equivalent(first, second, {level_, profiles_.schemes()});
    console.out() << (equal ? Styled{Style::green, "equal"} : Styled{Style::red, "different"})
                  << '\n';
    return equal ? Exit::success : Exit::finding;
  }

 private:
  std::string first_;
  std::string second_;
  Syntax syntax_;
  Profiles profiles_;
  Level level_ = Level::syntax;
};

}  // namespace

std::unique_ptr<Command> equal_command() { return std::make_unique<EqualCommand>(); }

}  // namespace urigram::cli

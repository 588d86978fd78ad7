#include <urigram/repair.hpp>

#include "cli/input/inputs.hpp"
#include "cli/options/syntax.hpp"

namespace urigram::cli {
namespace {

class RepairCommand final : public Command {
 public:
  Usage usage() override {
    return inputs_.declared_in({
        .name = "repair",
        .summary = "Escape what makes an input invalid",
        .details = "Escapes only what cannot stand in a path, query or fragment, so a valid input "
                   "stays as it is. A bad scheme or authority is refused, since a guess could move "
                   "the host.",
        .options = {syntax_.rule_option()},
        .examples = {{"Repair a link", "urigram repair 'http://example.com/a b?c[]=100%'"}},
    });
  }

  Exit run(Console& console) override {
    Reporter reporter(console);
    Output& out = console.out();
    const Rule rule = syntax_.rule().value_or(Rule::iri_reference);
    inputs_.refuse_controls();
    inputs_.for_each(reporter, Documents::no, [&](const Input& input) {
      // Most links are valid, and need no copy.
      if (parse(input.text, rule)) {
        out << Untrusted{input.text} << '\n';
      } else if (const Result<Reference> repaired = repair(input.text, rule)) {
        out << Untrusted{repaired->str()} << '\n';
      } else {
        reporter.reject(input, repaired.error());
      }
    });
    return reporter.exit();
  }

 private:
  Inputs inputs_;
  Syntax syntax_;
};

}  // namespace

std::unique_ptr<Command> repair_command() { return std::make_unique<RepairCommand>(); }

}  // namespace urigram::cli

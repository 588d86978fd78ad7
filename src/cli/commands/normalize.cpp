#include "cli/input/inputs.hpp"
#include "cli/options/profiles.hpp"
#include "cli/options/syntax.hpp"

namespace urigram::cli {
namespace {

class NormalizeCommand final : public Command {
 public:
  Usage usage() override {
    return inputs_.declared_in({
        .name = "normalize",
        .summary = "Write the normal form of each input",
        .details = "Level syntax settles letter case, escapes and dot segments (RFC 3986 section "
                   "6.2.2). Level scheme also settles ports, empty paths, IPv6 addresses, "
                   "domain names, URNs and file URIs (section 6.2.3). Under an IRI rule, escapes "
                   "of characters beyond ASCII are decoded too.",
        .options = {level_option(level_),
                    {"--to",
                     "FORM",
                     "Write each as a URI, which is one key for one resource, or as an IRI",
                     into(to_, form_named),
                     {"uri", "iri"}},
                    profiles_.option(),
                    syntax_.rule_option()},
        .examples = {{"Normalize one", "urigram normalize 'HTTP://Example.com/a/../%7eb'"},
                     {"Drop repeats from a list",
                      "urigram normalize --level scheme --to uri -f links.txt | sort -u"}},
    });
  }

  Exit run(Console& console) override {
    Reporter reporter(console);
    if (!profiles_.load(reporter)) return reporter.exit();
    const Normalization how(level_, profiles_.schemes());
    Output& out = console.out();
    Reference normal;
    inputs_.for_each(reporter, Documents::no, [&](const Input& input) {
      syntax_.with_view(input, reporter, [&](const View& view) {
        if (to_ == Form::uri) {
          normalize_uri(view, normal, how);
        } else if (to_ == Form::iri) {
          normalize_iri(view, normal, how);
        } else {
          testing::normalize_under(view, syntax_.rule(), how, normal);
        }
        out << Untrusted{normal.str()} << '\n';
      });
    });
    return reporter.exit();
  }

 private:
  Inputs inputs_;
  Syntax syntax_;
  Profiles profiles_;
  std::optional<Form> to_;
  Level level_ = Level::syntax;
};

}  // namespace

std::unique_ptr<Command> normalize_command() { return std::make_unique<NormalizeCommand>(); }

}  // namespace urigram::cli

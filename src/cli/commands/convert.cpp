#include <urigram/convert.hpp>

#include "cli/input/inputs.hpp"
#include "cli/options/profiles.hpp"
#include "cli/options/terminator.hpp"

namespace urigram::cli {
namespace {

class ConvertCommand final : public Command {
 public:
  Usage usage() override {
    const auto store_style = [this](const std::string& name) {
      options_.path_style = name == "windows" ? PathStyle::windows : PathStyle::posix;
    };
    return inputs_.declared_in({
        .name = "convert",
        .summary = "Convert among URI, IRI, half-way form, SRI and file path",
        .details =
            "Without --from, an input that starts with { or < is an SRI, and any other a URI "
            "or IRI. A file may hold SRI documents indented, or one a line.",
        .options = {{"--to", "FORM", "The form to write", into(to_, form_named),
                     names_of(all_forms), true},
                    {"--from", "FORM", "The form to read", into(options_.from, form_named),
                     names_of(all_forms)},
                    {"--generic", "",
                     "Use no knowledge of schemes: escape a host like any other text",
                     into(options_.generic)},
                    profiles_.option(),
                    {"--nfc", "", "Put text in Unicode normalization form C", into(options_.nfc)},
                    {"--percent",
                     "SPELLING",
                     "Spell a percent sign %25, or %% as the SRI draft does",
                     into(options_.percent, percent_named),
                     {"escaped", "doubled"}},
                    {"--indent", "", "Write an SRI on several lines", into(options_.indent)},
                    {"--path-style",
                     "STYLE",
                     "The style of the paths written",
                     store_style,
                     {"posix", "windows"}},
                    terminator_.option()},
        .examples = {{"From an IRI to a URI",
                      "urigram convert --to uri 'https://bücher.example/é'"},
                     {"From a URI to an SRI",
                      "urigram convert --to sri-json --indent 'http://example.com/a%2Fb'"},
                     {"From a file path", "urigram convert --from path --to uri '/srv/a b.txt'"}},
    });
  }

  Exit run(Console& console) override {
    if (inputs_.is_aligned() && options_.indent)
      throw CommandError("give --aligned or --indent, not both");
    inputs_.end_results_with(terminator_.byte());
    Reporter reporter(console);
    if (!profiles_.load(reporter)) return reporter.exit();
    options_.schemes = profiles_.schemes();
    const bool reads_sri = !options_.from || is_sri(*options_.from);
    if (options_.from == Form::path) inputs_.refuse_controls();
    inputs_.for_each(reporter, Documents{reads_sri}, [&](const Input& input) {
      const auto converted = convert(input.text, to_, options_);
      if (!converted) return reporter.reject(input, converted.error());
      if (to_ == Form::path && !terminator_.admits(*converted, input, reporter)) return;
      write(*converted, console.out());
    });
    return reporter.exit();
  }

 private:
  void write(std::string_view result, Output& out) const {
    // The line breaks of an indented document are its own, and no input's.
    while (options_.indent && is_sri(to_) && result.find('\n') != std::string_view::npos) {
      const std::string_view line = result.substr(0, result.find('\n'));
      out << Untrusted{line} << '\n';
      result.remove_prefix(line.size() + 1);
    }
    out << Untrusted{result} << terminator_.byte();
  }

  Inputs inputs_;
  Profiles profiles_;
  Terminator terminator_;
  Form to_ = Form::uri;
  ConvertOptions options_;
};

}  // namespace

std::unique_ptr<Command> convert_command() { return std::make_unique<ConvertCommand>(); }

}  // namespace urigram::cli

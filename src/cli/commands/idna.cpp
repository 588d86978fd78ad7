#include <urigram/hostname.hpp>

#include "cli/input/inputs.hpp"

namespace urigram::cli {
namespace {

class IdnaCommand final : public Command {
 public:
  Usage usage() override {
    const auto store_form = [this](const std::string& form) { to_ascii_ = form == "ascii"; };
    return inputs_.declared_in({
        .name = "idna",
        .summary = "Convert domain names to A-labels, or back",
        .details =
            "Each input is a bare name, which is mapped and checked by UTS #46. For a whole URI "
            "or IRI, use convert.",
        .options = {{"--to", "FORM", "The form to write", store_form, {"ascii", "unicode"}, true},
                    {"--mixed-scripts", "",
                     "Also decode a label that mixes scripts, which may imitate another name",
                     [this](const std::string&) { mixed_ = MixedScripts::decode; }}},
        .examples = {{"The name to look up", "urigram idna --to ascii Bücher.example"}},
    });
  }

  Exit run(Console& console) override {
    Reporter reporter(console);
    inputs_.for_each(reporter, Documents::no, [&](const Input& input) {
      const Result<std::string> name =
          to_ascii_ ? domain_to_ascii(input.text) : domain_to_unicode(input.text, mixed_);
      if (!name) return reporter.reject(input, name.error());
      console.out() << Untrusted{*name} << '\n';
    });
    return reporter.exit();
  }

 private:
  Inputs inputs_;
  bool to_ascii_ = true;
  MixedScripts mixed_ = MixedScripts::keep_ascii;
};

}  // namespace

std::unique_ptr<Command> idna_command() { return std::make_unique<IdnaCommand>(); }

}  // namespace urigram::cli

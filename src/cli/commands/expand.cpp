#include <map>
#include <urigram/template.hpp>

#include "cli/input/inputs.hpp"
#include "cli/io/file.hpp"
#include "protocol/variables.hpp"
#include "text/utf8.hpp"

namespace urigram::cli {
namespace {

class ExpandCommand final : public Command {
 public:
  Usage usage() override {
    return inputs_.declared_in({
        .name = "expand",
        .summary = "Fill in URI templates",
        .details =
            "Each input is a template (RFC 6570, level 4). A value is a string, a number, true or "
            "false, or an array or an object of those; null is undefined. Values that would make "
            "a dot segment, or move text into the host, are refused.",
        .options = {{"--vars", "JSON",
                     "An object with the values; repeat it to add or replace some",
                     [this](const std::string& json) {
                       sources_.push_back({"--vars", json});
                     }},
                    {"--vars-file", "FILE", "The same, from a file",
                     [this](const std::string& path) {
                       sources_.push_back({path, read_file(path)});
                     }},
                    {"--list", "", "Write the names of each template's variables instead",
                     into(lists_names_)}},
        .examples = {{"Build a request's URL",
                      R"(urigram expand '/users/{id}{?tag*}' --vars '{"id":7,"tag":["a","b"]}')"}},
    });
  }

  Exit run(Console& console) override {
    Reporter reporter(console);
    for (const Source& source : sources_) add_variables(source);
    values_ = testing::template_variables(variables_);
    for (const TemplateVariable& value : values_) by_name_[value.name] = &value;
    std::string line;
    inputs_.for_each(reporter, Documents::no, [&](const Input& input) {
      const Result<UriTemplate> parsed = UriTemplate::parse(input.text);
      if (!parsed) return reporter.reject(input, parsed.error());
      if (lists_names_) {
        line.clear();
        for (const std::string& name : parsed->variables())
          line += (line.empty() ? "" : " ") + name;
      } else if (const Status expanded = parsed->expand(values_for(*parsed), line); !expanded) {
        return reporter.reject(input, expanded.error());
      }
      console.out() << line << '\n';
    });
    return reporter.exit();
  }

 private:
  struct Source {
    std::string name;
    std::string json;
  };

  /// A message repeats none of the values, which may be tokens.
  void add_variables(const Source& source) {
    testing::JsonDocument document(utf8::without_byte_order_mark(source.json));
    for (testing::Variable& variable : read_variables(document, document.root())) {
      variables_.push_back(std::move(variable));
    }
    if (const std::optional<Error>& error = document.error()) {
      throw CommandError(printable(source.name) + ": " + error->message());
    }
  }

  /// Expanding looks at each value that it is given, which many templates and many values would
  /// make quadratic.
  const std::vector<TemplateVariable>& values_for(const UriTemplate& parsed) {
    constexpr std::size_t few = 32;
    if (values_.size() <= few) return values_;
    used_.clear();
    for (const std::string& name : parsed.variables()) {
      if (const auto found = by_name_.find(name); found != by_name_.end())
        used_.push_back(*found->second);
    }
    return used_;
  }

  Inputs inputs_;
  std::vector<Source> sources_;
  std::vector<testing::Variable> variables_;
  std::vector<TemplateVariable> values_, used_;
  std::map<std::string_view, const TemplateVariable*> by_name_;
  bool lists_names_ = false;
};

}  // namespace

std::unique_ptr<Command> expand_command() { return std::make_unique<ExpandCommand>(); }

}  // namespace urigram::cli

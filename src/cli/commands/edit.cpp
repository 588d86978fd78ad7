#include <urigram/international.hpp>
#include <urigram/mask.hpp>
#include <urigram/repair.hpp>

#include "cli/display/template.hpp"
#include "cli/input/inputs.hpp"
#include "cli/options/syntax.hpp"
#include "text/ascii.hpp"

namespace urigram::cli {
namespace {

struct Edit {
  std::function<Status(Reference&, Content)> change;
  std::string value{};
  Content::Kind kind = Content::Kind::plain;
  bool is_secret = false;

  Status apply_to(Reference& reference) const { return change(reference, {value, kind}); }
};

std::optional<std::string> parameter_key(std::string_view name) {
  if (!name.starts_with(parameter_prefix)) return std::nullopt;
  return std::string(name.substr(parameter_prefix.size()));
}

Component component_called(std::string_view name) {
  const std::optional<Component> component = component_named(name);
  if (!component) throw CommandError("the name must be one of " + std::string(part_names));
  return *component;
}

std::pair<std::string, std::string> name_and_value(const std::string& assignment) {
  const std::size_t sign = assignment.find('=');
  if (sign == std::string::npos) throw CommandError("expected NAME=VALUE");
  return {assignment.substr(0, sign), assignment.substr(sign + 1)};
}

Edit setting(const std::string& assignment, Content::Kind kind) {
  const auto [name, value] = name_and_value(assignment);
  if (const auto key = parameter_key(name)) {
    return {[=](Reference& it, Content text) {
              return it.set_parameter({*key, kind}, text);
            },
            value, kind};
  }
  const Component part = component_called(name);
  const bool is_secret = part == Component::userinfo || part == Component::user ||
                         part == Component::password ||
                         (part != Component::path && value.find('@') != std::string::npos);
  return {[=](Reference& it, Content text) { return it.set(part, text); }, value, kind, is_secret};
}

Edit appending(const std::string& assignment) {
  const auto [name, value] = name_and_value(assignment);
  if (const auto key = parameter_key(name)) {
    return {[=](Reference& it, Content text) { return it.append_parameter(*key, text); }, value};
  }
  if (name != "path") throw CommandError("the name must be path or query.KEY");
  return {[](Reference& it, Content segment) { return it.append_segment(segment); }, value};
}

Edit unsetting(const std::string& name) {
  const std::optional<std::string> key = parameter_key(name);
  const Component part = key ? Component::none : component_called(name);
  return {[=](Reference& it, Content) {
    if (key) {
      it.erase_parameters(*key);
    } else {
      it.remove(part);
    }
    return Status();
  }};
}

Edit unsetting_by_glob(const std::string& name) {
  const std::optional<std::string> pattern = parameter_key(name);
  if (!pattern) throw CommandError("the pattern must start with query., as in 'query.utm_*'");
  return {[=](Reference& it, Content) {
    it.erase_parameters_matching(*pattern);
    return Status();
  }};
}

Edit sorting(const std::string& /*no_value*/) {
  return {[](Reference& it, Content) {
    it.sort_parameters();
    return Status();
  }};
}

class EditCommand final : public Command {
 public:
  Usage usage() override {
    using enum Content::Kind;
    return inputs_.declared_in({
        .name = "edit",
        .summary = "Change components",
        .details = "Makes the changes in the order given. A value is plain text, which is escaped "
                   "so that it cannot leave its component. NAME is one of " +
                   std::string(part_names) + ".",
        .options = {{"--set", "NAME=VALUE", "Set a component or a query parameter",
                     adding([](const std::string& text) { return setting(text, plain); })},
                    {"--set-escaped", "NAME=VALUE", "The same, from text that is already escaped",
                     adding([](const std::string& text) { return setting(text, escaped); })},
                    {"--append", "NAME=VALUE", "Add a segment to the path, or add a query.KEY",
                     adding(appending)},
                    {"--unset", "NAME", "Remove a component, or each parameter with a key",
                     adding(unsetting)},
                    {"--unset-glob", "PATTERN",
                     "Remove each parameter whose key matches, as in 'query.utm_*'; * is the only "
                     "wildcard",
                     adding(unsetting_by_glob)},
                    {"--sort-query", "", "Sort the parameters by key; equal keys keep their order",
                     adding(sorting)},
                    {"--default-scheme", "SCHEME",
                     "Before any change, give this scheme to a link such as example.org:8080/a",
                     [this](const std::string& name) { store_default_scheme(name); }},
                    {"--mask-password", "",
                     "Write *** in place of a password or token, and never repeat a refused input",
                     into(masks_)},
                    syntax_.rule_option()},
        .examples = {{"Move to another host",
                      "urigram edit --set host=example.org --unset port http://localhost:8080/a"},
                     {"Drop a parameter", "urigram edit --unset query.utm_source -f links.txt"}},
    });
  }

  Exit run(Console& console) override {
    Reporter reporter(console);
    reject_bad_values(reporter);
    if (reporter.rejected() != 0) return reporter.exit();
    reporter.withhold_inputs(masks_);
    inputs_.for_each(reporter, Documents::no, [&](const Input& input) {
      const auto edit = [&](const View& view) {
        const Status status = make_edits(view);
        if (!status) return reporter.reject_whole(input, status.error());
        console.out() << Untrusted{edited_.str()} << '\n';
      };
      if (!default_scheme_) return syntax_.with_view(input, reporter, edit);
      const Rule rule = syntax_.rule().value_or(reference_rule_for(input.text));
      const Result<Reference> link = with_default_scheme(input.text, *default_scheme_, rule);
      link ? edit(*link) : reporter.reject(input, link.error());
    });
    return reporter.exit();
  }

 private:
  Status make_edits(const View& view) {
    edited_ = view;
    for (const Edit& edit : edits_) {
      if (Status status = edit.apply_to(edited_); !status) return status;
    }
    if (!is_ascii(edited_.str()) && must_give_uri(view)) {
      if (Status status = to_uri(edited_, edited_); !status) return status;
    }
    if (masks_) edited_ = mask_password(edited_);
    return {};
  }

  /// Without a --rule, a URI stays a URI, unless --set-escaped puts in text beyond ASCII, which is
  /// taken as it is.
  bool must_give_uri(const View& input) const {
    if (syntax_.rule()) return !is_iri_rule(*syntax_.rule());
    return is_ascii(input.str()) && std::none_of(edits_.begin(), edits_.end(), [](const Edit& it) {
             return it.kind == Content::Kind::escaped && !is_ascii(it.value);
           });
  }

  void store_default_scheme(const std::string& name) {
    if (!check(name, Production::scheme)) throw CommandError("expected a scheme, such as https");
    default_scheme_ = name;
  }

  Store adding(Edit (*make)(const std::string&)) {
    return [this, make](const std::string& text) { edits_.push_back(make(text)); };
  }

  /// A value that no input could take is reported once, and not for each of them.
  void reject_bad_values(Reporter& reporter) const {
    reporter.set_source("value");
    for (std::size_t i = 0; i < edits_.size(); ++i) {
      Reference empty;
      const Status status = edits_[i].apply_to(empty);
      reporter.withhold_inputs(edits_[i].is_secret);
      if (!status) reporter.reject({edits_[i].value, i + 1}, status.error());
    }
  }

  Inputs inputs_;
  Syntax syntax_;
  std::vector<Edit> edits_;
  std::optional<std::string> default_scheme_;
  Reference edited_;
  bool masks_ = false;
};

}  // namespace

std::unique_ptr<Command> edit_command() { return std::make_unique<EditCommand>(); }

}  // namespace urigram::cli

#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <urigram/convert.hpp>

#include "cli/command.hpp"
#include "cli/input/inputs.hpp"
#include "cli/input/reporter.hpp"
#include "generated/characters.hpp"
#include "protocol/answer.hpp"

namespace urigram::cli {

/// --rule and --allow-bidi.
class Syntax {
 public:
  /// One of the eight rules for whole references.
  Option rule_option();
  /// Any name, which is left for the command to look up if it is none of those.
  Option any_rule_option();
  Option bidi_option();

  std::optional<Rule> rule() const noexcept { return rule_; }
  const std::optional<std::string>& rule_name() const noexcept { return rule_name_; }
  bool has_other_rule() const noexcept { return rule_name_ && !rule_; }
  Documents documents() const noexcept { return rule_ ? Documents::no : Documents::yes; }

  /// Calls `job(const View&)` if the input is valid, and reports it if not.
  template <class Job>
  void with_view(const Input& input, Reporter& reporter, Job job) const {
    // An ASCII text is an IRI reference exactly if it is a URI reference, so one parse serves both.
    const Result<View> view = parse(input.text, rule_.value_or(Rule::iri_reference), bidi_);
    if (view) [[likely]] {
      job(*view);
    } else {
      reject(input, reporter);
    }
  }

  /// The same, but unless there is a --rule, the input may also be an SRI, seen as its URI.
  template <class Job>
  void with_view_or_sri(const Input& input, Reporter& reporter, Job job) const {
    if (!may_be_sri(input.text) || rule_) [[likely]] {
      with_view(input, reporter, job);
    } else {
      with_uri_of(input, reporter, job);
    }
  }

 private:
  void reject(const Input& input, Reporter& reporter) const;
  static void with_uri_of(const Input& sri, Reporter& reporter,
                          const std::function<void(const View&)>& job);

  static bool may_be_sri(std::string_view text) noexcept {
    return !text.empty() && !chars::uri_reference.contains(text[0]) && is_sri(detect_form(text));
  }

  std::optional<Rule> rule_;
  std::optional<std::string> rule_name_;
  Bidi bidi_ = Bidi::refuse;
};

}  // namespace urigram::cli

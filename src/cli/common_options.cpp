#include "cli/common_options.hpp"

#include "cli/io/file.hpp"

namespace urigram::cli {

Option Syntax::rule_option() {
  return {"--rule", "RULE",
          "The rule to meet, by default URI-reference for ASCII and IRI-reference for the rest",
          into(rule_, rule_named), names_of(all_rules)};
}

Option Syntax::bidi_option() {
  return {"--allow-bidi", "",
          "Accept bidirectional formatting characters, which RFC 3987 forbids but not by grammar",
          [this](const std::string&) { bidi_ = Bidi::allow; }};
}

void Syntax::reject(const Input& input, Reporter& reporter) const {
  reporter.reject(input, testing::parse_under(input.text, rule_, bidi_).error());
}

void Syntax::with_uri_of(const Input& sri, Reporter& reporter,
                         const std::function<void(const View&)>& job) {
  const auto uri = convert(sri.text, Form::uri);
  if (!uri) return reporter.reject(sri, uri.error());
  job(*parse(*uri));
}

Option Profiles::option() {
  return {"--profile", "FILE", "Add a scheme of your own, from its profile in ABNF", into(paths_)};
}

bool Profiles::load(Reporter& reporter) {
  for (const std::string& path : paths_) {
    const std::string profile = read_file(path);
    if (const Status added = schemes_.add(profile); !added) {
      reporter.reject_file(path, profile, added.error());
      return false;
    }
  }
  return true;
}

Option level_option(Level& level) {
  return {"--level",
          "LEVEL",
          "How far to normalize, by default syntax",
          into(level, level_named),
          {"syntax", "scheme"}};
}

Option Terminator::option() {
  return {"--print0", "", "End each result with NUL, not with a line feed", into(nul_)};
}

bool Terminator::admits(std::string_view decoded, const Input& input, Reporter& reporter) const {
  if (decoded.find(byte()) == std::string_view::npos) return true;
  const char* message =
      nul_ ? "the decoded text holds a NUL, which would split the result"
           : "the decoded text holds a line feed, which would split the result; use --print0";
  reporter.reject_whole(input, {ErrorCode::invalid_character, 0, Component::none, message});
  return false;
}

}  // namespace urigram::cli

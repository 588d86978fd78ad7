#pragma once

#include <urigram/portability.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <urigram/result.hpp>
#include <urigram/rule.hpp>
#include <vector>

namespace urigram::compiler {
class Parser;
}
namespace urigram::vectors {
class Model;
}

namespace urigram::testing {

/// What a value above %x7F stands for in a grammar (RFC 5234 section 2.4).
enum class Encoding : std::uint8_t { utf8, octets };

inline constexpr std::array all_encodings = {Encoding::utf8, Encoding::octets};

/// "utf-8" or "octets".
URIGRAM_API std::string_view name_of(Encoding encoding) noexcept;
URIGRAM_API std::optional<Encoding> encoding_named(std::string_view name) noexcept;

struct AbnfOptions {
  /// In any letter case. The default is the first rule of the text, or in an RFC the rule that
  /// uses most others.
  std::string rule{};
  /// What messages call the text.
  std::string file = "grammar";
  /// The default is `utf8` if the grammar has a value above %xFF, and else `octets`.
  std::optional<Encoding> encoding{};
};

/// ABNF, or a whole RFC as text or XML.
struct GrammarFile {
  /// What messages call it.
  std::string name;
  std::string text;
};

/// A part of a text that a rule matched.
struct RuleMatch {
  /// As the grammar spells it. It lives as long as some copy of the `Language`.
  std::string_view rule;
  /// A view of the text that was parsed, and where in that it starts.
  std::string_view text;
  std::size_t offset = 0;
  /// How many matches lie around this one.
  std::size_t depth = 0;
};

/// The texts that one rule of a grammar matches. Copies are cheap, and threads may share one.
class URIGRAM_API Language {
 public:
  Language(Rule rule);

  /// Any rule of RFC 3986 or RFC 3987, such as "IPv6address", or of another built-in syntax, such
  /// as "hostname" or "uri-template", in any letter case.
  static Result<Language> named(std::string_view rule);

  /// `abnf` may be a whole RFC, and may use the rules of RFC 5234, RFC 3986 and RFC 3987.
  /// The message of an error starts with the file, and its line and column if it has a place.
  static Result<Language> from_abnf(std::string_view abnf, const AbnfOptions& options = {});

  /// The same for several files that make one grammar. `options.file` is not used.
  static Result<Language> from_files(const std::vector<GrammarFile>& files,
                                     const AbnfOptions& options = {});

  /// Lines for a person: what was taken from each RFC, and what looked like a rule but was left.
  const std::vector<std::string>& notes() const noexcept { return notes_; }

  /// As the grammar spells it.
  const std::string& name() const noexcept;

  /// The offset of an error is the length of the longest prefix of some valid text. The code
  /// `too_deep` is no verdict: `text` would take more than linear time, or too much memory.
  Status check(std::string_view text) const;

  /// The tree of the rules that matched, from left to right, each before those inside it. It leaves
  /// out RFC 5234's core rules, and those such as `pchar` that spell a run one character at a time.
  /// Where the grammar is ambiguous, earlier alternatives and more iterations win. Fails as
  /// `check`.
  Result<std::vector<RuleMatch>> parse(std::string_view text) const;

  /// The same language, whose `parse` gives just these rules. Fails if it does not use one of them.
  Result<Language> capturing(const std::vector<std::string>& rules) const;

 private:
  friend vectors::Model;

  explicit Language(std::shared_ptr<const vectors::Model> model) noexcept;

  std::shared_ptr<const vectors::Model> model_;
  std::shared_ptr<const compiler::Parser> chosen_parser_;
  std::vector<std::string> notes_;
};

}  // namespace urigram::testing

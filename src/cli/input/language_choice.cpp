#include "cli/input/language_choice.hpp"

#include "cli/io/file.hpp"

namespace urigram::cli {

Option LanguageChoice::grammar_option() {
  return {"--grammar", "FILE", "Take the --rule from this ABNF grammar, by default its first",
          into(path_)};
}

Option LanguageChoice::encoding_option() {
  return {"--encoding", "ENCODING",
          "What the grammar's values stand for, by default utf-8 only if one is above %xFF",
          into(encoding_, testing::encoding_named), names_of(testing::all_encodings)};
}

testing::Language LanguageChoice::language(const std::optional<std::string>& rule) const {
  using testing::Language;
  if (encoding_ && !path_) throw Trouble("--encoding needs a --grammar");
  const Result<Language> language =
      path_ ? Language::from_abnf(read_file(*path_), {rule.value_or(""), *path_, encoding_})
            : Language::named(rule.value_or("URI-reference"));
  if (!language) throw Trouble(language.error().message());
  return *language;
}

}  // namespace urigram::cli

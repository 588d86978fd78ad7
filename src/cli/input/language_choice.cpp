#include "cli/input/language_choice.hpp"

#include <cstdio>

#include "cli/io/file.hpp"

namespace urigram::cli {

Option LanguageChoice::grammar_option() {
  return {"--grammar", "FILE",
          "Take the --rule from this ABNF file or whole RFC; repeat it to join several",
          into(paths_)};
}

Option LanguageChoice::encoding_option() {
  return {"--encoding", "ENCODING",
          "What the grammar's values stand for, by default utf-8 only if one is above %xFF",
          into(encoding_, testing::encoding_named), names_of(testing::all_encodings)};
}

testing::Language LanguageChoice::language(const std::optional<std::string>& rule) const {
  using testing::Language;
  if (encoding_ && !has_grammar()) throw CommandError("--encoding needs a --grammar");
  std::vector<testing::GrammarFile> files;
  files.reserve(paths_.size());
  for (const std::string& path : paths_) files.push_back({path, read_file(path)});
  const Result<Language> language =
      has_grammar()
          ? Language::from_files(files, {.rule = rule.value_or(""), .encoding = encoding_})
          : Language::named(rule.value_or("URI-reference"));
  if (!language) throw CommandError(language.error().message());
  for (const std::string& note : language->notes()) std::fprintf(stderr, "%s\n", note.c_str());
  return *language;
}

}  // namespace urigram::cli

#include "tester/reports/wording.hpp"

#include <algorithm>
#include <urigram/display.hpp>

#include "generated/characters.hpp"

namespace urigram::testing {
namespace {

std::string effect_of(const Symptom& symptom) {
  const std::string part(symptom.component == Component::none ? "result"
                                                              : name_of(symptom.component));
  switch (symptom.kind) {
    case Kind::crash: return "crashes on";
    case Kind::hang: return "hangs on";
    case Kind::bad_answer: return "breaks the protocol on";
    case Kind::refused_valid: return "refuses";
    case Kind::accepted_invalid: return "accepts";
    case Kind::different_host: return "gives a different host for";
    case Kind::wrong_result:
      if (symptom.aspect == Aspect::dots_kept) return "keeps dots in the " + part + " for";
      if (symptom.aspect == Aspect::shorter) return "cuts or drops the " + part + " for";
      return "gives the wrong " + part + " for";
    case Kind::representation: break;
  }
  switch (symptom.aspect) {
    case Aspect::empty: return "confuses empty and absent in";
    case Aspect::brackets: return "drops the brackets of";
    case Aspect::decoding: return "decodes or escapes";
    case Aspect::letter_case: return "changes the case of";
    default: return "respells";
  }
}

std::string shell_word(const std::string& word) {
  constexpr CharSet bare = (chars::unreserved - CharSet("~")) | CharSet("/:=+,@");
  const auto is_bare = [&](char c) { return bare.contains(c); };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_bare)) return word;
  std::string text = "'";
  for (const char c : printable(word)) text += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return text + '\'';
}

std::string shown_variants(const Finding& finding) {
  constexpr std::size_t most = 3;
  std::string list;
  for (std::size_t i = 1; i < finding.variants.size() && i <= most; ++i) {
    list += (i == 1 ? "" : ", ") + shown(finding.variants[i].request);
  }
  if (finding.variants.size() <= most + 1) return list;
  return list + " and " + std::to_string(finding.variants.size() - most - 1) + " more";
}

}  // namespace

std::string_view name_of(Standing standing) {
  constexpr std::string_view names[] = {"fails", "known", "differs", "harmless"};
  return names[static_cast<std::size_t>(standing)];
}

std::string_view name_of(ParserReport::Outcome outcome) {
  constexpr std::string_view names[] = {"complete", "interrupted", "broken", "not-installed",
                                        "nothing-to-ask"};
  return names[static_cast<std::size_t>(outcome)];
}

std::string headline_of(const Finding& finding) {
  return std::string(name_of(finding.request.op)) + ' ' + effect_of(finding.symptom) + ' ' +
         finding.title;
}

std::string shown(std::string_view text) {
  constexpr std::size_t most = 100;
  if (text.size() <= most) return '"' + printable(text) + '"';
  return '"' + printable(text.substr(0, most / 2)) + "\"... (" + std::to_string(text.size()) +
         " bytes)";
}

std::string shown(const Request& request) {
  std::string text = shown(request.input);
  switch (request.op) {
    case Op::resolve:
    case Op::relativize: return text + " against " + shown(request.base);
    case Op::equal: text += " and " + shown(request.other); break;
    case Op::convert:
      text += " to " + printable(request.to) + (request.generic ? ", generic" : "");
      break;
    case Op::set:
      return text + " with " + printable(request.component) + '=' +
             (request.value ? shown(*request.value) : "null");
    default: break;
  }
  if (!request.level.empty()) text += " at level " + printable(request.level);
  if (!request.rule.empty() && request.rule != "uri-reference")
    text += " as " + printable(request.rule);
  return text;
}

std::string shown(const Reply& reply) {
  const Answer& answer = reply.answer;
  if (reply.breakdown) return answer.error;
  if (!answer.ok)
    return answer.error.empty() ? "refused" : "refused: " + printable(answer.error.substr(0, 200));
  if (const auto* output = std::get_if<std::string>(&answer.output)) return shown(*output);
  if (const auto* output = std::get_if<bool>(&answer.output)) return *output ? "true" : "false";
  std::string text;
  for (const Component component : answered_components) {
    const auto* value = std::get_if<std::string>(&answer[component]);
    if (value == nullptr) continue;
    text.append(text.empty() ? "" : " ").append(name_of(component)).append("=" + shown(*value));
  }
  return text.empty() ? "accepted" : text;
}

std::string reproducer_for(const Request& request, const std::vector<std::string>& command) {
  std::string line;
  write_line(request, line);
  line.pop_back();
  std::string text = "printf '%s\\n' " + shell_word(line) + " |";
  for (const std::string& word : command) text += ' ' + shell_word(word);
  return text;
}

std::vector<std::pair<std::string_view, std::string>> details_of(const Finding& finding) {
  std::vector<std::pair<std::string_view, std::string>> details = {
      {"input", shown(finding.request)},
      {"RFC", shown(Reply{finding.expected})},
      {"parser", shown(finding.reply)},
  };
  if (finding.variants.size() > 1) details.emplace_back("also", shown_variants(finding));
  return details;
}

}  // namespace urigram::testing

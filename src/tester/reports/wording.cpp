#include "tester/reports/wording.hpp"

#include <algorithm>
#include <urigram/display.hpp>

#include "generated/characters.hpp"
#include "protocol/variables.hpp"
#include "tester/running/one_shot.hpp"
#include "text/utf8.hpp"

namespace urigram::testing {
namespace {

std::string shell_word(const std::string& word) {
  constexpr CharSet bare = (chars::unreserved - CharSet("~")) | CharSet("/:=+,@");
  const auto is_bare = [&](char c) { return bare.contains(c); };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_bare)) return word;
  std::string text = "'";
  for (const char c : printable(word)) text += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return text + '\'';
}

/// In octal escapes where need be, since only those carry any byte through any shell.
std::string one_shot_reproducer(const std::string& input, const Command& command) {
  std::string format;
  for (const char c : input) {
    const auto byte = static_cast<unsigned char>(c);
    const auto digit = [byte](unsigned shift) {
      return static_cast<char>('0' + (byte >> shift & 7U));
    };
    const bool is_plain =
        (chars::vchar - CharSet("%\\")).contains(c) && !(c == '-' && format.empty());
    format += is_plain ? std::string{c} : std::string{'\\', digit(6), digit(3), digit(0)};
  }
  const std::string print = "printf " + shell_word(format);
  const bool is_piped = std::count(command.begin() + 1, command.end(), OneShot::placeholder) == 0;
  const bool needs_printf = !is_piped && printable(input) != input;
  // The dot keeps the shell from dropping a line feed at the end.
  std::string text = is_piped       ? print + " |"
                     : needs_printf ? "input=$(" + print + "; echo .);"
                                    : "";
  for (const std::string& word : command) {
    text += text.empty() ? "" : " ";
    text += word != OneShot::placeholder ? shell_word(word)
            : needs_printf               ? R"("${input%.}")"
                                         : shell_word(input);
  }
  return text;
}

std::string shown_variants(const Finding& finding) {
  constexpr std::size_t most = variants_shown;
  std::string list;
  for (std::size_t i = 1; i < finding.variants.size() && i <= most; ++i) {
    list += (i == 1 ? "" : ", ") + shown(finding.variants[i].request);
  }
  if (finding.variants.size() <= most + 1) return list;
  return list + " and " + std::to_string(finding.variants.size() - most - 1) + " more";
}

std::string shown_variables(std::span<const Variable> variables) {
  if (variables.empty()) return "";
  std::string object;
  JsonWriter json(object);
  write_variables(json, variables);
  constexpr std::size_t most = 100;
  return " with " + std::string(utf8::truncated(object, most)) +
         (object.size() > most ? "..." : "");
}

/// A parser's message, which may repeat a huge input or go on with a stack trace.
std::string whole_sentences_of(const std::string& message) {
  constexpr std::size_t most = 600;
  if (message.size() <= most) return message;
  const std::string_view start = std::string_view(message).substr(0, most);
  std::size_t size = 0;
  for (const std::string_view end : {"\n", ". ", ": ", "; "}) {
    const std::size_t found = start.rfind(end);
    if (found != std::string_view::npos) size = std::max(size, found);
  }
  return message.substr(0, size) + (size == 0 ? "" : " ") + "(the JSON report has all " +
         std::to_string(message.size()) + " bytes of the message)";
}

}  // namespace

std::string_view name_of(Standing standing) {
  constexpr std::string_view names[] = {"fails", "known", "differs", "harmless", "choice"};
  return names[static_cast<std::size_t>(standing)];
}

std::string_view name_of(ParserReport::Outcome outcome) {
  constexpr std::string_view names[] = {"complete", "interrupted", "broken", "not-installed",
                                        "nothing-to-ask"};
  return names[static_cast<std::size_t>(outcome)];
}

std::string shown(std::string_view text) {
  constexpr std::size_t most = 100;
  if (text.size() <= most) return '"' + printable(text) + '"';
  return '"' + printable(utf8::truncated(text, most / 2)) + "\"... (" +
         std::to_string(text.size()) + " bytes)";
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
    case Op::expand: return text + shown_variables(request.variables);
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
    return answer.error.empty() ? "refused"
                                : "refused: " + printable(whole_sentences_of(answer.error));
  if (const auto* output = std::get_if<std::string>(&answer.output)) return shown(*output);
  if (const auto* output = std::get_if<bool>(&answer.output)) return *output ? "true" : "false";
  std::string text;
  for (const Component component : answered_components) {
    const auto* value = std::get_if<std::string>(&answer[component]);
    if (value == nullptr) continue;
    text.append(text.empty() ? "" : " ").append(name_of(component)).append("=" + shown(*value));
  }
  for (const auto& [rule, match] : answer.captures) {
    text += (text.empty() ? "" : " ") + printable(rule) + '=' + (match ? shown(*match) : "null");
  }
  return text.empty() ? "accepted" : text;
}

std::string reproducer_for(const Request& request, const ParserReport& parser) {
  if (parser.is_one_shot) return one_shot_reproducer(request.input, parser.command);
  std::string line;
  write_line(request, line);
  line.pop_back();
  // A bundled adapter's command names this machine's folders.
  if (!parser.bundled_name.empty()) {
    return "urigram test --adapter " + shell_word(parser.bundled_name) + " --show " +
           shell_word(line);
  }
  std::string text = "printf '%s\\n' " + shell_word(line) + " |";
  for (const std::string& word : parser.command) text += ' ' + shell_word(word);
  return text;
}

std::vector<std::pair<std::string_view, std::string>> details_of(const Finding& finding) {
  std::vector<std::pair<std::string_view, std::string>> details = {
      {"input", shown(finding.request)},
      {finding.section.starts_with("rule ")     ? "grammar"
       : finding.symptom.choice == Choice::none ? "RFC"
                                                : "urigram",
       shown(Reply{finding.expected})},
      {"parser", shown(finding.reply)},
  };
  if (finding.variants.size() > 1) details.emplace_back("also", shown_variants(finding));
  return details;
}

}  // namespace urigram::testing

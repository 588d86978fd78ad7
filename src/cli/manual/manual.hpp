#pragma once

// The manual in its several forms, all written from the commands' own `Usage`.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace urigram::cli {

void write_overview(Output& out);
void write_help(const Usage& usage, Output& out);
void write_man_page(Output& out);
void write_bash_completion(Output& out);

/// What is true of all commands.
struct Topic {
  std::string_view title;
  std::string_view text;
};

inline constexpr std::string_view tagline =
    "parse, check and convert URIs, IRIs and SRIs by the RFCs' own grammars";

inline constexpr std::array general_topics = {
    Topic{
        "Inputs",
        "Inputs are the arguments, or the lines of -f FILE, or else those of standard input. They "
        "are UTF-8. Lines end in LF or CRLF; a byte order mark and blank lines are skipped, and "
        "nothing else is trimmed. A bad input is reported, and the rest still run."},
    Topic{"Exit status",
          "0 if all is well; 1 for an invalid input, an inequality or a finding; 2 for a usage or "
          "I/O error."},
    Topic{"Environment",
          "NO_COLOR turns colour off. URIGRAM_ISA=scalar, neon, avx2 or avx512 caps the vector "
          "instructions that are used."},
};

/// For reading only: the commands that these would store into are gone.
std::vector<Usage> all_usages();

/// What follows the command's name, such as "[OPTIONS] BASE [INPUT...]".
std::string synopsis(const Usage& usage);

/// "-f" and "--file".
std::vector<std::string_view> spellings(const Option& option);

/// "-f, --file FILE".
std::string heading(const Option& option);

/// Its help, and its choices.
std::string description(const Option& option);

std::vector<std::string_view> split(std::string_view text, char separator);

template <class Texts>
std::string joined(const Texts& texts, std::string_view separator) {
  std::string result;
  for (const auto& text : texts) result.append(result.empty() ? "" : separator).append(text);
  return result;
}

}  // namespace urigram::cli

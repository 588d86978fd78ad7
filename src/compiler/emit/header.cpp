#include "compiler/emit/header.hpp"

#include "compiler/emit/c_text.hpp"
#include "compiler/emit/runtime.hpp"

namespace urigram::compiler {
namespace {

constexpr std::string_view header_pattern =
    R"(/* A parser for $rule, in C99 that is also C++.
   Written by urigram compile. Do not edit.

   It allocates nothing, does not recurse, and reads no byte outside the text. It uses SSE2, SSSE3
   or NEON where the compiler's flags allow, unless URIGRAM_NO_VECTORS is defined. */

#ifndef $_included
#define $_included

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A part of the text. `data` is NULL if the rule did not match. */
typedef struct { const char *data; size_t size; } $name_span;

/* The last match of each captured rule. */
typedef struct {
$members} $name_fields;

/* Tells whether the whole text matches. If it does not, no field is set to a match, and
   `*error_offset` is the length of the longest prefix that some valid text starts with. `fields`
   and `error_offset` may be NULL. */
static inline bool $name_parse(const char *text, size_t size, $name_fields *fields,
    size_t *error_offset);
$lists
/* The rest is private. */

$runtime
$table$parse$all
#endif
)";

constexpr std::string_view list_declaration = R"(
/* Gives the number of matches of $rule, and stores the first `capacity`, in order.
   An invalid text has none. */
static inline size_t $name_all_$field(const char *text, size_t size, $name_span *matches,
    size_t capacity);
)";

}  // namespace

std::string write_header(const Grammar& grammar, const CompileOptions& options,
                         const RegexPtr& regex, const Tdfa& automaton) {
  Identifiers identifiers({options.name + "_span", options.name + "_fields"});
  std::vector<std::string> fields;
  std::vector<std::size_t> repeated;
  std::string members;
  std::string lists;
  for (std::size_t capture = 0; capture < options.captures.size(); ++capture) {
    const Definition& rule = grammar[options.captures[capture]];
    const std::string& field = fields.emplace_back(identifiers.add(rule.name));
    members += "  $name_span " + field + "; /* " + c_comment(rule) + " */\n";
    if (!regex || !can_repeat(*regex, capture)) continue;
    repeated.push_back(capture);
    lists += filled(list_declaration, {{"rule", c_comment(rule)}, {"field", field}});
  }
  if (fields.empty()) members = "  char unused; /* C has no empty struct. */\n";

  const Tdfa tdfa = with_busy_states_first(automaton);
  const StepTable table(tdfa);
  const ParseFunction parse = write_parse_function(tdfa, table, fields);
  return filled(header_pattern,
                {{"rule", c_comment(grammar[options.rule])},
                 {"members", members},
                 {"lists", lists},
                 {"runtime", std::string(c_runtime)},
                 {"table", parse.uses_table || !repeated.empty() ? table.definitions() : ""},
                 {"parse", parse.text},
                 {"all", repeated.empty() ? "" : write_match_lists(tdfa, table, fields, repeated)},
                 {"_", options.name + "_rt_"},
                 {"name", options.name}});
}

}  // namespace urigram::compiler

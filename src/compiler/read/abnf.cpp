#include "compiler/read/abnf.hpp"

#include <utility>

#include "compiler/read/abnf_reader.hpp"
#include "generated/abnf_parser.hpp"

namespace urigram::compiler {

Expression combined(Expression::Kind kind, std::vector<Expression> parts) {
  if (parts.size() == 1) return std::move(parts.front());
  const Position position = parts.empty() ? Position{} : parts.front().position;
  return {.kind = kind, .position = position, .children = std::move(parts)};
}

Expression repeated(Repeat repeat, Expression element) {
  Expression result{.kind = Expression::Kind::repetition,
                    .position = element.position,
                    .min = repeat.min,
                    .max = repeat.max};
  result.children.push_back(std::move(element));
  return result;
}

Expression listed(Repeat count, Expression element) {
  if (count.max == 0) return repeated(count, std::move(element));
  const auto one_of = [&](std::vector<Range> ranges) -> Expression {
    return {.kind = Expression::Kind::terminal,
            .position = element.position,
            .ranges = std::move(ranges)};
  };
  // element *( OWS "," OWS element ), spelt out since a grammar need not define OWS.
  const Expression spaces =
      repeated({0, Expression::unbounded}, one_of({{'\t', '\t'}, {' ', ' '}}));
  const Repeat more{count.min == 0 ? 0 : count.min - 1,
                    count.max == Expression::unbounded ? count.max : count.max - 1};
  constexpr auto sequence = Expression::Kind::concatenation;
  const Expression next = combined(sequence, {spaces, one_of({{',', ','}}), spaces, element});
  Expression list = combined(sequence, {std::move(element), repeated(more, next)});
  return count.min == 0 ? repeated({0, 1}, std::move(list)) : list;
}

Result<std::vector<Statement>, GrammarError> read_statements(std::string_view text,
                                                             const std::string& file,
                                                             SourceKind kind,
                                                             std::size_t first_line) {
  if (text.size() > max_abnf_size)
    return GrammarError{file, {.line = 0}, "it is larger than 1 MiB"};
  try {
    AbnfScanner scanner(text, file, kind, first_line);
    std::vector<Statement> statements;
    AbnfParser(scanner, statements).parse();
    return statements;
  } catch (GrammarError& error) {
    return std::move(error);
  }
}

Result<Grammar, GrammarError> read_abnf(std::string_view text, const std::string& file,
                                        Grammar base) {
  auto statements = read_statements(text, file);
  if (!statements) return statements.error();
  auto linked = link({{.file = file, .statements = std::move(*statements)}}, std::move(base));
  if (!linked) return linked.error();
  return std::move(linked->grammar);
}

}  // namespace urigram::compiler

#include "cli/display/rule_tree.hpp"

#include <algorithm>
#include <array>
#include <urigram/display.hpp>

#include "cli/display/drawing.hpp"
#include "cli/io/exit.hpp"
#include "protocol/json_writer.hpp"
#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urigram::cli {
namespace {

using testing::RuleMatch;

// With these limits a row has a bounded size, however deep and long its match is.
constexpr std::size_t max_indented_depth = 24;
constexpr std::size_t max_row_text = 60;

std::string label_of(const RuleMatch& match) {
  const std::string indent(2 * std::min(match.depth, max_indented_depth), ' ');
  if (match.depth <= max_indented_depth) return indent + std::string(match.rule);
  return indent + std::to_string(match.depth) + ": " + std::string(match.rule);
}

Style style_at(std::size_t row) {
  constexpr std::array styles = {Style::blue, Style::magenta, Style::green, Style::yellow,
                                 Style::cyan};
  return styles[row % styles.size()];
}

void draw_table(const RuleTree& rows, std::size_t margin, Output& out) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::string_view text = rows[i].text;
    const std::string_view start = utf8::truncated(text, max_row_text);
    out << Styled{style_at(i), padded(label_of(rows[i]), margin)} << printable(start)
        << (start.size() < text.size() ? "…\n" : "\n");
  }
}

void draw_stairs(std::string_view text, const RuleTree& rows, std::size_t margin, Output& out) {
  const auto column_at = [&](std::size_t offset) {
    return margin + display_width(printable(text.substr(0, offset)));
  };
  struct Leaf {
    std::size_t row;
    std::size_t column;
    std::size_t width;
  };
  std::vector<Leaf> leaves;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::size_t width = display_width(printable(rows[i].text));
    const bool is_leaf = i + 1 == rows.size() || rows[i + 1].depth <= rows[i].depth;
    if (is_leaf && width != 0) leaves.push_back({i, column_at(rows[i].offset), width});
  }
  out << Spaces{margin} << printable(text) << '\n';
  Row braces(out);
  for (const auto& [row, column, width] : leaves)
    braces.draw(column, style_at(row), brace(width), width);
  braces.finish();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::string label = label_of(rows[i]);
    const std::size_t begin = column_at(rows[i].offset);
    const std::size_t end = column_at(rows[i].offset + rows[i].text.size());
    const std::size_t dots = begin - label.size() - 2;
    Row line(out);
    line.put(0, style_at(i), label);
    line.draw(label.size() + 1, Style::dim, repeated("·", dots), dots);
    line.put(begin, style_at(i), printable(rows[i].text));
    for (const auto& [row, column, width] : leaves) {
      if (column >= end) line.draw(column + (width - 1) / 2, style_at(row), "│", 1);
    }
    line.finish();
  }
}

}  // namespace

void draw_tree(std::string_view text, RuleTree rows, Output& out) {
  std::erase_if(rows, [](const RuleMatch& row) { return row.text.empty() && row.depth != 0; });
  std::size_t margin = 0;
  for (const RuleMatch& row : rows) margin = std::max(margin, label_of(row).size() + 4);
  if (!text.empty() && margin + display_width(printable(text)) < out.columns()) {
    return draw_stairs(text, rows, margin, out);
  }
  draw_table(rows, margin, out);
}

void write_tree_as_json(const Input& input, const RuleTree& tree, Output& out) {
  testing::JsonWriter json(out.buffer());
  json.begin_object().key("ok").boolean(true).key("line").number(input.line);
  json.member("input", input.text).key("tree");
  for (std::size_t i = 0; i < tree.size(); ++i) {
    const RuleMatch& match = tree[i];
    const std::size_t next_depth = i + 1 < tree.size() ? tree[i + 1].depth : 0;
    json.begin_object().member("rule", match.rule);
    json.key("start").number(match.offset).key("end").number(match.offset + match.text.size());
    if (next_depth > match.depth) {
      json.key("children").begin_array();
      continue;
    }
    json.member("text", match.text).end_object();
    for (std::size_t depth = match.depth; depth > next_depth; --depth)
      json.end_array().end_object();
    if (json.gathered_size() >= Output::capacity) {
      json.hand_over();
      out.spill();
    }
  }
  json.end_object();
  out << '\n';
}

RuleTemplate::RuleTemplate(Format& format, const testing::Language& language)
    : format_(format),
      language_(language),
      has_rule_named_input_(language.capturing({"input"}).has_value()) {
  std::vector<std::string> rules;
  for (const auto& [is_field, name, value] : format.parts) {
    if (is_field && (name != "input" || has_rule_named_input_)) rules.push_back(name);
  }
  const Result<testing::Language> chosen = language.capturing(rules);
  if (!chosen) throw CommandError("there is no such field: " + chosen.error().message());
  language_ = *chosen;
}

std::string_view RuleTemplate::fill(std::string_view text, const RuleTree& tree) {
  joined_.clear();
  for (auto& [is_field, name, value] : format_.parts) {
    if (!is_field) continue;
    value = name == "input" && !has_rule_named_input_ ? text : std::string_view();
    // Matches inside the chosen one end before it does.
    std::size_t chosen_depth = SIZE_MAX;
    for (const RuleMatch& match : tree) {
      if (match.depth > chosen_depth) continue;
      const bool is_chosen = ascii::equal_ignoring_case(match.rule, name);
      if (is_chosen) value = match.text;
      chosen_depth = is_chosen ? match.depth : SIZE_MAX;
    }
    joined_ += value;
  }
  return joined_;
}

}  // namespace urigram::cli

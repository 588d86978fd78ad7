#include "cli/display/diagram.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <urigram/display.hpp>
#include <urigram/parse.hpp>
#include <utility>
#include <vector>

#include "cli/display/drawing.hpp"
#include "cli/display/width.hpp"
#include "syntax/unchecked.hpp"

namespace urigram::cli {
namespace {

constexpr std::size_t label_width = 10;

/// A component that is present, and where it stands under the whole reference.
struct Step {
  Component component;
  Style style;
  /// The delimiters between the last component and this one.
  std::string_view lead;
  std::string text;
  std::size_t column;
  std::size_t width;
  std::string_view note;
  /// Empty if it has no escapes.
  std::string decoded;

  std::size_t stem() const noexcept { return column + (width - 1) / 2; }
};

constexpr std::array<std::pair<Component, Style>, 7> component_styles = {{
    {Component::scheme, Style::magenta},
    {Component::userinfo, Style::yellow},
    {Component::host, Style::green},
    {Component::port, Style::cyan},
    {Component::path, Style::blue},
    {Component::query, Style::yellow},
    {Component::fragment, Style::magenta},
}};

std::string_view note_on(const View& reference, Component component) {
  if (reference.get(component)->empty()) return "empty";
  if (component == Component::port && !reference.port_number()) return "above 65535";
  if (component != Component::host) return "";
  switch (reference.host_kind()) {
    case HostKind::ipv4: return "IPv4 address";
    case HostKind::ipv6: return "IPv6 address";
    case HostKind::ip_future: return "IPvFuture address";
    default: return "registered name";
  }
}

std::vector<Step> steps_of(const View& reference) {
  std::vector<Step> steps;
  steps.reserve(component_styles.size());
  const char* shown_to = reference.str().data();
  std::size_t column = 0;
  for (const auto& [component, style] : component_styles) {
    const auto raw = reference.get(component);
    if (!raw) continue;
    const std::string_view lead(shown_to, raw->data());
    std::string text = printable(*raw);
    const std::size_t width = display_width(text);
    const bool has_escapes = raw->find('%') != std::string_view::npos;
    steps.push_back({component, style, lead, std::move(text), column + lead.size(), width,
                     note_on(reference, component),
                     has_escapes ? printable(reference.decoded(component)->str()) : ""});
    column = steps.back().column + steps.back().width;
    shown_to = raw->data() + raw->size();
  }
  return steps;
}

class Diagram {
 public:
  Diagram(const View& reference, Output& out)
      : steps_(steps_of(reference)),
        width_(label_width + steps_.back().column + steps_.back().width),
        out_(out) {}

  void write() {
    write_whole();
    const bool fits = width_ < out_.columns();
    if (fits && width_ > label_width) write_braces();
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      if (fits) {
        write_stair(steps_[i], std::span(steps_).subspan(i + 1));
      } else {
        write_table_row(steps_[i]);
      }
    }
  }

 private:
  void write_whole() {
    Row row(out_);
    for (const Step& step : steps_) {
      row.put(label_width, Style::plain, step.lead);
      row.put(label_width, step.style, step.text);
    }
    row.finish();
  }

  void write_braces() {
    Row row(out_);
    for (const Step& step : steps_) {
      if (step.width != 0)
        row.draw(label_width + step.column, step.style, brace(step.width), step.width);
    }
    row.finish();
  }

  void write_stair(const Step& step, std::span<const Step> later) {
    const std::string_view name = name_of(step.component);
    Row row(out_);
    row.put(0, step.style, name);
    if (step.width != 0) {
      const std::size_t dots = label_width + step.column - name.size() - 2;
      row.draw(name.size() + 1, Style::dim, repeated("·", dots), dots);
      row.put(label_width + step.column, step.style, step.text);
    }
    for (const Step& next : later) {
      if (next.width != 0) row.draw(label_width + next.stem(), next.style, "│", 1);
    }
    // A note that would wrap would break the stems.
    const std::string note =
        step.decoded.empty() ? std::string(step.note) : "decoded: " + step.decoded;
    if (width_ + 2 + display_width(note) < out_.columns()) row.put(width_ + 2, Style::dim, note);
    row.finish();
  }

  void write_table_row(const Step& step) {
    Row row(out_);
    row.put(0, step.style, name_of(step.component));
    row.put(label_width, step.style, step.text);
    row.put(step.width == 0 ? label_width : label_width + step.width + 2, Style::dim, step.note);
    row.finish();
    if (!step.decoded.empty())
      out_ << Styled{Style::dim, padded("decoded", label_width) + step.decoded} << '\n';
  }

  std::vector<Step> steps_;
  /// The column at which the reference ends.
  std::size_t width_;
  Output& out_;
};

/// Each URI is an IRI too, which goes without saying.
void write_rules(const View& reference, Output& out) {
  const bool is_iri = is_iri_rule(reference_rule_for(reference.str()));
  out << Styled{Style::dim, padded("meets", label_width)};
  std::string_view separator;
  for (const Rule rule : all_rules) {
    if (is_iri_rule(rule) != is_iri || !parse(reference.str(), rule, Bidi::allow)) continue;
    out << std::exchange(separator, ", ") << Styled{Style::bold, name_of(rule)};
  }
  out << Styled{Style::dim, is_iri ? " (RFC 3987)" : " (RFC 3986)"} << '\n';
}

}  // namespace

void write_diagram(const View& reference, Output& out) {
  Diagram(reference, out).write();
  write_rules(reference, out);
}

void write_diagram(const RequestTarget& target, Output& out) {
  Diagram(detail::Unchecked::components(target), out).write();
  out << Styled{Style::dim, padded("meets", label_width)}
      << Styled{Style::bold, name_of(target.form())} << Styled{Style::dim, " (RFC 9112)"} << '\n';
}

}  // namespace urigram::cli

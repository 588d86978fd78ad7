#include "templates/confinement.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "generated/characters.hpp"
#include "operations/dot_segment.hpp"
#include "text/ascii.hpp"
#include "text/split.hpp"

namespace urigram::templates {
namespace {

/// The size of the scheme and the authority, in an expansion that need not be valid.
std::size_t head_size(std::string_view text) noexcept {
  return static_cast<std::size_t>(SplitReference(text).path.data() - text.data());
}

/// A browser reads `https:///a` as `https://a`, but `file:///a` is the usual way to name a file.
bool has_empty_authority(std::string_view text) noexcept {
  const std::string_view head = text.substr(0, head_size(text));
  return head.ends_with(delimiter::before_authority) &&
         !ascii::equal_ignoring_case(head, "file://");
}

struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Whether `test` holds for the `Span` of some dot segment, tried from left to right.
template <class Test>
bool any_dot_segment(std::string_view text, Test test) {
  const std::string_view path = SplitReference(text).path;
  const auto path_begin = static_cast<std::size_t>(path.data() - text.data());
  text = text.substr(0, path_begin + path.size());
  for (std::size_t begin = path_begin, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find(delimiter::before_segment, begin), text.size());
    if (is_dot_segment(text.substr(begin, end - begin)) && test(Span{begin, end})) return true;
  }
  return false;
}

/// An expansion, with the place of each variable and its delimiters in the text.
struct Trace {
  struct Substitution : Span {
    char op;
    /// Whether this value, or one before it, is empty or undefined.
    bool is_gap;
  };

  Trace(std::string_view valid_template, const ValueSource& value_of) : source(valid_template) {
    places.reserve(count_varspecs(valid_template));
    expansion.add_literal(detail::for_each_varspec(valid_template, [&](const Varspec& varspec) {
      expansion.add_literal(varspec.literal);
      const std::size_t begin = expansion.text().size();
      expansion.add_variable(varspec, value_of(varspec, places.size()));
      const bool is_gap = expansion.first_gap() != Expansion::nowhere;
      places.push_back({{begin, expansion.text().size()}, varspec.op, is_gap});
    }));
  }

  /// How many of the template's literals and variables the scheme and the authority reach into.
  std::size_t parts_in_head() const {
    const std::size_t size = head_size(expansion.text());
    std::size_t parts = size != 0 ? 1 : 0;
    for (const Substitution& place : places) {
      parts += (place.begin < size ? 1 : 0) + (place.end < size ? 1 : 0);
    }
    return parts;
  }

  Error error_at(const Substitution& place, std::string_view problem) const {
    Varspec at_fault;
    const Substitution* next = places.data();
    detail::for_each_varspec(source, [&](const Varspec& varspec) {
      if (next++ == &place) at_fault = varspec;
    });
    return value_error(at_fault, problem);
  }

  std::string_view source;
  Expansion expansion{false};
  std::vector<Substitution> places;
};

Status check_dot_segments(const Trace& trace) {
  const std::string_view text = trace.expansion.text();
  auto place = trace.places.begin();
  const auto has_value = [&](Span segment) {
    for (; place != trace.places.end() && place->begin <= segment.end; ++place) {
      if (place->end < segment.begin || operator_of(place->op).allows_reserved) continue;
      // In `..{/a}` and `..{?a}` the dots are the template's own.
      if (place->op == 0) return true;
      if (place->begin != place->end && place->begin != segment.end) return true;
      if (place->end > segment.end) break;
    }
    return false;
  };
  if (!any_dot_segment(text, has_value)) return {};
  return trace.error_at(*place,
                        "would make \".\" or \"..\" a segment, which changes the path around it "
                        "(RFC 3986 section 3.3)");
}

}  // namespace

bool may_have_strayed(const Expansion& expansion) noexcept {
  if (expansion.first_gap() == Expansion::nowhere && !expansion.has_dots()) return false;
  const std::string_view text = expansion.text();
  const std::size_t path_begin = head_size(text);
  return expansion.first_gap() < path_begin ||
         (expansion.first_gap() == path_begin && has_empty_authority(text)) ||
         any_dot_segment(text, [](Span /*segment*/) { return true; });
}

Status check_confinement(std::string_view valid_template, const ValueSource& value_of) {
  const Trace actual(valid_template, value_of);
  // What the template means is what it gives with a plain word for each value. Those of `+` and `#`
  // are syntax, and so stay if they have any text.
  const TemplateValue word("x");
  const Trace meant(
      valid_template, [&](const Varspec& varspec, std::size_t count) -> auto& {
        const Span& place = actual.places[count];
        const bool stays = operator_of(varspec.op).allows_reserved && place.begin != place.end;
        return stays ? value_of(varspec, count) : word;
      });
  const auto gap = std::ranges::find(actual.places, true, &Trace::Substitution::is_gap);
  const bool has_lost_host =
      has_empty_authority(actual.expansion.text()) && !has_empty_authority(meant.expansion.text());
  if (gap != actual.places.end() &&
      (has_lost_host || actual.parts_in_head() > meant.parts_in_head())) {
    return actual.error_at(
        *gap,
        "is empty or undefined, which would move what follows it into the scheme "
        "or the authority (RFC 3986 section 3)");
  }
  return check_dot_segments(actual);
}

}  // namespace urigram::templates

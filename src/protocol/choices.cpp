#include "protocol/choices.hpp"

#include <algorithm>
#include <array>
#include <urigram/compare.hpp>
#include <urigram/generic_conversion.hpp>
#include <urigram/normalize.hpp>
#include <urigram/parse.hpp>
#include <urigram/resolve.hpp>
#include <urigram/schemes.hpp>

#include "generated/characters.hpp"
#include "protocol/answer.hpp"
#include "text/ascii.hpp"
#include "text/percent.hpp"
#include "text/utf8.hpp"

namespace urigram::testing {
namespace {

/// For text that urigram has accepted or written.
View view_of(std::string_view text) { return *parse(text, Rule::iri_reference); }

const std::string& output_of(const Answer& answer) { return std::get<std::string>(answer.output); }

/// `part` lies within `text`.
std::string replaced(std::string_view text, std::string_view part, std::string_view with) {
  return std::string(text).replace(static_cast<std::size_t>(part.data() - text.data()), part.size(),
                                   with);
}

bool is_for_iris(std::string_view rule, std::string_view input) {
  return is_iri_rule(rule_named(rule).value_or(reference_rule_for(input)));
}

bool may_have_dot_segment(std::string_view path) {
  return path.starts_with('.') || path.find("/.") != std::string_view::npos;
}

/// As a reader of relative references must: a `..` that has nothing to remove stays.
std::string with_only_leading_dots(const std::string& path) {
  std::string padding;
  for (auto slashes = std::count(path.begin(), path.end(), '/'); slashes >= 0; --slashes) {
    padding += "/^";
  }
  std::string rest = without_dot_segments(padding + '/' + path);
  const auto kept = static_cast<std::size_t>(std::count(rest.begin(), rest.end(), '^'));
  std::string climb;
  for (std::size_t level = kept; level < padding.size() / 2; ++level) climb += "../";
  return climb + rest.substr(2 * kept + 1);
}

std::string normal_form_of(std::string_view input, std::string_view rule, Level level) {
  const Schemes schemes;
  Reference normal;
  normalize_under(view_of(input), rule_named(rule), {level, schemes}, normal);
  return std::string(normal.str());
}

/// Section 6.2.2.3 was written for the paths of resolved URIs, which start with a slash. Parsers
/// differ on the dot segments of any other.
bool may_have_open_dots(const View& input) {
  const bool is_resolved = input.scheme() && (input.host() || input.path().starts_with('/'));
  return !is_resolved && input.path().find_first_of(".%") != std::string_view::npos;
}

/// The normal form with its dot segments kept, and with them removed in each way that is in use.
using DotStyles = std::array<std::string, 4>;
DotStyles dot_styles_of(std::string_view text, const Request& request) {
  const std::string normal =
      normal_form_of(text, request.rule, level_named(request.level).value_or(Level::syntax));
  DotStyles styles;
  styles.fill(normal);
  const View input = view_of(text);
  if (!may_have_open_dots(input)) return styles;
  // In a fragment, escapes are normalized as in a path, and dots mean nothing.
  const std::string_view rule = is_for_iris(request.rule, text) ? "iri-reference" : "";
  const std::string path =
      normal_form_of('#' + std::string(input.path()), rule, Level::syntax).substr(1);
  if (!may_have_dot_segment(path)) return styles;
  const std::string removed = without_dot_segments(path);
  const bool is_rooted = path.starts_with('/');
  styles = {
      path, removed, is_rooted ? removed : without_dot_segments('/' + path).substr(1),
      is_rooted ? '/' + with_only_leading_dots(path.substr(1)) : with_only_leading_dots(path)};
  const View view = view_of(normal);
  for (std::string& style : styles) {
    // Neither an authority nor a scheme may appear (sections 3.3 and 4.2).
    if (!view.host() && style.starts_with("//")) style.insert(0, "/.");
    if (!view.scheme() && style.find(':') < style.find('/')) style.insert(0, "./");
    style = replaced(normal, view.path(), style);
  }
  return styles;
}

/// Only what section 6.2.3 spells out, for HTTP: no empty or default port, and `/` for an empty
/// path.
std::string least_scheme_normal_form(std::string_view input, const Request& request,
                                     const View& expected) {
  std::string text = normal_form_of(input, request.rule, Level::syntax);
  if (expected.scheme() != "http" && expected.scheme() != "https") return text;
  if (const View view = view_of(text); view.path().empty()) {
    text = replaced(text, view.path(), expected.path());
  }
  const View::OptionalText port = view_of(text).port();
  if (!port || expected.port() || port->starts_with('0')) return text;
  return replaced(text, {port->data() - 1, port->size() + 1}, "");
}

class AlternativeFinder {
 public:
  AlternativeFinder(const Request& request, const Answer& expected)
      : request_(request), expected_(expected) {}

  std::vector<Alternative> find() && {
    const Op op = request_.op;
    if (op == Op::resolve) for_reference();
    if (op == Op::resolve || op == Op::relativize) for_base();
    if (op == Op::normalize) for_normal_form();
    if (op == Op::equal) for_comparison();
    if (op == Op::resolve || op == Op::normalize) for_path_guard();
    if ((op == Op::normalize && is_for_iris(request_.rule, request_.input)) ||
        (op == Op::convert && request_.to == "iri")) {
      permit_output(Choice::unseen_characters, with_unseen_decoded(output_of(expected_)));
    }
    return std::move(found_);
  }

 private:
  void permit(Choice choice, Answer answer) {
    const auto is_same = [&](const Alternative& each) { return each.answer == answer; };
    if (answer == expected_ || std::any_of(found_.begin(), found_.end(), is_same)) return;
    found_.push_back({choice, std::move(answer)});
  }
  void permit_output(Choice choice, Value output) {
    if (output != expected_.output) permit(choice, {.ok = true, .output = std::move(output)});
  }
  void permit_refusal(Choice choice) { permit(choice, {}); }

  /// Section 5.2.2: "if ((not strict) and (R.scheme == Base.scheme)) then undefine(R.scheme)".
  void for_reference() {
    const View reference = view_of(request_.input);
    const View::OptionalText scheme = reference.scheme();
    if (!scheme || !ascii::equal_ignoring_case(*scheme, *view_of(request_.base).scheme())) return;
    Request loose = request_;
    loose.rule.clear();
    const bool is_rootless = !reference.path().empty() && !reference.path().starts_with('/');
    loose.input.replace(0, scheme->size() + 1, is_rootless ? "./" : "");
    permit(Choice::loose_resolution, expectation(loose));
  }

  /// Section 5.1 has the caller strip the base's fragment, and 5.2.1 lets the base be normalized.
  void for_base() {
    const View base = view_of(request_.base);
    if (base.fragment()) permit_refusal(Choice::base_fragment);
    if (request_.op != Op::resolve || !may_have_dot_segment(base.path())) return;
    Request normalized = request_;
    normalized.base = resolve(base, base)->str();
    permit(Choice::base_dot_segments, expectation(normalized));
  }

  /// Section 3.3 forbids a path that starts with `//` and has no authority, and names no remedy.
  void for_path_guard() {
    const std::string& output = output_of(expected_);
    if (output.find("/.//") == std::string::npos) return;
    const View view = view_of(output);
    if (view.host() || !view.path().starts_with("/.//")) return;
    for (const std::string_view guard : {"////", "/%2F", ".///"}) {
      permit_output(Choice::path_guard, replaced(output, view.path().substr(0, 4), guard));
    }
    permit_refusal(Choice::path_guard);
  }

  void for_normal_form() {
    const View normal = view_of(output_of(expected_));
    if (!normal.scheme()) permit_refusal(Choice::relative_normal_form);
    if (may_have_open_dots(view_of(request_.input))) {
      for (std::string& style : dot_styles_of(request_.input, request_)) {
        permit_output(Choice::dot_segments, std::move(style));
      }
    }
    if (request_.level != "scheme") return;
    permit_output(Choice::scheme_normal_form,
                  least_scheme_normal_form(request_.input, request_, normal));
  }

  void for_comparison() {
    const auto permit_verdict_on = [&](Choice choice, std::string_view a, std::string_view b) {
      permit_output(choice, to_generic_uri(view_of(a))->str() == to_generic_uri(view_of(b))->str());
    };
    if (!view_of(request_.input).scheme() || !view_of(request_.other).scheme()) {
      permit_refusal(Choice::relative_normal_form);
    }
    const DotStyles left = dot_styles_of(request_.input, request_);
    const DotStyles right = dot_styles_of(request_.other, request_);
    const bool has_dots = left[0] != left[1] || right[0] != right[1];
    for (std::size_t style = 0; has_dots && style < left.size(); ++style) {
      permit_verdict_on(Choice::dot_segments, left[style], right[style]);
    }
    if (request_.level != "scheme" || expected_.output != Value(true)) return;
    const Reference normal = normalize(view_of(request_.input), Level::scheme);
    permit_output(Choice::scheme_normal_form,
                  equivalent(view_of(least_scheme_normal_form(request_.input, request_, normal)),
                             view_of(least_scheme_normal_form(request_.other, request_, normal))));
  }

  const Request& request_;
  const Answer& expected_;
  std::vector<Alternative> found_;
};

}  // namespace

std::string without_dot_segments(std::string_view path) {
  std::string output;
  while (!path.empty()) {
    const bool is_rooted = path.starts_with('/');
    const std::string_view piece = path.substr(0, path.find('/', 1));
    const std::string_view segment = piece.substr(is_rooted ? 1 : 0);
    path.remove_prefix(piece.size());
    if (segment != "." && segment != "..") {
      output += piece;
    } else if (!is_rooted) {
      path.remove_prefix(path.empty() ? 0 : 1);
    } else {
      if (segment == "..") {
        const std::size_t last = output.rfind('/');
        output.resize(last == std::string::npos ? 0 : last);
      }
      if (path.empty()) path = "/";
    }
  }
  return output;
}

std::string with_unseen_decoded(std::string_view text) {
  constexpr std::size_t longest_character = 4;
  std::string decoded;
  while (!text.empty()) {
    if (text[0] != '%') {
      const std::string_view run = text.substr(0, text.find('%'));
      decoded += run;
      text.remove_prefix(run.size());
      continue;
    }
    std::string bytes;
    for (std::string_view rest = text;
         bytes.size() < longest_character && percent::starts_with_escape(rest);
         rest.remove_prefix(percent::escape_size)) {
      bytes += percent::byte_of(rest.data());
    }
    const utf8::Character character = bytes.empty() ? utf8::Character{} : utf8::decode(bytes);
    const std::string_view escapes = text.substr(0, character.size * percent::escape_size);
    const bool is_unseen = character.size > 1 &&
                           code_points::ucschar.contains(character.code_point) &&
                           !code_points::bidi_formatting.contains(character.code_point) &&
                           to_generic_iri(view_of(escapes)).str() == escapes;
    decoded += is_unseen ? std::string_view(bytes).substr(0, character.size) : text.substr(0, 1);
    text.remove_prefix(is_unseen ? escapes.size() : 1);
  }
  return decoded;
}

std::vector<Alternative> alternatives_to(const Request& request, const Answer& expected) {
  if (!expected.ok) return {};
  return AlternativeFinder(request, expected).find();
}

std::vector<Permitted> permitted_answers(const Request& request, const Answer& expected) {
  std::vector<Permitted> permitted;
  for (Alternative& each : alternatives_to(request, expected)) {
    permitted.push_back({std::string(name_of(each.choice)), std::move(each.answer)});
  }
  return permitted;
}

}  // namespace urigram::testing

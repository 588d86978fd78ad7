#include <algorithm>
#include <array>
#include <set>
#include <urigram/normalize.hpp>
#include <urigram/parse.hpp>

#include "protocol/choices.hpp"
#include "tester/triage/explanation.hpp"

namespace urigram::testing {
namespace {

bool is_space_or_control(char c) { return c >= 0 && c <= ' '; }

void turn_backslashes(std::string& text, Op /*op*/) {
  std::replace(text.begin(), text.end(), '\\', '/');
}

void trim(std::string& text, Op /*op*/) {
  while (!text.empty() && is_space_or_control(text.back())) text.pop_back();
  text.erase(text.begin(), std::find_if_not(text.begin(), text.end(), is_space_or_control));
}

void drop_line_breaks(std::string& text, Op /*op*/) {
  std::erase_if(text, [](char c) { return c == '\t' || c == '\n' || c == '\r'; });
}

void take_host_from_path(std::string& text, Op /*op*/) {
  Components parts = split_components(text);
  std::string& path = *parts[Component::path];
  const ComponentText& host = parts[Component::host];
  if (host ? !host->empty() || parts[Component::userinfo] || parts[Component::port]
           : !parts[Component::scheme]) {
    return;
  }
  path.erase(0, path.find_first_not_of('/'));
  parts[Component::host] = "";
  text = join_components(parts);
}

void drop_empty_components(std::string& text, Op /*op*/) {
  Components parts = split_components(text);
  ComponentText& userinfo = parts[Component::userinfo];
  if (userinfo && userinfo->ends_with(':')) userinfo->pop_back();
  for (const Component component : answered_components) drop_if_empty(parts, component);
  drop_if_empty(parts, Component::host);
  text = join_components(parts);
}

void merge_slashes(std::string& text, Op op) {
  Components parts = split_components(text);
  if (op == Op::parse && parts[Component::host] == "") return;
  std::string& path = *parts[Component::path];
  const auto are_slashes = [](char a, char b) { return a == '/' && b == '/'; };
  path.erase(std::unique(path.begin(), path.end(), are_slashes), path.end());
  text = join_components(parts);
}

/// Parsers that normalize do to every reference what section 6.2.3 does to `http`.
void normalize_fully(std::string& text, Op op) {
  const Result<View> view = parse(text, reference_rule_for(text));
  if (!view || op == Op::normalize || op == Op::equal) return;
  Components parts = split_components(normalize(*view, Level::scheme).str());
  std::string& path = *parts[Component::path];
  if (op == Op::parse) path = without_dot_segments(path);
  if (parts[Component::host] && path.empty()) path = "/";
  if (!parts[Component::host] && path.starts_with("//")) path.insert(0, "/.");
  text = join_components(parts);
}

struct Habit {
  std::string_view id;
  void (*rewrite)(std::string& operand, Op op);
  std::string_view title;
  std::string_view section;
  std::string_view reason;
};

constexpr std::array<Habit, 7> habits = {{
    {"reads-backslash-as-slash", turn_backslashes, "reads '\\' as '/'", "RFC 3986 3.3",
     "No component may hold a backslash, and it delimits nothing."},
    {"trims", trim, "ignores white space at an end of the input", "RFC 3986 2",
     "White space and control characters are no part of a URI."},
    {"ignores-line-breaks", drop_line_breaks, "ignores tabs and line breaks", "RFC 3986 2",
     "White space and control characters are no part of a URI."},
    {"takes-host-from-path", take_host_from_path,
     "takes the start of the path for the authority, whatever the number of slashes",
     "RFC 3986 3.2", "An authority follows exactly two slashes, and ends at the next one."},
    {"drops-empty-components", drop_empty_components, "drops empty components", "RFC 3986 5.3",
     "A component that is present but empty differs from one that is absent."},
    {"merges-slashes", merge_slashes, "merges repeated slashes in the path", "RFC 3986 3.3",
     "An empty segment is a segment, so /a//b and /a/b are different paths."},
    {"normalizes", normalize_fully, "normalizes", "RFC 3986 6.2",
     "Normalizing is a step of its own. A caller that did not ask for it gets other text than was "
     "written."},
}};

std::string effect_of_normalizing(const Example& example) {
  switch (example.symptom.aspect) {
    case Aspect::letter_case: return "changes case";
    case Aspect::decoding: return "decodes escapes";
    default: break;
  }
  if (example.symptom.component == Component::port) return "rewrites ports";
  if (example.symptom.component != Component::path) return "rewrites hosts";
  const std::string& path = *example.test_case[{0, Component::path}];
  if (path.find('%') != std::string::npos) return "reads '%2E' as a dot";
  return path.find('.') != std::string::npos ? "removes dot segments"
                                             : "gives '/' for an empty path";
}

Explanation explanation_of(const Habit& habit, const std::vector<const Example*>& members) {
  Explanation explanation{std::string(habit.id), std::string(habit.title),
                          std::string(habit.section), std::string(habit.reason)};
  if (habit.rewrite != normalize_fully) return explanation;
  std::set<std::string> effects;
  for (const Example* member : members) effects.insert(effect_of_normalizing(*member));
  explanation.title += ": it " + list_of({effects.begin(), effects.end()}, "and");
  return explanation;
}

}  // namespace

std::string_view id_of_habit(std::size_t habit) { return habits.at(habit).id; }

std::vector<Rewriting> rewritings_of(const Example& example) {
  const Request& request = example.test_case.request();
  const Answer& answer = example.reply.answer;
  // A validator gives any two inputs that it accepts the same answer.
  const bool says_only_yes = answer.ok && answer == Answer{.ok = true};
  if (request.op > Op::equal || example.symptom.choice != Choice::none || says_only_yes) return {};
  std::vector<Rewriting> rewritings;
  for (std::size_t habit = 0; habit < habits.size(); ++habit) {
    // That both inputs are refused proves nothing, unless the rewriting makes a path into a host,
    // which the parser then checks.
    if (!answer.ok && habits[habit].rewrite != take_host_from_path) continue;
    Request rewritten = request;
    for (std::string* operand : {&rewritten.input, &rewritten.base, &rewritten.other}) {
      habits[habit].rewrite(*operand, request.op);
    }
    if (rewritten != request) rewritings.push_back({habit, std::move(rewritten)});
  }
  return rewritings;
}

std::optional<Evidence> weigh(const Example& example, const Rewriting& rewriting,
                              const Answer& answer, const Losses& losses) {
  const Answer& own = example.reply.answer;
  if (own.ok != answer.ok) return std::nullopt;
  if (!own.ok) return Evidence::fits;
  if (own.components != answer.components || own.output != answer.output) return std::nullopt;
  const std::vector<Symptom> left = symptoms_of(rewriting.request, {answer}, losses);
  // Functions such as strtol skip white space themselves, so a port proves no trimming.
  const bool is_lax_port =
      example.symptom.kind == Kind::accepted_invalid && example.cause.region == Region::port;
  const bool is_cured = std::count(left.begin(), left.end(), example.symptom) == 0;
  return is_cured && !is_lax_port ? Evidence::shows : Evidence::fits;
}

std::vector<std::optional<Explanation>> explain_by_habits(
    std::span<const Example* const> examples) {
  std::vector<std::optional<Explanation>> explanations(examples.size());
  const auto is_open = [&](std::size_t i, std::size_t habit) {
    return !explanations[i] && examples[i]->habits.contains(habit);
  };
  while (true) {
    std::size_t best = 0;
    std::vector<const Example*> most;
    for (std::size_t habit = 0; habit < habits.size(); ++habit) {
      std::vector<const Example*> members;
      for (std::size_t i = 0; i < examples.size(); ++i) {
        if (is_open(i, habit)) members.push_back(examples[i]);
      }
      const auto shows_it = [&](const Example* each) {
        return each->habits.at(habit) == Evidence::shows;
      };
      if (members.size() <= most.size() || std::none_of(members.begin(), members.end(), shows_it))
        continue;
      best = habit;
      most = std::move(members);
    }
    if (most.empty()) return explanations;
    const Explanation explanation = explanation_of(habits[best], most);
    for (std::size_t i = 0; i < examples.size(); ++i) {
      if (is_open(i, best)) explanations[i] = explanation;
    }
  }
}

}  // namespace urigram::testing

// Shrinking leaves inputs such as `http://@@b/b`, which show a cause but persuade no one. This
// rewrites them as `http://user@name@example.com/page`, so long as the parser goes wrong alike.

#include <algorithm>
#include <array>

#include "tester/triage/explanation.hpp"
#include "tester/triage/presentation.hpp"

namespace urigram::testing {
namespace {

/// What stands for the plain values of an input and of a base, and what goes around an odd one.
struct SampleWords {
  std::string_view plain, plain_in_base, before, after;
};

constexpr std::array<SampleWords, answered_components.size()> sample_words = {{
    {"app", "myapp", "my", "app"},
    {"user", "admin", "user", "name"},
    {"example.com", "example.org", "www", "example.com"},
    {"8080", "8443", "80", "80"},
    {"page", "docs", "my", "page"},
    {"id=7", "lang=en", "q=a", "z"},
    {"top", "intro", "part", "two"},
}};

/// Where an odd value gets ordinary text, since its place in the component may be what matters.
struct Padding {
  bool before, after;
};
constexpr std::array<Padding, 4> paddings = {
    {{true, true}, {false, true}, {true, false}, {false, false}}};

std::string lifelike_word(std::string_view word, Component component, Padding padding) {
  const SampleWords& words = sample_words.at(static_cast<std::size_t>(component));
  const bool is_port = component == Component::port;
  if (word == (is_port ? "1" : "b")) return std::string(words.plain);
  if (word == (is_port ? "2" : "d")) return std::string(words.plain_in_base);
  std::string text(word);
  // These are unusual as a whole, and padding would make them something else.
  constexpr std::size_t long_word = 12;
  if (text.empty() || text.size() > long_word || (is_port && is_number(text))) return text;
  if (component == Component::path && (text == "." || text == "..")) return text;
  if (component == Component::scheme && text.size() > 2) return text;
  if (component == Component::host && (text[0] == '[' || is_number(text.substr(0, 1)))) {
    if (text.starts_with("[::") && padding.before) text.insert(1, "2001:db8");
    if (text.starts_with("0.0.0.0") && padding.before) text.replace(0, 7, "192.0.2.1");
    if (is_future_literal(text) && text[2] == 'b' && padding.before) text[2] = '7';
    return text;
  }
  return std::string(padding.before ? words.before : "") + text +
         std::string(padding.after ? words.after : "");
}

std::string lifelike_value(const std::string& value, Component component, Padding padding) {
  if (component != Component::path) return lifelike_word(value, component, padding);
  if (value == "/d/d") return "/docs/guide";
  std::string path;
  for (const std::string_view segment : split_at(value, "/")) {
    path += lifelike_word(segment, component, padding) + '/';
  }
  path.pop_back();
  const bool is_bare = path == value && value.size() > 1 && value.starts_with('/');
  if (!is_bare || !padding.before) return path;
  if (padding.after) path += path.ends_with('/') ? "page" : "/page";
  return "/docs" + path;
}

/// Both operands at once, since the sides of a comparison must stay alike.
std::optional<TestCase> with_lifelike(TestCase test_case, Component component, Padding padding) {
  for (const std::size_t operand : {0, 1}) {
    const Location location{operand, component};
    if (!test_case[location]) continue;
    std::optional<TestCase> next =
        test_case.with(location, lifelike_value(*test_case[location], component, padding));
    if (!next) return std::nullopt;
    test_case = std::move(*next);
  }
  return test_case;
}

std::string step_id_of(const Example& example) {
  return step_that_differs(example).value_or(Explanation{}).id;
}

/// Those of `minimal` that still explain the example. A space in mid-word is not trimmed, say.
std::size_t count_habits(const Example& example, const Example& minimal, Subject& subject,
                         const Losses& losses) {
  std::size_t count = 0;
  for (const Rewriting& rewriting : rewritings_of(example)) {
    if (!minimal.habits.contains(rewriting.habit)) continue;
    for (const Reply& reply : subject.ask({&rewriting.request, 1}, Patience::full)) {
      if (weigh(example, rewriting, reply.answer, losses)) ++count;
    }
  }
  return count;
}

}  // namespace

Example lifelike(const Example& minimal, Subject& subject, const Losses& losses) {
  Example best = minimal;
  if (minimal.test_case.is_document() || minimal.cause.op == Op::decode) return best;
  const Symptom& symptom = minimal.symptom;
  // Unless a hang is what we look for, a busy machine must not change the input that is shown.
  const Patience patience = symptom.kind == Kind::hang ? Patience::brief : Patience::full;
  const auto try_on = [&](const TestCase& candidate) {
    const Request& request = candidate.request();
    if (request == best.test_case.request()) return true;
    const std::vector<Reply> replies = subject.ask({&request, 1}, patience);
    if (replies.empty()) return false;
    const std::vector<Symptom> shown = symptoms_of(request, replies[0], losses);
    if (std::count(shown.begin(), shown.end(), symptom) == 0) return false;
    Example next(candidate, symptom, is_breakdown(symptom.kind) ? minimal.reply : replies[0]);
    next.cause = minimal.cause;
    if (step_id_of(next) != step_id_of(minimal) && symptom.choice == Choice::none) return false;
    if (count_habits(next, minimal, subject, losses) < minimal.habits.size()) return false;
    best = std::move(next);
    return true;
  };
  for (const Component component : answered_components) {
    for (const Padding padding : paddings) {
      const std::optional<TestCase> candidate = with_lifelike(best.test_case, component, padding);
      if (candidate && try_on(*candidate)) break;
    }
  }
  return best;
}

}  // namespace urigram::testing

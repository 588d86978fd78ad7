#include "tester/grammars/by_grammar.hpp"

#include <algorithm>
#include <set>
#include <urigram/display.hpp>

#include "tester/grammars/answers.hpp"
#include "tester/grammars/examiner.hpp"
#include "tester/triage/grouping.hpp"
#include "text/ascii.hpp"
#include "vectors/model/model.hpp"

namespace urigram::testing {
namespace {

using Outcome = ParserReport::Outcome;

constexpr std::size_t texts_at_once = 512;
/// The suite has each rule's shortest texts, which a parser that checks meanings may all refuse.
constexpr std::size_t random_texts = 2000;
constexpr std::size_t most_variants = 20;

std::vector<std::string> inputs_of(std::vector<Vector> suite) {
  std::vector<std::string> inputs;
  inputs.reserve(suite.size());
  for (Vector& vector : suite) inputs.push_back(std::move(vector.request.input));
  return inputs;
}

std::string title_of(Kind kind, const std::string& rule) {
  switch (kind) {
    case Kind::crash: return "crashes in " + rule;
    case Kind::hang: return "hangs in " + rule;
    case Kind::bad_answer: return "gives no proper answer in " + rule;
    case Kind::refused_valid: return "refuses a valid " + rule;
    case Kind::accepted_invalid: return "accepts an invalid " + rule;
    default: return "captures the wrong text as " + rule;
  }
}

/// One parser's test against one language.
class GrammarSession {
 public:
  GrammarSession(Subject& subject, const Language& language, const Plan& plan,
                 const Interrupt& interrupt, Progress& progress)
      : language_(language),
        plan_(plan),
        interrupt_(interrupt),
        progress_(progress),
        examiner_(subject, language) {}

  void run(ParserReport& report) {
    std::vector<KnownFailure> known = plan_.known;
    std::erase_if(known, [&](const KnownFailure& entry) {
      return entry.parser != report.name || !is_ours(entry.request);
    });
    std::vector<std::string> examples = plan_.inputs;
    for (const Request& request : plan_.requests) {
      if (is_ours(request)) examples.push_back(request.input);
    }
    survey(examples);
    survey(inputs_of(example_suite(language_, examples)));
    survey(inputs_of(*default_suite(language_, plan_.suite_size)));
    RandomVectors random(language_, {.valid = true});
    survey_next(random, plan_.suite_size == SuiteSize::full ? random_texts : random_texts / 10);
    // Variations of what the parser has accepted reach faults that its refusals hid.
    survey(inputs_of(example_suite(language_, examiner_.accepted())));
    for (const KnownFailure& entry : known) survey({entry.request.input});
    file_all();
    const bool has_asked_all = !should_stop();
    fuzz(examples);

    std::vector<Finding> found = findings();
    for (const KnownFailure& entry : known) {
      if (has_asked_all && is_stale(entry, found)) report.stale.push_back(entry);
    }
    for (Finding& finding : found) {
      if (is_known(finding, known)) finding.standing = Standing::known;
      report.disagreements += finding.count;
      report.findings.push_back(std::move(finding));
    }
    report.inputs += examiner_.asked();
    report.passed_over += examiner_.passed_over();
    if (examiner_.problem().empty()) return;
    report.outcome = Outcome::broken;
    report.problem = examiner_.problem();
  }

  bool is_ours(const Request& request) const {
    return request.op == Op::parse &&
           (request.rule.empty() || ascii::equal_ignoring_case(request.rule, language_.name()));
  }

 private:
  struct Group {
    /// The shortest input for each byte that is wrongly accepted, or each that `blame` left.
    std::map<std::string, Disagreement> variants;
    std::size_t count = 0;
  };

  bool should_stop() const { return interrupt_.is_raised() || !examiner_.problem().empty(); }

  void survey(const std::vector<std::string>& inputs) {
    for (std::size_t at = 0; at < inputs.size() && !should_stop(); at += texts_at_once) {
      const auto batch = std::span(inputs).subspan(at, std::min(texts_at_once, inputs.size() - at));
      for (std::optional<Disagreement>& each : examiner_.survey(batch)) {
        ++progress_.inputs;
        if (!each) continue;
        ++progress_.disagreements;
        unfiled_.push_back(*std::move(each));
      }
    }
  }

  void survey_next(RandomVectors& random, std::size_t count) {
    std::vector<std::string> inputs;
    while (inputs.size() < count) inputs.push_back(random.next().request.input);
    survey(inputs);
  }

  void fuzz(std::vector<std::string> examples) {
    examples.insert(examples.end(), examiner_.accepted().begin(), examiner_.accepted().end());
    RandomVectors afresh(language_, {.seed = plan_.seed});
    RandomVectors varied(language_, {.seed = plan_.seed, .examples = std::move(examples)});
    const Clock::time_point start = Clock::now();
    while (Clock::now() - start < plan_.fuzz_time && !should_stop()) {
      survey_next(afresh, texts_at_once / 2);
      survey_next(varied, texts_at_once / 2);
      file_all();
    }
  }

  void file_all() {
    for (std::size_t at = 0; at < unfiled_.size(); at += texts_at_once) {
      examiner_.blame(
          std::span(unfiled_).subspan(at, std::min(texts_at_once, unfiled_.size() - at)));
    }
    for (Disagreement& each : std::exchange(unfiled_, {})) {
      Group& group = groups_[{each.kind, each.rule}];
      ++group.count;
      const std::optional<std::size_t> offset = each.expected.offset;
      const std::string key = offset ? each.input.substr(*offset, 1) : each.input;
      const auto [entry, is_new] = group.variants.try_emplace(key, each);
      if (!is_new && is_simpler(each, entry->second)) entry->second = std::move(each);
      if (group.variants.size() <= most_variants) continue;
      group.variants.erase(std::max_element(
          group.variants.begin(), group.variants.end(),
          [](const auto& a, const auto& b) { return is_simpler(a.second, b.second); }));
    }
  }

  static bool is_simpler(const Disagreement& a, const Disagreement& b) {
    if (a.input.size() != b.input.size()) return a.input.size() < b.input.size();
    return std::lexicographical_compare(a.input.begin(), a.input.end(), b.input.begin(),
                                        b.input.end(), vectors::is_plainer);
  }

  Finding finding_for(const std::vector<Disagreement>& variants, std::size_t count) const {
    const vectors::Model& model = vectors::Model::of(language_);
    const Disagreement& first = variants.front();
    const std::string& section =
        model.section_of(model.grammar().find(first.rule).value_or(model.start()));
    Finding finding;
    finding.id = id_prefix_of(first.kind) + protocol_name(language_) + '.' + first.rule;
    finding.symptom.kind = first.kind;
    finding.title = "parse " + title_of(first.kind, first.rule);
    finding.section = section.empty() ? "rule " + first.rule : section;
    finding.expected = first.expected;
    finding.reply = first.reply;
    finding.count = count;
    std::set<std::string_view> listed;
    for (const Disagreement& each : variants) {
      const Request request{.input = each.input, .rule = protocol_name(language_)};
      if (listed.insert(each.input).second) {
        finding.variants.push_back({request, request, {finding.id}, first.rule});
      }
    }
    finding.request = finding.variants.front().request;
    return finding;
  }

  /// Worst first.
  std::vector<Finding> findings() {
    std::vector<Finding> all;
    for (const auto& [key, group] : groups_) {
      std::vector<Disagreement> variants;
      for (const auto& entry : group.variants) variants.push_back(entry.second);
      std::sort(variants.begin(), variants.end(), is_simpler);
      std::optional<Disagreement> minimal = examiner_.shrunk(variants.front());
      if (!minimal) continue;
      variants.front() = *std::move(minimal);
      all.push_back(finding_for(variants, group.count));
    }
    return all;
  }

  Language language_;
  const Plan& plan_;
  const Interrupt& interrupt_;
  Progress& progress_;
  Examiner examiner_;
  /// These get their rule only after the suites, once it is known which texts the parser accepts.
  std::vector<Disagreement> unfiled_;
  std::map<std::pair<Kind, std::string>, Group> groups_;
};

bool declares(const Greeting& greeting, const Language& language) {
  // urigram's own adapter has hundreds of built-in rules, and lists only those for references.
  if (greeting == testing::greeting()) return Language::named(language.name()).has_value();
  return greeting.rules.empty() ||
         std::any_of(greeting.rules.begin(), greeting.rules.end(), [&](const std::string& rule) {
           return ascii::equal_ignoring_case(rule, language.name());
         });
}

Result<std::vector<Language>> languages_for(const Greeting& greeting, const Plan& plan) {
  const auto lacks_parse = [](const std::vector<Op>& ops) {
    return !ops.empty() && std::count(ops.begin(), ops.end(), Op::parse) == 0;
  };
  std::vector<Language> languages;
  if (lacks_parse(greeting.ops) || lacks_parse(plan.ops)) return languages;
  for (const Language& language : plan.languages) {
    if (declares(greeting, language)) languages.push_back(language);
  }
  if (!plan.languages.empty() || !plan.rules.empty()) return languages;
  for (const std::string& rule : greeting.rules) {
    if (rule_named(rule)) continue;
    const Result<Language> language = Language::named(rule);
    if (!language) {
      return Error(ErrorCode::invalid_argument, 0, Component::none,
                   "its greeting names the unknown rule '" + printable(rule) +
                       "'; if that is a rule of your own, give its --grammar");
    }
    languages.push_back(*language);
  }
  return languages;
}

}  // namespace

bool tests_references(const Greeting& greeting, const Plan& plan) {
  if (!plan.languages.empty() && plan.rules.empty()) return false;
  const auto is_reference = [](const std::string& rule) { return rule_named(rule).has_value(); };
  const auto is_parse = [](Op op) { return op == Op::parse; };
  return greeting.rules.empty() ||
         !std::all_of(greeting.ops.begin(), greeting.ops.end(), is_parse) ||
         std::any_of(greeting.rules.begin(), greeting.rules.end(), is_reference);
}

void test_by_grammar(Subject& subject, const Plan& plan, const Interrupt& interrupt,
                     Progress& progress, ParserReport& report) {
  const auto conclude = [&](Outcome outcome, std::string problem) {
    report.outcome = outcome;
    report.problem = std::move(problem);
  };
  const Result<std::vector<Language>> languages = languages_for(subject.greeting(), plan);
  if (!languages) return conclude(Outcome::broken, languages.error().message());
  const bool is_alone = !tests_references(subject.greeting(), plan);
  if (languages->empty() && is_alone) {
    return conclude(Outcome::nothing_to_ask,
                    "its greeting does not declare parse with the rule to be tested" +
                        (plan.languages.empty() ? "" : ", " + protocol_name(plan.languages[0])));
  }
  if (languages->empty() || report.outcome == Outcome::broken) return;

  const Clock::time_point start = Clock::now();
  conclude(Outcome::complete, "");
  std::vector<Request> not_ours = plan.requests;
  for (const Language& language : *languages) {
    GrammarSession session(subject, language, plan, interrupt, progress);
    session.run(report);
    std::erase_if(not_ours, [&](const Request& request) { return session.is_ours(request); });
  }
  report.not_asked = std::min(not_ours.size(), is_alone ? SIZE_MAX : report.not_asked);
  report.seconds += std::chrono::duration<double>(Clock::now() - start).count();
  if (interrupt.is_raised()) return conclude(Outcome::interrupted, "");
  if (report.not_asked != 0 && report.not_asked == plan.requests.size() + plan.inputs.size()) {
    conclude(Outcome::nothing_to_ask, "none of your " + std::to_string(report.not_asked) +
                                          " inputs was asked; they are outside the rules tested");
  }
}

}  // namespace urigram::testing

#include "tests/compiled/trial.hpp"

#include <algorithm>
#include <urigram/display.hpp>

#include "compiler/analysis/recursion.hpp"
#include "compiler/match/parser.hpp"
#include "compiler/read/abnf.hpp"
#include "tests/oracle/plain_matcher.hpp"

namespace urigram::oracle {
namespace {

// A sequence of ranges of bytes, and how ABNF writes it.
struct Piece {
  Piece(const Chooser& choose, std::size_t length) {
    constexpr compiler::Range usual[] = {{'a', 'z'}, {'A', 'Z'},   {'0', '9'},
                                         {'%', '%'}, {' ', '/'},   {'~', '~'},
                                         {0, 0},     {0x80, 0xBF}, {0xC2, 0xDF}};
    for (std::size_t i = 0; i < length; ++i) {
      const auto first = static_cast<char32_t>(choose(256));
      const auto last = std::min<char32_t>(first + choose(40), 0xFF);
      const bool is_usual = choose(4) != 0;
      ranges.push_back(is_usual ? usual[choose(std::size(usual))] : compiler::Range{first, last});
      abnf +=
          " %d" + std::to_string(ranges.back().first) + "-" + std::to_string(ranges.back().last);
    }
  }

  void append_to(std::string& text, const Chooser& choose) const {
    for (const auto& [first, last] : ranges) {
      text += static_cast<char>(first + choose(last - first + 1));
    }
  }

  std::vector<compiler::Range> ranges;
  std::string abnf;
};

std::string fault(const std::string& law, const std::string& subject, const std::string& text) {
  return "broken law: " + law + "\n" + subject + "\non \"" + printable(text.substr(0, 300)) + "\"";
}

}  // namespace

Subject random_subject(const Chooser& choose, Recursion recursion) {
  const RandomGrammar random(choose, recursion);
  Subject subject{random.abnf, random.grammar, RandomGrammar::start, random.watched};
  // Their captures are so ambiguous that re2c can take minutes over a few hundred states.
  subject.max_states = 30;
  for (int i = 0; i < 40; ++i) subject.texts.push_back(random.text(choose));
  return subject;
}

Subject subject_with_runs(const Chooser& choose) {
  std::vector<Piece> pieces;
  std::string run;
  const std::size_t sets = 2 + choose(4);
  for (std::size_t count = sets + choose(4); pieces.size() < count;) {
    run += run.empty() ? "" : " /";
    run += pieces.emplace_back(choose, pieces.size() < sets ? 1 : 2 + choose(2)).abnf;
  }
  const bool is_list = choose(3) == 0;
  const std::string abnf =
      std::string("text = run ") + (is_list ? "*" : "*1") + "( %x0A run )\nrun = *(" + run + " )\n";
  Subject subject{abnf, *compiler::read_abnf(abnf, "runs.abnf", {}), 0, {1}};
  subject.grammar.encoding = compiler::Encoding::octets;
  for (int i = 0; i < 100; ++i) {
    std::string& text = subject.texts.emplace_back();
    const std::size_t kinds = choose(2) == 0 ? sets : pieces.size();
    for (const std::size_t size = choose(130); text.size() < size;) {
      if (choose(60) == 59) text += '\n';
      pieces[choose(kinds)].append_to(text, choose);
    }
    if (choose(4) == 3) text.resize(choose(text.size() + 1));
    const auto stray = static_cast<char>(choose(256));
    if (choose(3) == 2) text.insert(choose(text.size() + 1), 1, stray);
  }
  return subject;
}

void Trial::add(const Subject& subject) {
  const bool has_warnings = !batch_
                                 .add(subject.grammar, {.rule = subject.start,
                                                        .captures = subject.captures,
                                                        .max_states = subject.max_states})
                                 .empty();
  // Where recursion that became a loop is ambiguous, the loop may prefer another way.
  const std::vector<bool> recursive = compiler::recursive_rules(subject.grammar);
  const std::vector<bool> used = compiler::rules_used_by(subject.grammar, subject.start);
  bool compares_captures = true;
  for (compiler::RuleId rule = 0; has_warnings && rule < used.size(); ++rule) {
    if (used[rule] && recursive[rule]) compares_captures = false;
  }

  const PlainMatcher oracle(subject.grammar, subject.captures);
  const compiler::Parser parser(subject.grammar, subject.start, subject.captures);
  for (const std::string& text : subject.texts) {
    const compiler::Match expected = parser.parse(text).value();
    // The oracle is too slow for the rest, where the header and the parser check each other.
    constexpr std::size_t max_size_for_oracle = 24;
    if (text.size() <= max_size_for_oracle &&
        oracle.match(subject.start, text).value_or(expected) != expected) {
      parser_fault_ = fault("the parser agrees with the oracle", subject.description, text);
    }
    valid_texts_ += expected.matched ? 1 : 0;
    cases_.push_back({descriptions_.size(), text, expected, compares_captures});
  }
  descriptions_.push_back(subject.description);
}

std::string Trial::disagreement(const std::vector<std::string>& flags) {
  if (cases_.empty() || !parser_fault_.empty()) return parser_fault_;
  batch_.build(flags);
  for (const auto& [header, text, expected, compares_captures] : cases_) {
    const char* law = batch_.broken_law(header, text, expected, compares_captures);
    if (law != nullptr) return fault(law, descriptions_[header], text);
  }
  return "";
}

}  // namespace urigram::oracle

#include "tester/grammars/examiner.hpp"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "generated/characters.hpp"
#include "tester/grammars/answers.hpp"
#include "text/ascii.hpp"
#include "vectors/model/model.hpp"

namespace urigram::testing {
namespace {

constexpr std::size_t max_restarts = 1000;
/// Waiting out a hang takes about as long as this many restarts.
constexpr std::size_t restarts_per_hang = 8;

std::vector<RuleMatch> parts_of(const Language& language, const std::string& input) {
  auto tree = language.parse(input);
  return tree ? in_post_order(*std::move(tree)) : std::vector<RuleMatch>();
}

}  // namespace

Examiner::Examiner(Subject& subject, Language language)
    : subject_(subject),
      language_(std::move(language)),
      losses_(*Losses::declared(subject.greeting())) {}

/// Replies up to the first breakdown, and none if no more will come.
std::vector<Reply> Examiner::ask(std::span<const std::string> inputs, Patience patience) {
  std::vector<Request> requests;
  requests.reserve(inputs.size());
  for (const std::string& input : inputs) {
    requests.push_back({.input = input, .rule = protocol_name(language_)});
  }
  return subject_.ask(requests, patience);
}

Examiner::Observations Examiner::observe(std::span<const std::string> inputs) {
  Observations seen;
  while (seen.size() < inputs.size()) {
    std::vector<Reply> replies = ask(inputs.subspan(seen.size()), patience_);
    if (replies.empty()) break;
    for (Reply& reply : replies) seen.push_back(compare(inputs[seen.size()], std::move(reply)));
  }
  seen.resize(inputs.size());
  return seen;
}

const Disagreement* Examiner::trigger_in(std::string_view input) const {
  const auto found = std::find_if(triggers_.begin(), triggers_.end(), [&](const auto& trigger) {
    return input.find(trigger.input) != std::string_view::npos;
  });
  return found != triggers_.end() ? &*found : nullptr;
}

/// A crash on some byte happens in every rule that the byte is put in, and is still one fault. So a
/// breakdown is shrunk at once, whatever rule that leads to. The result is a trigger: a later
/// breakdown whose input contains it counts as the same.
std::optional<Disagreement> Examiner::trigger_of(Disagreement breakdown) {
  constexpr std::size_t most_triggers = 30;
  const Disagreement* known = trigger_in(breakdown.input);
  if (known != nullptr && known->kind == breakdown.kind) return *known;
  if (triggers_.size() == most_triggers) return breakdown;
  std::optional<Disagreement> minimal = shrunk(std::move(breakdown), Keep::kind);
  if (minimal && !minimal->input.empty()) triggers_.push_back(*minimal);
  return minimal;
}

/// Inputs of one shape tend to break a parser alike. They hold the same trigger; or they have the
/// same kinds of byte, and the same rules or a fault in the same rule.
std::string Examiner::shape_of(const std::string& input) const {
  if (const Disagreement* trigger = trigger_in(input)) return '"' + trigger->input;
  std::set<std::string_view> words;
  for (const char byte : input) {
    words.insert(static_cast<unsigned char>(byte) >= 0x80 ? "(high)"
                 : chars::vchar.contains(byte)            ? "(visible)"
                                                          : "(blank)");
  }
  const auto tree = language_.parse(input);
  if (tree) {
    for (const RuleMatch& match : *tree) words.insert(match.rule);
  }
  std::string shape = tree ? "" : rule_broken_by(language_, input, tree.error().offset);
  for (const std::string_view word : words) shape.append(" ").append(word);
  return shape;
}

Examiner::Observations Examiner::survey(std::span<const std::string> inputs) {
  Observations seen(inputs.size());
  std::vector<Record*> records(inputs.size());
  const auto record_of = [&](std::size_t i) -> Record& {
    return *(records[i] != nullptr ? records[i] : records[i] = &records_[shape_of(inputs[i])]);
  };
  const auto would_break = [&](std::size_t i) {
    return restarts_ > 0 && record_of(i).breakdowns > record_of(i).answers + 2;
  };
  for (std::size_t next = 0; next < inputs.size() && problem_.empty();) {
    std::vector<std::size_t> indices;
    std::vector<std::string> batch;
    for (std::size_t i = next; i < inputs.size(); ++i) {
      if (!subject_.can_be_given(inputs[i]) || would_break(i)) continue;
      indices.push_back(i);
      batch.push_back(inputs[i]);
    }
    std::vector<Reply> replies = ask(batch, patience_);
    if (replies.empty() && !batch.empty()) break;
    const std::size_t end = replies.size() < batch.size() ? indices[replies.size()] : inputs.size();
    passed_over_ += end - std::exchange(next, end) - replies.size();
    for (std::size_t i = 0; i < replies.size(); ++i, ++asked_) {
      const std::optional<Kind> breakdown = replies[i].breakdown;
      if (breakdown) restarts_ += breakdown == Kind::hang ? restarts_per_hang : 1;
      if (breakdown == Kind::hang) patience_ = Patience::brief;
      if (restarts_ > 0)
        ++(breakdown ? record_of(indices[i]).breakdowns : record_of(indices[i]).answers);
      std::optional<Disagreement>& found = seen[indices[i]] =
          compare(batch[i], std::move(replies[i]));
      if (!found || !breakdown) continue;
      found = trigger_of(*std::move(found));
      std::fill(records.begin(), records.end(), nullptr);
    }
    if (restarts_ >= max_restarts) {
      problem_ = "it breaks down too often to go on; fix its crashes and hangs first";
    }
  }
  return seen;
}

std::optional<Disagreement> Examiner::compare(const std::string& input, Reply reply) {
  const Status status = language_.check(input);
  if (!status && status.error().code == ErrorCode::too_deep) return std::nullopt;
  if (!reply.breakdown && reply.answer.ok == status.has_value()) {
    if (!status) return std::nullopt;
    learn_from(input);
    if (reply.answer.captures.empty()) return compare_components(input, std::move(reply));
    return compare_captures(input, std::move(reply));
  }
  const Kind kind = reply.breakdown.value_or(status ? Kind::refused_valid : Kind::accepted_invalid);
  if (status) return Disagreement{input, kind, {.ok = true}, std::move(reply)};
  const Error& error = status.error();
  return Disagreement{input,
                      kind,
                      {.error = error.message(), .offset = error.offset},
                      std::move(reply),
                      rule_broken_by(language_, input, error.offset)};
}

/// Some built-in rules, such as `origin-form`, have a URI's components. Those given are compared.
std::optional<Disagreement> Examiner::compare_components(const std::string& input,
                                                         Reply reply) const {
  const vectors::Model& model = vectors::Model::of(language_);
  if (model.named_rule() == nullptr || losses_.only_validates) return std::nullopt;
  Vector right{.request = {.input = input}};
  model.set_expectation(right);
  for (const Component component : answered_components) {
    const Value& expected = right.expect[component];
    const Value& given = reply.answer[component];
    if (expected == Value() || given == Value()) continue;
    const Aspects excused = losses_.aspects.at(static_cast<std::size_t>(component));
    if (difference(component, text_in(expected), text_in(given), excused) == Aspect::none) {
      return Disagreement{input, Kind::wrong_result, right.expect, std::move(reply),
                          std::string(name_of(component))};
    }
  }
  return std::nullopt;
}

std::optional<Disagreement> Examiner::compare_captures(const std::string& input, Reply reply) {
  std::vector<std::string> rules;
  for (const Capture& capture : reply.answer.captures) rules.push_back(capture.rule);
  auto known = capturing_.find(rules);
  if (known == capturing_.end())
    known = capturing_.emplace(rules, language_.capturing(rules)).first;
  if (!known->second) {
    problem_ = "in its captures: " + known->second.error().message();
    return std::nullopt;
  }
  auto tree = known->second->parse(input);
  if (!tree) return std::nullopt;
  const std::vector<RuleMatch> parts = in_post_order(*std::move(tree));
  Disagreement found{input, Kind::wrong_result, {.ok = true}, std::move(reply)};
  for (const Capture& given : found.reply.answer.captures) {
    Capture& expected = found.expected.captures.emplace_back(Capture{given.rule});
    for (const RuleMatch& part : parts) {
      if (ascii::equal_ignoring_case(part.rule, given.rule)) expected.text = part.text;
    }
    if (found.rule.empty() && expected != given) found.rule = given.rule;
  }
  return found.rule.empty() ? std::nullopt : std::optional(std::move(found));
}

void Examiner::learn_from(const std::string& input) {
  const std::size_t rules = accepted_parts_.size();
  for (const RuleMatch& part : parts_of(language_, input)) {
    std::string& shortest = accepted_parts_.try_emplace(part.rule, part.text).first->second;
    if (part.text.size() < shortest.size()) shortest = part.text;
  }
  if (accepted_parts_.size() > rules) accepted_.push_back(input);
}

/// `parts` are in post-order. Of those that lie one inside another, the outermost is replaced.
std::string Examiner::with_accepted_parts(const std::string& input,
                                          std::span<const RuleMatch> parts) const {
  std::string reversed;
  std::size_t end = input.size();
  const auto put = [&](std::string_view text) { reversed.append(text.rbegin(), text.rend()); };
  for (auto part = parts.rbegin(); part != parts.rend();) {
    const RuleMatch& outer = *part++;
    const auto accepted = accepted_parts_.find(outer.rule);
    if (accepted == accepted_parts_.end()) continue;
    put(std::string_view(input).substr(0, end).substr(outer.offset + outer.text.size()));
    put(accepted->second);
    end = outer.offset;
    while (part != parts.rend() && part->depth > outer.depth) ++part;
  }
  put(std::string_view(input).substr(0, end));
  return {reversed.rbegin(), reversed.rend()};
}

/// The last of `parts`, or else the outermost rule inside it that the parser has never taken.
std::string_view Examiner::culprit_within(std::span<const RuleMatch> parts) const {
  for (auto part = parts.rbegin() + 1;
       !accepted_.empty() && part != parts.rend() && part->depth > parts.back().depth; ++part) {
    if (!accepted_parts_.contains(part->rule)) return part->rule;
  }
  return parts.back().rule;
}

void Examiner::blame(std::span<Disagreement> disagreements) {
  /// The input still fails with `failing` parts replaced, and no longer with `passing`.
  struct Bisection {
    Disagreement* subject;
    const std::string* input;
    std::vector<RuleMatch> parts;
    std::size_t failing;
    std::size_t passing;

    std::size_t middle() const { return (failing + passing) / 2; }
  };
  std::deque<std::string> originals;
  std::vector<Bisection> open;
  for (Disagreement& each : disagreements) {
    if (!each.rule.empty()) continue;
    each.rule = language_.name();
    const std::string& input = originals.emplace_back(each.input);
    std::vector<RuleMatch> parts = parts_of(language_, input);
    const std::size_t count = parts.size();
    if (count > 0) open.push_back({&each, &input, std::move(parts), 0, count});
  }
  while (!open.empty()) {
    std::erase_if(open, [this](const Bisection& each) {
      if (each.failing + 1 < each.passing) return false;
      each.subject->rule = culprit_within(std::span(each.parts).first(each.passing));
      return true;
    });
    std::vector<std::string> trials;
    trials.reserve(open.size());
    for (const Bisection& each : open) {
      trials.push_back(
          with_accepted_parts(*each.input, std::span(each.parts).first(each.middle())));
    }
    Observations seen = observe(trials);
    for (std::size_t i = 0; i < open.size(); ++i) {
      const bool fails = seen[i] && seen[i]->kind == open[i].subject->kind;
      (fails ? open[i].failing : open[i].passing) = open[i].middle();
      if (fails) *open[i].subject = *std::move(seen[i]);
    }
  }
}

/// The input less a part or a run of bytes, the shortest first.
std::vector<std::string> Examiner::shorter_than(const std::string& input) const {
  constexpr std::size_t most_bytes = std::size_t{4} << 20U;
  std::set<std::pair<std::size_t, std::string>> texts;
  const auto add = [&](std::string text) {
    if (text.size() < input.size() && subject_.can_be_given(text)) {
      texts.emplace(text.size(), std::move(text));
    }
  };
  const auto has_room = [&] { return texts.size() * input.size() < most_bytes; };
  const std::vector<RuleMatch> parts = parts_of(language_, input);
  for (auto part = parts.rbegin(); part != parts.rend() && has_room(); ++part) {
    add(with_accepted_parts(input, {&*part, 1}));
    add(std::string(input).erase(part->offset, part->text.size()));
  }
  constexpr std::size_t short_run = 8;
  for (std::size_t size = input.size(); size > 0; size = size > short_run ? size / 2 : size - 1) {
    for (std::size_t at = 0; at < input.size() && has_room(); at += size > short_run ? size : 1) {
      add(std::string(input).erase(at, size));
    }
  }
  std::vector<std::string> sorted;
  sorted.reserve(texts.size());
  for (const auto& entry : texts) sorted.push_back(entry.second);
  return sorted;
}

std::optional<Disagreement> Examiner::shrunk(Disagreement disagreement, Keep keep) {
  const Kind kind = disagreement.kind;
  // Each breakdown costs a restart, and each hang a wait.
  std::size_t failures_left = kind == Kind::hang ? 12 : is_breakdown(kind) ? 60 : 2000;
  const std::size_t at_once = is_breakdown(kind) ? 1 : 16;
  const bool needs_valid = kind == Kind::refused_valid || kind == Kind::wrong_result;
  std::vector<std::string> candidates;
  const auto start_from = [&](const std::string& input) {
    candidates = shorter_than(input);
    std::erase_if(candidates,
                  [&](const auto& text) { return needs_valid && !language_.check(text); });
  };
  start_from(disagreement.input);
  while (!candidates.empty() && failures_left > 0) {
    const auto end =
        candidates.begin() + static_cast<std::ptrdiff_t>(std::min(at_once, candidates.size()));
    Observations seen = observe({candidates.begin(), end});
    candidates.erase(candidates.begin(), end);
    for (std::optional<Disagreement>& each : seen) {
      if (!each || failures_left == 0) continue;
      --failures_left;
      if (each->kind != kind) continue;
      if (keep == Keep::kind_and_rule) {
        blame({&*each, 1});
        if (each->rule != disagreement.rule || each->input.size() >= disagreement.input.size())
          continue;
      }
      disagreement = *std::move(each);
      start_from(disagreement.input);
      break;
    }
  }
  if (kind != Kind::hang) return disagreement;
  const std::vector<Reply> again = ask({&disagreement.input, 1}, Patience::full);
  if (again.empty()) return disagreement;
  disagreement.reply = again[0];
  return again[0].breakdown ? std::optional(disagreement) : std::nullopt;
}

}  // namespace urigram::testing

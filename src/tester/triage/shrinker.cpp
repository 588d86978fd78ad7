#include <algorithm>
#include <string_view>
#include <urigram/component.hpp>
#include <urigram/parse.hpp>

#include "generated/characters.hpp"
#include "tester/triage/cause.hpp"
#include "tester/triage/shrinker.hpp"

namespace urigram::testing {
namespace {

bool is_valid(Component component, std::string_view value) {
  constexpr std::array productions = {
      Production::scheme, Production::iuserinfo, Production::ihost,    Production::port,
      Production::ipath,  Production::iquery,    Production::ifragment};
  return check(value, productions.at(static_cast<std::size_t>(component))).has_value();
}

bool contains(std::string_view value, std::string_view piece) {
  return value.find(piece) != std::string_view::npos;
}

bool has_stray_percent(std::string_view value) {
  if (!contains(value, "%")) return false;
  const std::vector<std::string_view> tokens = tokens_of(value);
  return std::find(tokens.begin(), tokens.end(), "%") != tokens.end();
}

bool has_dot_segment(std::string_view path) {
  const std::vector<std::string_view> segments = split_at(path, "/");
  return std::any_of(segments.begin(), segments.end(),
                     [](std::string_view segment) { return segment == "." || segment == ".."; });
}

bool has_padded_number(std::string_view host) {
  const std::vector<std::string_view> words = split_at(host, ".:[]");
  return std::any_of(words.begin(), words.end(), [](std::string_view word) {
    return word.size() > 1 && word[0] == '0' && is_number(word);
  });
}

unsigned as_bits(std::initializer_list<bool> flags) {
  unsigned bits = 0;
  for (const bool flag : flags) bits = bits << 1U | (flag ? 1U : 0U);
  return bits;
}

/// The literal with plain groups, so that only their number and order can be wrong.
std::string layout_of(std::string_view literal) {
  std::string layout;
  for (const char c : literal) {
    const bool is_in_group = !contains(".:[]", {&c, 1});
    if (!is_in_group || !layout.ends_with('1')) layout += is_in_group ? '1' : c;
  }
  return layout;
}

bool is_one_literal(std::string_view host) {
  return host.starts_with('[') && host.find(']') == host.size() - 1;
}

/// The ways in which a bracketed host can be invalid, each of which has a check of its own.
unsigned defects_of(std::string_view host) {
  if (!is_one_literal(host)) return as_bits({contains(host, "[") || contains(host, "]")});
  // A parser that accepts even `[x]` checks nothing inside brackets, so the defects are all one.
  if (host.size() <= 3 || is_future_literal(host)) return 0;
  const std::vector<std::string_view> words = split_at(host, ".:[]");
  const bool has_long_group = std::any_of(words.begin(), words.end(),
                                          [](std::string_view word) { return word.size() > 4; });
  const bool is_ill_laid = !is_valid(Component::host, layout_of(host));
  const std::size_t gap = host.find("::");
  const bool has_gap = gap != std::string_view::npos;
  return as_bits({has_long_group, is_ill_laid && !has_gap, is_ill_laid && has_gap,
                  gap != host.rfind("::"), false});
}

/// Whether an IPvFuture literal has turned into an IPv6 one, which parsers check in other code.
bool ceases_to_be_ip_future(std::string_view before, std::string_view after) {
  return is_future_literal(before) && is_one_literal(before) && before.size() > 3 &&
         after.starts_with('[') && !is_future_literal(after);
}

/// The shapes that parsers treat specially, and that deleting characters can bring about.
unsigned quirks_of(Component component, std::string_view value) {
  switch (component) {
    case Component::scheme: return as_bits({!value.empty() && !chars::alpha.contains(value[0])});
    case Component::port: return as_bits({value.starts_with('0')});
    case Component::host:
      return as_bits({has_padded_number(value), contains(value, ".."), contains(value, ":::"),
                      value.starts_with('.'), value.ends_with('.'), value.starts_with('-'),
                      value.ends_with('-'), value.starts_with('[') && !contains(value, "]")});
    case Component::path:
      return as_bits({has_dot_segment(value), contains(value, "//"), value.ends_with('/')});
    default: return 0;
  }
}

/// Whether `after` is invalid or unusual only in ways that `before` was. Otherwise shrinking could
/// slip to another fault: cutting the port 70000 to 0000 would trade a range check for a leading
/// zero.
bool adds_no_anomaly(Component component, std::string_view before, std::string_view after) {
  if (!is_valid(component, after)) {
    const bool loses_zone = has_zone(before) && !has_zone(after);
    if (loses_zone || is_valid(component, before)) return false;
    if (has_stray_percent(after) && !has_stray_percent(before)) return false;
    if (component == Component::host &&
        ((defects_of(after) & ~defects_of(before)) != 0 || ceases_to_be_ip_future(before, after))) {
      return false;
    }
  }
  const unsigned quirks = quirks_of(component, after);
  return quirks == 0 || (quirks & ~quirks_of(component, before)) == 0;
}

}  // namespace

Complexity complexity_of(const TestCase& test_case) {
  Complexity complexity;
  auto& [deviations, odd_values, size, rank] = complexity;
  for (const Location location : test_case.deviations()) {
    ++deviations;
    if (!test_case.is_plain(location)) ++odd_values;
    if (!test_case[location]) continue;
    size += test_case[location]->size();
    rank += simplicity_rank(*test_case[location], test_case.filler(location));
  }
  return complexity;
}

Shrinker::Shrinker(TestCase test_case, Steps steps)
    : test_case_(std::move(test_case)), steps_(steps), complexity_(complexity_of(test_case_)) {
  if (test_case_.is_document()) return;
  deviations_ = test_case_.deviations();
  add_reversions();
}

void Shrinker::offer(std::optional<TestCase> candidate) {
  if (candidate) reversions_.push_back(std::move(*candidate));
}

void Shrinker::add_reversions() {
  reversions_.reserve(2 * deviations_.size() + 1);
  offer(test_case_.baseline());
  if (deviations_.size() == 1) return add_reading_at_first_sign();
  for (const Location location : deviations_)
    offer(reversions_[0].with(location, test_case_[location]));
  projection_count_ = reversions_.size();
  add_reading_at_first_sign();
  if (test_case_.request().op == Op::equal) add_joint_steps();
  for (const Location location : deviations_)
    offer(test_case_.with(location, test_case_.baseline_value(location)));
}

/// We split `u@v@h` at the last '@', but a parser may split at the first. So try `v` as the host.
void Shrinker::add_reading_at_first_sign() {
  const Location userinfo{0, Component::userinfo};
  const std::string text = test_case_[userinfo].value_or("");
  const std::size_t sign = text.find('@');
  if (sign == std::string::npos) return;
  const Location host{0, Component::host};
  if (const auto bare = test_case_.with(userinfo, std::nullopt)) {
    offer(bare->with(host, text.substr(sign + 1) + test_case_.filler(host)));
  }
}

/// What the two sides of a comparison share can only be taken from both at once.
void Shrinker::add_joint_steps() {
  for (const Component component : answered_components) {
    const Location left{0, component};
    const Location right{1, component};
    const auto offer_both = [&](const ComponentText& a, const ComponentText& b) {
      if (const auto half = test_case_.with(left, a)) offer(half->with(right, b));
    };
    offer_both(test_case_.baseline_value(left), test_case_.baseline_value(right));
    const std::string a = test_case_[left].value_or("");
    const std::string b = test_case_[right].value_or("");
    if (a.size() < 2 || b.size() < 2) continue;
    offer_both(a.substr(0, a.size() - 1), b.substr(0, b.size() - 1));
    for (const std::size_t i : {0, 1})
      offer_both(std::string(a).erase(i, 1), std::string(b).erase(i, 1));
  }
}

std::optional<TestCase> Shrinker::next_value() {
  while (values_given_ < values_.size() || locations_begun_ < deviations_.size()) {
    if (values_given_ == values_.size()) {
      const Location location = deviations_[locations_begun_++];
      values_ = simpler_values(test_case_[location].value_or(""), location.component,
                               test_case_.filler(location));
      values_.insert(values_.begin(), test_case_.plain_value(location));
      values_given_ = 0;
    }
    const Location location = deviations_[locations_begun_ - 1];
    std::string& value = values_[values_given_++];
    if (value == test_case_[location]) continue;
    if (steps_ == Steps::cautious &&
        !adds_no_anomaly(location.component, test_case_[location].value_or(""), value)) {
      continue;
    }
    if (auto candidate = test_case_.with(location, std::move(value))) return candidate;
  }
  return std::nullopt;
}

std::optional<TestCase> Shrinker::next() {
  while (true) {
    std::optional<TestCase> candidate = reversions_given_ < reversions_.size()
                                            ? std::move(reversions_[reversions_given_++])
                                            : next_value();
    if (!candidate || complexity_of(*candidate) < complexity_) return candidate;
  }
}

}  // namespace urigram::testing

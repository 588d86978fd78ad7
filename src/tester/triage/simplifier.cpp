#include "tester/triage/simplifier.hpp"

#include "tester/triage/oddities.hpp"
#include "tester/triage/simpler_values.hpp"

namespace urigram::testing {

Complexity complexity_of(const Specimen& specimen) {
  Complexity complexity;
  auto& [deviations, odd_values, size, rank] = complexity;
  for (const Slot slot : specimen.deviations()) {
    ++deviations;
    if (!specimen.is_plain(slot)) ++odd_values;
    if (!specimen[slot]) continue;
    size += specimen[slot]->size();
    rank += simplicity_rank(*specimen[slot], specimen.filler(slot));
  }
  return complexity;
}

Simplifier::Simplifier(Specimen specimen, Steps steps)
    : specimen_(std::move(specimen)), steps_(steps), complexity_(complexity_of(specimen_)) {
  if (specimen_.is_document()) return;
  deviations_ = specimen_.deviations();
  add_reversions();
}

void Simplifier::offer(std::optional<Specimen> candidate) {
  if (candidate) reversions_.push_back(std::move(*candidate));
}

void Simplifier::add_reversions() {
  reversions_.reserve(2 * deviations_.size() + 1);
  offer(specimen_.baseline());
  if (deviations_.size() == 1) return add_reading_at_first_sign();
  for (const Slot slot : deviations_) offer(reversions_[0].with(slot, specimen_[slot]));
  projection_count_ = reversions_.size();
  add_reading_at_first_sign();
  if (specimen_.request().op == Op::equal) add_joint_steps();
  for (const Slot slot : deviations_) offer(specimen_.with(slot, specimen_.baseline_value(slot)));
}

/// A specimen is cut at its last '@'. To a parser that cuts at the first, the rest is a host.
void Simplifier::add_reading_at_first_sign() {
  const Slot userinfo{0, Component::userinfo};
  const std::string text = specimen_[userinfo].value_or("");
  const std::size_t sign = text.find('@');
  if (sign == std::string::npos) return;
  const Slot host{0, Component::host};
  if (const auto bare = specimen_.with(userinfo, std::nullopt)) {
    offer(bare->with(host, text.substr(sign + 1) + specimen_.filler(host)));
  }
}

/// What the two sides of a comparison share can only be taken from both at once.
void Simplifier::add_joint_steps() {
  for (const Component component : answered_components) {
    const Slot left{0, component};
    const Slot right{1, component};
    const auto offer_both = [&](const Part& a, const Part& b) {
      if (const auto half = specimen_.with(left, a)) offer(half->with(right, b));
    };
    offer_both(specimen_.baseline_value(left), specimen_.baseline_value(right));
    const std::string a = specimen_[left].value_or("");
    const std::string b = specimen_[right].value_or("");
    if (a.size() < 2 || b.size() < 2) continue;
    offer_both(a.substr(0, a.size() - 1), b.substr(0, b.size() - 1));
    for (const std::size_t i : {0, 1})
      offer_both(std::string(a).erase(i, 1), std::string(b).erase(i, 1));
  }
}

std::optional<Specimen> Simplifier::next_value() {
  while (values_given_ < values_.size() || slots_begun_ < deviations_.size()) {
    if (values_given_ == values_.size()) {
      const Slot slot = deviations_[slots_begun_++];
      values_ =
          simpler_values(specimen_[slot].value_or(""), slot.component, specimen_.filler(slot));
      values_.insert(values_.begin(), specimen_.plain_value(slot));
      values_given_ = 0;
    }
    const Slot slot = deviations_[slots_begun_ - 1];
    std::string& value = values_[values_given_++];
    if (value == specimen_[slot]) continue;
    if (steps_ == Steps::cautious &&
        !adds_nothing(slot.component, specimen_[slot].value_or(""), value)) {
      continue;
    }
    if (auto candidate = specimen_.with(slot, std::move(value))) return candidate;
  }
  return std::nullopt;
}

std::optional<Specimen> Simplifier::next() {
  while (true) {
    std::optional<Specimen> candidate = reversions_given_ < reversions_.size()
                                            ? std::move(reversions_[reversions_given_++])
                                            : next_value();
    if (!candidate || complexity_of(*candidate) < complexity_) return candidate;
  }
}

}  // namespace urigram::testing

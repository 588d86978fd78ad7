#include "tester/triage/abridgement.hpp"

#include <algorithm>

namespace urigram::testing {
namespace {

class Abridger {
 public:
  Abridger(Subject& subject, const Losses& losses, const Example& example)
      : subject_(subject),
        losses_(losses),
        symptom_(example.symptom),
        deviations_(example.specimen.deviations()),
        specimen_(example.specimen),
        control_(example.specimen.baseline()),
        request_(example.specimen.request()),
        reply_(example.reply) {}

  std::pair<Request, Reply> abridge() && {
    if (request_.op != Op::parse || deviations_.empty()) return {request_, reply_};
    try_value(Component::scheme, std::nullopt);
    try_value(Component::host, std::nullopt);
    try_value(Component::path, "");
    try_value(Component::scheme, std::nullopt);
    try_value(Component::host, "");
    try_value(Component::scheme, "b");
    if (!specimen_[{0, Component::host}] && request_.input.starts_with('/') &&
        request_.input.size() > 1) {
      try_input(request_.input.substr(1));
    }
    try_first_letter();
    return {request_, reply_};
  }

 private:
  std::optional<Reply> reply_with_symptom(const Request& request) {
    // Unless a hang is what we look for, a busy machine must not change the input that is shown.
    const Patience patience = symptom_.kind == Kind::hang ? Patience::brief : Patience::full;
    std::vector<Reply> replies = subject_.ask({&request, 1}, patience);
    if (replies.empty()) return std::nullopt;
    const Reply& reply = replies[0];
    const std::vector<Symptom> shown = symptoms_of(request, reply, losses_);
    if (std::count(shown.begin(), shown.end(), symptom_) == 0) return std::nullopt;
    return reply;
  }

  bool try_input(std::string input) {
    Request request = request_;
    request.input = std::move(input);
    if (request == request_ || !is_read_alike(request)) return false;
    std::optional<Reply> reply = reply_with_symptom(request);
    if (!reply) return false;
    request_ = std::move(request);
    if (!is_breakdown(symptom_.kind)) reply_ = std::move(*reply);
    return true;
  }

  /// `/:` and `:` differ by more than a slash.
  bool is_read_alike(const Request& request) const {
    const Parts before = split_parts(request_.input);
    const Parts after = split_parts(request.input);
    return (before[Component::scheme] || !after[Component::scheme]) &&
           (before[Component::host] || !after[Component::host]);
  }

  void try_value(Component component, const Part& value) {
    const Slot slot{0, component};
    if (!specimen_[slot] || std::count(deviations_.begin(), deviations_.end(), slot) != 0) return;
    const std::optional<Specimen> shorter = specimen_.with(slot, value);
    const std::optional<Specimen> control = control_.with(slot, value);
    if (!shorter || !control || (*shorter)[slot] != value) return;
    if (reply_with_symptom(control->request()) || !try_input(shorter->request().input)) return;
    specimen_ = *shorter;
    control_ = *control;
  }

  void try_first_letter() {
    std::string input;
    for (const std::string_view token : tokens_of(request_.input)) {
      input += token == "b" ? "a" : token == "B" ? "A" : token;
    }
    try_input(std::move(input));
  }

  Subject& subject_;
  const Losses& losses_;
  Symptom symptom_;
  std::vector<Slot> deviations_;
  Specimen specimen_;
  Specimen control_;
  Request request_;
  Reply reply_;
};

}  // namespace

std::pair<Request, Reply> abridged(const Example& example, Subject& subject, const Losses& losses) {
  return Abridger(subject, losses, example).abridge();
}

}  // namespace urigram::testing

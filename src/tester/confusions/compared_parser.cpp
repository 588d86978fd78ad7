#include "tester/confusions/compared_parser.hpp"

#include "tester/confusions/host_key.hpp"
#include "text/ascii.hpp"

namespace urigram::testing {
namespace {

bool contradict(const Claim& one, const Claim& other) {
  return one.key && other.key && one.key != other.key;
}

}  // namespace

Clash clash_of(const Claims& one, const Claims& other) {
  if (contradict(one.host, other.host)) {
    const std::string a = one.host.key.value_or("");
    const std::string b = other.host.key.value_or("");
    if (a.empty() || b.empty()) return Clash::host_or_none;
    const bool overlap = a.find(b) != std::string::npos || b.find(a) != std::string::npos;
    return overlap ? Clash::longer_host : Clash::two_hosts;
  }
  return contradict(one.scheme, other.scheme) ? Clash::schemes : Clash::none;
}

ComparedParser::ComparedParser(Subject& subject) : subject_(&subject), quarantine_(subject) {
  if (const Result<Losses> losses = Losses::declared(subject.greeting())) losses_ = *losses;
}

Claims ComparedParser::claims_in(const Answer& answer) const {
  const auto claim = [&](Component component, auto key_of) -> Claim {
    const Value& value = answer[component];
    if (const auto* text = std::get_if<std::string>(&value)) return {*text, key_of(*text)};
    if (value == Value{} && losses_.optional.at(static_cast<std::size_t>(component))) return {};
    return {.key = ""};
  };
  return {claim(Component::scheme, ascii::lower_cased), claim(Component::host, host_key)};
}

std::vector<Claims> ComparedParser::read(std::span<const std::string> inputs) {
  std::vector<Request> requests;
  requests.reserve(inputs.size());
  for (const std::string& input : inputs) {
    requests.push_back(parse_request(subject_->greeting(), input));
  }
  std::vector<Claims> claims;
  claims.reserve(inputs.size());
  for (const std::optional<Answer>& answer : quarantine_.ask(requests)) {
    claims.push_back(answer && answer->ok ? claims_in(*answer) : Claims{});
  }
  return claims;
}

}  // namespace urigram::testing

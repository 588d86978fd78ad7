#include "tester/triage/test_case.hpp"

#include <urigram/rule.hpp>

namespace urigram::testing {
namespace {

bool has_base(Op op) { return op == Op::resolve || op == Op::relativize; }

bool forbids_scheme(const Request& request) {
  const std::optional<Rule> rule = rule_named(request.rule);
  return rule == Rule::relative_ref || rule == Rule::irelative_ref;
}

}  // namespace

TestCase::TestCase(Request request)
    : request_(std::move(request)), forbids_scheme_(forbids_scheme(request_)) {
  if (is_whole()) {
    operands_[0][Component::path] = request_.input;
    return;
  }
  for (std::size_t operand = 0; operand < operand_count(); ++operand) {
    operands_[operand] = split_components(text_of(operand));
  }
}

std::size_t TestCase::operand_count() const {
  return has_base(request_.op) || request_.op == Op::equal ? 2 : 1;
}

std::string& TestCase::text_of(std::size_t operand) {
  if (operand == 0) return request_.input;
  return has_base(request_.op) ? request_.base : request_.other;
}

bool TestCase::is_document() const {
  if (request_.op != Op::convert) return false;
  return request_.from.starts_with("sri") || request_.from == "path" ||
         request_.input.starts_with('{') || request_.input.starts_with('<');
}

// `b` and `d` are hexadecimal digits, so they fit anywhere, and are not at the end of a range,
// where off-by-one faults are.
const ComponentText& TestCase::baseline_value(Location location) const {
  static const Components absolute = split_components("http://b/b");
  static const Components network_path = split_components("//b/b");
  static const Components relative = split_components("b");
  static const Components base = split_components("http://d/d/d");
  static const Components near_base = split_components("http://d/b");
  if (location.operand == 1 && has_base(request_.op)) return base[location.component];
  if (request_.op == Op::resolve || is_whole()) return relative[location.component];
  if (request_.op == Op::relativize) return near_base[location.component];
  return (forbids_scheme_ ? network_path : absolute)[location.component];
}

char TestCase::filler(Location location) const {
  return location.operand == 1 && has_base(request_.op) ? 'd' : 'b';
}

std::string TestCase::plain_value(Location location) const {
  if (location.component == Component::port) return filler(location) == 'b' ? "1" : "2";
  const bool is_rooted =
      location.component == Component::path && (*this)[location]->starts_with('/');
  return std::string(is_rooted ? "/" : "") + filler(location);
}

bool TestCase::is_plain(Location location) const {
  return (*this)[location] == plain_value(location);
}

std::vector<Location> TestCase::deviations() const {
  std::vector<Location> locations;
  for (std::size_t operand = 0; operand < operand_count(); ++operand) {
    for (const Component component : answered_components) {
      const Location location{operand, component};
      if ((*this)[location] != baseline_value(location)) locations.push_back(location);
    }
  }
  return locations;
}

TestCase TestCase::baseline() const {
  TestCase plain = *this;
  for (const Location location : deviations()) {
    plain.operands_[location.operand][location.component] = baseline_value(location);
  }
  for (std::size_t operand = 0; operand < operand_count(); ++operand) {
    plain.text_of(operand) = join_components(plain.operands_[operand]);
  }
  return plain;
}

std::optional<TestCase> TestCase::with(Location location, ComponentText value) const {
  TestCase changed = *this;
  Components& parts = changed.operands_[location.operand];
  parts[location.component] = std::move(value);
  // Supply what the new value needs around it (RFC 3986 sections 3.2 and 3.3).
  ComponentText& host = parts[Component::host];
  std::string& path = *parts[Component::path];
  if (!host && (parts[Component::userinfo] || parts[Component::port])) host = {filler(location)};
  if (host && !path.empty() && !path.starts_with('/')) path.insert(0, 1, '/');

  std::string& text = changed.text_of(location.operand);
  text = join_components(parts);
  if (!is_whole() && split_components(text) != parts) return std::nullopt;
  return changed;
}

}  // namespace urigram::testing

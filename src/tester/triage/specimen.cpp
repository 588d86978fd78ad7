#include "tester/triage/specimen.hpp"

#include <urigram/rule.hpp>

namespace urigram::testing {
namespace {

bool has_base(Op op) { return op == Op::resolve || op == Op::relativize; }

bool forbids_scheme(const Request& request) {
  const std::optional<Rule> rule = rule_named(request.rule);
  return rule == Rule::relative_ref || rule == Rule::irelative_ref;
}

}  // namespace

Specimen::Specimen(Request request)
    : request_(std::move(request)), forbids_scheme_(forbids_scheme(request_)) {
  if (is_whole()) {
    operands_[0][Component::path] = request_.input;
    return;
  }
  for (std::size_t operand = 0; operand < operand_count(); ++operand) {
    operands_[operand] = split_parts(text_of(operand));
  }
}

std::size_t Specimen::operand_count() const {
  return has_base(request_.op) || request_.op == Op::equal ? 2 : 1;
}

std::string& Specimen::text_of(std::size_t operand) {
  if (operand == 0) return request_.input;
  return has_base(request_.op) ? request_.base : request_.other;
}

bool Specimen::is_document() const {
  if (request_.op != Op::convert) return false;
  return request_.from.starts_with("sri") || request_.from == "path" ||
         request_.input.starts_with('{') || request_.input.starts_with('<');
}

// The letters are hexadecimal digits, and lie inside their range, where off-by-one faults are not.
const Part& Specimen::baseline_value(Slot slot) const {
  static const Parts absolute = split_parts("http://b/b");
  static const Parts network_path = split_parts("//b/b");
  static const Parts relative = split_parts("b");
  static const Parts base = split_parts("http://d/d/d");
  static const Parts near_base = split_parts("http://d/b");
  if (slot.operand == 1 && has_base(request_.op)) return base[slot.component];
  if (request_.op == Op::resolve || is_whole()) return relative[slot.component];
  if (request_.op == Op::relativize) return near_base[slot.component];
  return (forbids_scheme_ ? network_path : absolute)[slot.component];
}

char Specimen::filler(Slot slot) const {
  return slot.operand == 1 && has_base(request_.op) ? 'd' : 'b';
}

std::string Specimen::plain_value(Slot slot) const {
  if (slot.component == Component::port) return filler(slot) == 'b' ? "1" : "2";
  const bool is_rooted = slot.component == Component::path && (*this)[slot]->starts_with('/');
  return std::string(is_rooted ? "/" : "") + filler(slot);
}

bool Specimen::is_plain(Slot slot) const { return (*this)[slot] == plain_value(slot); }

std::vector<Slot> Specimen::deviations() const {
  std::vector<Slot> slots;
  for (std::size_t operand = 0; operand < operand_count(); ++operand) {
    for (const Component component : answered_components) {
      const Slot slot{operand, component};
      if ((*this)[slot] != baseline_value(slot)) slots.push_back(slot);
    }
  }
  return slots;
}

Specimen Specimen::baseline() const {
  Specimen plain = *this;
  for (const Slot slot : deviations()) {
    plain.operands_[slot.operand][slot.component] = baseline_value(slot);
  }
  for (std::size_t operand = 0; operand < operand_count(); ++operand) {
    plain.text_of(operand) = join_parts(plain.operands_[operand]);
  }
  return plain;
}

std::optional<Specimen> Specimen::with(Slot slot, Part value) const {
  Specimen changed = *this;
  Parts& parts = changed.operands_[slot.operand];
  parts[slot.component] = std::move(value);
  // Supply what the new value needs around it (RFC 3986 sections 3.2 and 3.3).
  Part& host = parts[Component::host];
  std::string& path = *parts[Component::path];
  if (!host && (parts[Component::userinfo] || parts[Component::port])) host = {filler(slot)};
  if (host && !path.empty() && !path.starts_with('/')) path.insert(0, 1, '/');

  std::string& text = changed.text_of(slot.operand);
  text = join_parts(parts);
  if (!is_whole() && split_parts(text) != parts) return std::nullopt;
  return changed;
}

}  // namespace urigram::testing

#include <urigram/testing/protocol.hpp>

#include "text/ascii.hpp"

namespace urigram::testing {

std::string_view name_of(Op op) noexcept {
  switch (op) {
    case Op::parse: return "parse";
    case Op::resolve: return "resolve";
    case Op::relativize: return "relativize";
    case Op::normalize: return "normalize";
    case Op::equal: return "equal";
    case Op::set: return "set";
    case Op::decode: return "decode";
    case Op::repair: return "repair";
    case Op::convert: return "convert";
  }
  return {};
}

std::optional<Op> op_named(std::string_view name) noexcept {
  for (const Op op : all_ops) {
    if (name_of(op) == name) return op;
  }
  return std::nullopt;
}

std::string protocol_name(Rule rule) {
  std::string name(name_of(rule));
  for (char& c : name) c = ascii::to_lower(c);
  return name;
}

}  // namespace urigram::testing

#include "vectors/model/identity.hpp"

namespace urigram::vectors {
namespace {

Topic topic_of_conversion(const testing::Request& request) {
  if (request.to.starts_with("sri") || request.from.starts_with("sri")) {
    return {"sri", "draft-klensin-iri-sri-00"};
  }
  return {"IRI-reference", request.to == "iri" ? "RFC 3987 3.2" : "RFC 3987 3.1"};
}

}  // namespace

std::uint64_t hash_of(const testing::Request& request) {
  StableHash hash;
  const auto add = [&](std::string_view key, std::string_view text) {
    if (text.empty()) return;
    hash.add(key);
    hash.add(text.size());
    hash.add(text);
  };
  add("op", name_of(request.op));
  add("rule", request.rule);
  add("level", request.level);
  add("to", request.to);
  add("from", request.from);
  add("percent", request.percent);
  add("generic", request.generic ? "true" : "");
  add("nfc", request.nfc ? "true" : "");
  add("component", request.component);
  add("value", request.value ? "=" + *request.value : "");
  add("base", request.base);
  add("other", request.other);
  add("input", request.input);
  if (!request.variables.empty()) {
    std::string line;
    write_line(request, line);
    add("variables", line);
  }
  return hash.value;
}

Topic topic_of(const testing::Request& request) {
  using testing::Op;
  switch (request.op) {
    case Op::resolve: return {"URI-reference", "RFC 3986 5.2"};
    case Op::relativize: return {"relative-ref", "RFC 3986 5.2"};
    case Op::normalize:
    case Op::equal:
      return {"URI-reference", request.level == "scheme" ? "RFC 3986 6.2.3" : "RFC 3986 6.2.2"};
    case Op::set: return {"URI-reference", "RFC 3986 5.3"};
    case Op::expand: return {"URI-Template", "RFC 6570 3"};
    case Op::convert: return topic_of_conversion(request);
    default: return {"pct-encoded", "RFC 3986 2.1"};
  }
}

}  // namespace urigram::vectors

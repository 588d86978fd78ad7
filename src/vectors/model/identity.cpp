#include "vectors/model/identity.hpp"

namespace urigram::vectors {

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

}  // namespace urigram::vectors

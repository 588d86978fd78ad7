#include "vectors/model/identity.hpp"

#include <string_view>

namespace urigram::vectors {

std::uint64_t hash_of(const testing::Request& request) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  const auto add_number = [&](std::uint64_t number) { hash = (hash ^ number) * 0x100000001B3U; };
  const auto add = [&](std::string_view key, std::string_view text) {
    if (text.empty()) return;
    for (const char c : key) add_number(static_cast<unsigned char>(c));
    add_number(text.size());
    for (const char c : text) add_number(static_cast<unsigned char>(c));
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
  return hash;
}

}  // namespace urigram::vectors

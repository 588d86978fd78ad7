#include "urigram.h"
#include "urigram.hpp"

using namespace urigram::literals;

constexpr auto home = "https://example.org/a/b"_uri;
static_assert(*home.host() == "example.org");

int main() {
  const auto link = urigram::resolve(home, "../é"_iri);
  const auto user = urigram::expand("/users/{}", 7);
  const bool is_right = link->str() == "https://example.org/é" && user->str() == "/users/7" &&
                        urigram_parse("a b", 3, URIGRAM_RULE_URI, nullptr, nullptr) != URIGRAM_OK;
  return is_right ? 0 : 1;
}

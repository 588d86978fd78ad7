// The fields of schemes, and the bytes of data: URIs, beside the check that both start with.

#include <algorithm>
#include <random>
#include <string>
#include <urigram/fields.hpp>
#include <urigram/urigram.hpp>
#include <vector>

#include "bench/support/race.hpp"

namespace {

using urigram::Reference;

/// `before` and `after` around a number.
void time_fields(const std::string& title, const std::string& before, const std::string& after,
                 const char* rule, int count = 2000) {
  std::vector<Reference> inputs;
  for (int i = 0; i < count; ++i) {
    const std::string text = std::string(before).append(std::to_string(1000 + i)).append(after);
    inputs.emplace_back(*urigram::parse(text));
  }
  urigram::bench::Race race(title, inputs);
  race.add("check_scheme", [](const Reference& uri) { return urigram::check_scheme(uri); })
      .add("one field", [rule](const Reference& uri) { return urigram::fields_of(uri, rule); })
      .add("all fields", [](const Reference& uri) { return urigram::fields_of(uri); });
  if (before.starts_with("data:")) {
    race.add("decode_data", [](const Reference& uri) { return urigram::decode_data(uri); });
  }
  race.run();
}

}  // namespace

int main() {
  time_fields("mailto", "mailto:ann", "@example.org?subject=Hello%20there", "domain");
  time_fields("urn", "urn:isbn:0-486-", "-4", "NSS");
  time_fields("tel", "tel:+1-201-555-", ";ext=12", "extension");
  std::string base64(1'000'000, ' ');
  std::ranges::generate(base64, [random = std::mt19937()]() mutable {
    return "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[random() % 64];
  });
  time_fields("data, 1 MB", "data:image/png;base64,", base64, "mediatype", 1);
}

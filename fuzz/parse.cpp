// Kernels against the automaton against the oracle, on what they accept and on what they refuse.

#include <urigram/display.hpp>

#include "fuzz/support/law.hpp"
#include "fuzz/support/parse_laws.hpp"
#include "tests/oracle/match_reference.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace urigram;
  using fuzz::require;
  const std::string_view text = fuzz::as_text(data, size);

  for (const Rule rule : all_rules) {
    const Result<View> expected = fuzz::parse_on(Isa::scalar, text, rule);
    const std::string message = expected ? "" : expected.error().message();
    require(printable(message) == message, "a message is safe to print");
    require(!expected || fuzz::reassembled(*expected) == text, "the components make up the text");
    for (const Isa isa : fuzz::available_isas()) {
      const Result<View> view = fuzz::parse_on(isa, text, rule);
      require(fuzz::same_outcome(view, expected), "a kernel agrees with the automaton");
      require(view || view.error().message() == message, "a kernel leads to the same message");
    }
  }

  // The oracle is slow, so the length picks one rule for it.
  const Rule rule = all_rules[size % all_rules.size()];
  const Bidi bidi = size % 3 == 0 ? Bidi::allow : Bidi::refuse;
  require(fuzz::agrees_with(oracle::match_reference(text, rule, bidi), text, rule, bidi),
          "the parser agrees with the oracle");

  for (int i = 0; i <= static_cast<int>(Production::ifragment); ++i) {
    const Status status = check(text, static_cast<Production>(i));
    require(status || (status.error().offset <= size && !status.error().message().empty()),
            "an error has a place and a message");
  }
  require(parse_ipv6(text).has_value() == check(text, Production::ipv6_address).has_value() &&
              parse_ipv4(text).has_value() == check(text, Production::ipv4_address).has_value(),
          "an address converts exactly if it is valid");
  return 0;
}

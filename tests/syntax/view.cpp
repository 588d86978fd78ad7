#include <boost/test/unit_test.hpp>
#include <string>
#include <urigram/parse.hpp>
#include <vector>

#include "tests/support/allocations.hpp"

namespace urigram {
namespace {

// Each component in brackets, or "-" if it is absent.
std::string components_of(std::string_view text) {
  const View view = *parse(text, Rule::iri_reference);
  std::string shown;
  for (const char* name :
       {"scheme", "user", "password", "host", "port", "path", "query", "fragment"}) {
    const View::OptionalText part = view.get(*component_named(name));
    shown += part ? "<" + std::string(*part) + ">" : "-";
  }
  return shown;
}

template <class Text>
constexpr bool can_parse = requires(Text&& text) {
  parse(std::forward<Text>(text));
};
static_assert(can_parse<std::string&> && can_parse<std::string_view> && can_parse<const char*>);
static_assert(!can_parse<std::string> && !can_parse<const std::string>);

}  // namespace

BOOST_AUTO_TEST_SUITE(view)

BOOST_AUTO_TEST_CASE(absent_is_not_empty) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "-----<>--"},
      {"a", "-----<a>--"},
      {"a:", "<a>----<>--"},
      {"a?", "-----<a><>-"},
      {"a#", "-----<a>-<>"},
      {"#?", "-----<>-<?>"},
      {"//", "---<>-<>--"},
      {"//h:", "---<h><><>--"},
      {"//@h", "-<>-<h>-<>--"},
      {"//:@", "-<><><>-<>--"},
      {"file:///a", "<file>--<>-</a>--"},
      {"urn:a:b@c", "<urn>----<a:b@c>--"},
      {"s://u:p:q@[::1]:80/a:b?c?d#e/f", "<s><u><p:q><[::1]><80></a:b><c?d><e/f>"},
      {"https://例え.example/é?ü#ñ", "<https>--<例え.example>-</é><ü><ñ>"},
  };
  for (const auto& [text, components] : cases) BOOST_TEST(components_of(text) == components);
  BOOST_TEST(*parse("s://u@h:1/p")->authority() == "u@h:1");
  BOOST_TEST(!parse("s:/p")->authority());
  BOOST_TEST(parse(std::string_view())->str().empty());
}

BOOST_AUTO_TEST_CASE(host_kinds) {
  const std::pair<const char*, const char*> cases[] = {
      {"a", "none"},
      {"//", "registered-name"},
      {"//1.2.3.4", "ipv4"},
      {"//1.2.3.04", "registered-name"},
      {"//1.2.3.256", "registered-name"},
      {"//1.2.3.4.example", "registered-name"},
      {"//[::1.2.3.4]", "ipv6"},
      {"//[V1.a]", "ip-future"},
  };
  for (const auto& [text, kind] : cases) BOOST_TEST(name_of(parse(text)->host_kind()) == kind);
}

BOOST_AUTO_TEST_CASE(addresses_as_bytes) {
  BOOST_CHECK(parse("//192.0.20.255")->ipv4_address() == (Ipv4Address{192, 0, 20, 255}));
  BOOST_TEST(!parse("//1.2.3.4a")->ipv4_address());
  BOOST_TEST(!parse("//[v1.a]")->ipv6_address());
  const std::pair<const char*, Ipv6Address> cases[] = {
      {"//[::]", {}},
      {"//[aB::]", {0, 0xAB}},
      {"//[::1]", {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}},
      {"//[2001:db8::a:1.2.3.40]", {0x20, 1, 0xD, 0xB8, 0, 0, 0, 0, 0, 0, 0, 0xA, 1, 2, 3, 40}},
      {"//[1:2:3:4:5:6:7:fF08]", {0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 0, 7, 0xFF, 8}},
      {"//[1:2:3:4:5:6:7::]", {0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 0, 7, 0, 0}},
      {"//[1:2:3:4:5:6:7.8.9.0]", {0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 7, 8, 9, 0}},
  };
  for (const auto& [text, address] : cases)
    BOOST_TEST((parse(text)->ipv6_address() == address), text);
}

BOOST_AUTO_TEST_CASE(a_port_never_wraps) {
  BOOST_TEST(*parse("//h:65535")->port_number() == 65535);
  BOOST_TEST(*parse("//h:000000000000000000000080")->port_number() == 80);
  for (const char* text : {"//h:65536", "//h:4294967376", "//h:18446744073709551696"}) {
    BOOST_TEST(name_of(parse(text)->port_number().error().code) == "port_out_of_range");
  }
  for (const char* text : {"", "//h", "//h:"}) {
    BOOST_TEST(name_of(parse(text)->port_number().error().code) == "missing_component");
  }
}

BOOST_AUTO_TEST_CASE(rules_have_the_names_of_the_rfcs) {
  BOOST_CHECK(rule_named("uri-REFERENCE") == Rule::uri_reference);
  BOOST_CHECK(rule_named("absolute-iri") == Rule::absolute_iri);
  BOOST_TEST(name_of(Rule::irelative_ref) == "irelative-ref");
  BOOST_TEST(!rule_named("url"));
  BOOST_CHECK(reference_rule_for("a b") == Rule::uri_reference);
  BOOST_CHECK(reference_rule_for("aé") == Rule::iri_reference);
}

BOOST_AUTO_TEST_CASE(parsing_allocates_nothing) {
  for (const char* text : {"http://u@[::1]:8/é?q#f", "http://h:8x/", "a b", "\xFF"}) {
    BOOST_TEST(test::allocations_in([&] { (void)parse(text, Rule::iri_reference); }) == 0U);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram

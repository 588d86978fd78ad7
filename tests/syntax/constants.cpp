#include <boost/test/unit_test.hpp>
#include <random>
#include <string>
#include <urigram/urigram.hpp>

#include "fuzz/support/target_laws.hpp"

namespace urigram {
namespace {

constexpr View constant_uri = "https://ann:pw@[::1.2.3.4]:8080/a/b?q=1#top"_uri;
static_assert(constant_uri.scheme() == "https" && constant_uri.user() == "ann" &&
              constant_uri.password() == "pw" && constant_uri.host() == "[::1.2.3.4]" &&
              constant_uri.port() == "8080" && constant_uri.path() == "/a/b" &&
              constant_uri.query() == "q=1" && constant_uri.get(Component::fragment) == "top");
static_assert(constant_uri.ipv6_address()->back() == 4);
static_assert("//10.0.0.1"_uri.ipv4_address() == Ipv4Address{10, 0, 0, 1});
static_assert("//[v1.x]"_uri.host_kind() == HostKind::ip_future);
static_assert(""_uri.str().empty() && !"../a"_uri.has_scheme());
static_assert("//bücher.example/é"_iri.path() == "/é");

static_assert("/a/b%41"_uri.decoded_segments().back() == "bA");
static_assert(constant_uri.parameters().front().value() == "1");

static_assert(parse("urn:a:b", Rule::absolute_uri)->path() == "a:b");
static_assert(!is_valid("a b") && !is_valid("/a", Rule::uri) && !is_valid("é"));
static_assert(!is_valid("a:#", Rule::absolute_uri) && !is_valid("a:", Rule::relative_ref));
static_assert(!is_valid("\u200E", Rule::iri_reference) &&
              is_valid("\u200E", Rule::iri_reference, Bidi::allow));

// The compiler tries to make this a constant first.
const Result<View> refused_at_start = parse("//h:x/");

}  // namespace

BOOST_AUTO_TEST_SUITE(constants)

BOOST_AUTO_TEST_CASE(a_literal_outlives_its_expression) {
  const View base = "http://a/b/c"_uri;
  BOOST_TEST(resolve(base, "../d"_uri)->str() == "http://a/d");
}

BOOST_AUTO_TEST_CASE(a_global_that_is_refused_has_the_full_error) {
  BOOST_TEST(name_of(refused_at_start.error().code) == "invalid_port");
}

BOOST_AUTO_TEST_CASE(constant_parsing_agrees_with_parsing_at_run_time) {
  constexpr std::string_view pieces[] = {"a", "1",   ":",     "/",      "//",      "?", "#",
                                         "@", "%41", "[::1]", "[v1.a]", "1.2.3.4", "é", "\u200E"};
  std::mt19937 random(1);
  for (int i = 0; i < 50'000; ++i) {
    std::string text;
    for (auto count = random() % 8; count > 0; --count)
      text += pieces[random() % std::size(pieces)];
    const char* law = fuzz::broken_law_of_constants(text, all_rules[random() % all_rules.size()],
                                                    i % 2 == 0 ? Bidi::allow : Bidi::refuse);
    if (law != nullptr) BOOST_FAIL(law << ": " << text);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram

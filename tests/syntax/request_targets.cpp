#include <boost/test/unit_test.hpp>
#include <string>
#include <type_traits>
#include <urigram/urigram.hpp>

#include "fuzz/support/target_laws.hpp"
#include "tests/oracle/guarded_page.hpp"

namespace urigram {
namespace {

// As a reference, "//admin/users" would have a host.
static_assert(!std::is_convertible_v<RequestTarget, View> &&
              !std::is_constructible_v<Reference, RequestTarget> &&
              !std::is_convertible_v<HostField, View>);
static_assert(std::is_trivially_copyable_v<Result<RequestTarget, ParseError>>);

std::string target_parts(std::string_view text, TargetForm form = TargetForm::any) {
  return fuzz::outcome_of(parse_target(text, form));
}

std::string uri_for(std::string_view target, std::string_view host,
                    std::string_view scheme = "http") {
  const auto uri = target_uri(*parse_target(target), *parse_host_field(host), scheme);
  return std::string(uri ? uri->str() : name_of(uri.error().code));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(request_targets)

BOOST_AUTO_TEST_CASE(each_form_has_its_components) {
  BOOST_TEST(target_parts("/where?q=now") == "origin-form - - - - /where q=now");
  BOOST_TEST(target_parts("//admin/users") == "origin-form - - - - //admin/users -");
  BOOST_TEST(target_parts("http://h:8/a?") == "absolute-form http h:8 h 8 /a ");
  BOOST_TEST(target_parts("example.com:443") ==
             "authority-form - example.com:443 example.com 443  -");
  BOOST_TEST(target_parts("[::1]:443") == "authority-form - [::1]:443 [::1] 443  -");
  BOOST_TEST(target_parts("*") == "asterisk-form - - - - * -");
  BOOST_TEST(target_parts("tel:1", TargetForm::absolute) == "absolute-form tel - - - 1 -");
}

BOOST_AUTO_TEST_CASE(segments_and_parameters_are_as_on_a_view) {
  const RequestTarget target = *parse_target("//a%2Fb/c?k=v+w&x");
  BOOST_TEST(target.segments().size() == 3U);
  BOOST_TEST(target.decoded_segments().contains("a/b"));
  BOOST_TEST(target.parameters().front().decoded_value(Plus::space)->str() == "v w");
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_place_and_the_cause) {
  const auto says = [](std::string_view text, TargetForm form, std::string_view start) {
    BOOST_TEST(target_parts(text, form).substr(0, start.size()) == start);
  };
  says("/a#f", TargetForm::any, "2: found \"#\" in the path");
  says("/a?%4", TargetForm::any, "5: found the end of the input in the query");
  says(
      "a/b", TargetForm::origin,
      R"(0: found "a" in the request target, where the grammar allows "/" (RFC 9112 section 3.2))");
  says("index.html", TargetForm::any, "10: found the end of the input in the request target");
  says("h", TargetForm::authority, "1: found the end of the input in the request target");
  says("u@h:1", TargetForm::authority, "1: found \"@\" in the host");
  says("h:1/", TargetForm::authority, "3: found \"/\" in the port");
  says("**", TargetForm::asterisk, "1: found \"*\" in the request target");
  says("", TargetForm::any, "0: found the end of the input in the request target");
}

BOOST_AUTO_TEST_CASE(each_method_has_its_forms) {
  const auto methods = [](std::string_view text) {
    std::string suited;
    for (const std::string_view method : {"GET", "OPTIONS", "CONNECT"}) {
      if (parse_target(text)->suits(method)) suited += method.front();
    }
    return suited;
  };
  BOOST_TEST(methods("/") == "GO");
  BOOST_TEST(methods("http://h/") == "GO");
  BOOST_TEST(methods("*") == "O");
  BOOST_TEST(methods("h:443") == "C");
  for (const char* text : {"h:", ":443", "h:65536"}) BOOST_TEST(methods(text) == "");
}

BOOST_AUTO_TEST_CASE(the_host_header_is_a_host_and_an_optional_port) {
  const HostField field = *parse_host_field("[::1]:8080");
  BOOST_TEST(field.host() == "[::1]");
  BOOST_TEST(*field.port_number() == 8080);
  BOOST_TEST(field.ipv6_address().value().back() == 1);
  BOOST_TEST(!parse_host_field("a")->port());
  BOOST_TEST(parse_host_field("")->host().empty());
  for (const char* text : {"a@b", "a/b", "a?b", "a#b", "a b", "a:b", "a:1:2", "::1", "[::1", "é"}) {
    BOOST_TEST(!parse_host_field(text), text);
  }
}

BOOST_AUTO_TEST_CASE(the_target_uri_follows_section_3_3) {
  BOOST_TEST(uri_for("/pub/a.html", "www.example.org", "https") ==
             "https://www.example.org/pub/a.html");
  BOOST_TEST(uri_for("*", "www.example.org:8080") == "http://www.example.org:8080");
  BOOST_TEST(uri_for("a:443", "b") == "http://a:443");
  BOOST_TEST(uri_for("https://a/x", "b") == "https://a/x");
  BOOST_TEST(uri_for("//admin/users", "h") == "http://h//admin/users");
  BOOST_TEST(uri_for("/admin/users", "") == "missing_component");
  BOOST_TEST(uri_for("/", ":80") == "missing_component");
  BOOST_TEST(uri_for("HTTP:///a", "h") == "missing_component");
  BOOST_TEST(uri_for("http://good@evil/", "h") == "invalid_argument");
  BOOST_TEST(uri_for("/", "h", "http://x") == "invalid_scheme");
}

BOOST_AUTO_TEST_CASE(the_kernels_agree_at_every_length_and_read_only_the_text) {
  oracle::GuardedPage page;
  for (std::size_t size = 1; size < 200; ++size) {
    for (const std::string_view piece : {"", "?", "?a?", "#", "%4a", "%4", " ", "[", "\xC3\xA9"}) {
      for (const std::size_t at : {std::size_t{1}, size / 2 + 1, size}) {
        const std::string text = ("/" + std::string(size - 1, 'g')).insert(at, piece);
        for (const std::string_view guarded : page.at_either_end(text)) {
          const char* law = fuzz::broken_law_of_targets(guarded, TargetForm::any);
          if (law != nullptr) BOOST_FAIL(law << ": " << text);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram

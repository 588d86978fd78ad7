#include <string>
#include <utility>

#include "tests/editing/outcome.hpp"

using namespace urigram;
using test::view_of;

BOOST_AUTO_TEST_SUITE(components)

struct SetCase {
  std::string_view before;
  Component component;
  Content content;
  std::string_view after;
};

void check_all(std::initializer_list<SetCase> cases) {
  for (const SetCase& each : cases) {
    BOOST_TEST(AFTER(each.before, set(each.component, each.content)) == each.after);
  }
}

using enum Component;

BOOST_AUTO_TEST_CASE(plain_text_stays_in_its_component) {
  check_all({
      {"//h", userinfo, "a:b@c/", "//a:b%40c%2F@h"},
      {"//u:p@h", user, "a:b", "//a%3Ab:p@h"},
      {"//u:p@h", password, "a:b@", "//u:a:b%40@h"},
      {"//h", password, "p", "//:p@h"},
      {"//h/", host, "a@b:1/", "//a%40b%3A1%2F/"},
      {"//h?q", path, "/a b?c#100%", "//h/a%20b%3Fc%23100%25?q"},
      {"a#f", query, "k=v&+?#", "a?k=v&+?%23#f"},
      {"a", fragment, "#é", "a#%23%C3%A9"},
      {"//u@h:1/", authority, "a@b@c d:2", "//a%40b@c%20d:2/"},
      {"//u@h:1/", authority, "[::1]", "//[::1]/"},
  });
}

BOOST_AUTO_TEST_CASE(empty_is_not_absent) {
  check_all({
      {"x:/a", query, "", "x:/a?"},
      {"x:/a", fragment, "", "x:/a#"},
      {"x:/a", host, "", "x:///a"},
      {"//h", port, "", "//h:"},
      {"//h", userinfo, "", "//@h"},
  });
}

BOOST_AUTO_TEST_CASE(each_named_edit_is_of_its_component) {
  constexpr std::string_view all = "s://u:p@h:1/a?q#f";
  BOOST_TEST(AFTER(all, set_userinfo("x")) == "s://x@h:1/a?q#f");
  BOOST_TEST(AFTER(all, set_user("x")) == "s://x:p@h:1/a?q#f");
  BOOST_TEST(AFTER(all, set_port("2")) == "s://u:p@h:2/a?q#f");
  BOOST_TEST(AFTER(all, set_path("x")) == "s://u:p@h:1/x?q#f");
  BOOST_TEST(AFTER(all, set_query("x")) == "s://u:p@h:1/a?x#f");
  for (const auto& [remove, rest] : {std::pair{&Reference::remove_scheme, "//u:p@h:1/a?q#f"},
                                     {&Reference::remove_authority, "s:/a?q#f"},
                                     {&Reference::remove_userinfo, "s://h:1/a?q#f"},
                                     {&Reference::remove_user, "s://h:1/a?q#f"},
                                     {&Reference::remove_password, "s://u@h:1/a?q#f"},
                                     {&Reference::remove_host, "s:/a?q#f"},
                                     {&Reference::remove_port, "s://u:p@h/a?q#f"},
                                     {&Reference::remove_path, "s://u:p@h:1?q#f"},
                                     {&Reference::remove_query, "s://u:p@h:1/a#f"},
                                     {&Reference::remove_fragment, "s://u:p@h:1/a?q"}}) {
    Reference reference(view_of(all));
    (reference.*remove)();
    BOOST_TEST(reference.str() == rest);
  }
}

BOOST_AUTO_TEST_CASE(other_kinds_of_content) {
  check_all({
      {"", path, Content::international("é \xFF\xE2\x80\x8E"), "é%20%FF%E2%80%8E"},
      {"", query, Content::international("\uE000"), "?\uE000"},
      {"", fragment, Content::international("\uE000"), "#%EE%80%80"},
      {"", query, Content::form("a=b c+d"), "?a=b+c%2Bd"},
      {"", path, Content::form("a b"), "invalid_argument at 0"},
      {"", path, Content::escaped("%2fé"), "%2fé"},
      {"", path, Content::escaped("a?b"), "invalid_character at 1"},
      {"", query, Content::escaped("a%2x"), "invalid_escape at 3"},
      {"", user, Content::escaped("a:b"), "invalid_character at 1"},
      {"", authority, Content::escaped("u@h/"), "invalid_character at 3"},
  });
}

BOOST_AUTO_TEST_CASE(what_has_no_escapes_is_checked) {
  for (const auto& [component, text] : {std::pair{scheme, ""},
                                        {scheme, "1a"},
                                        {scheme, "a:"},
                                        {port, "8x"},
                                        {port, "-1"},
                                        {host, "[::g]"},
                                        {authority, "h:8x"},
                                        {none, "a"}}) {
    Reference reference(view_of("x://h"));
    BOOST_TEST(!reference.set(component, text), text);
    BOOST_TEST(reference.str() == "x://h");
  }
}

BOOST_AUTO_TEST_CASE(hosts_and_ports) {
  BOOST_TEST(AFTER("//h", set_host("::1")) == "//[::1]");
  BOOST_TEST(AFTER("//h", set_host("[v1.a]")) == "//[v1.a]");
  BOOST_TEST(AFTER("//h", set_host_address(Ipv4Address{192, 0, 2, 1})) == "//192.0.2.1");
  BOOST_TEST(AFTER("//h", set_host_address(*parse_ipv6("2001:DB8:0::01"))) == "//[2001:db8::1]");
  BOOST_TEST(AFTER("x:", set_port_number(65535)) == "x://:65535");
  BOOST_TEST(AFTER("//h", set_port_number(65536)) == "port_out_of_range at 0");
  BOOST_TEST(AFTER("//h", set_port_number(-1)) == "port_out_of_range at 0");
}

BOOST_AUTO_TEST_CASE(a_path_is_guarded) {
  check_all({
      {"x:/a", path, "//b", "x:/.//b"},
      {"", path, "a:b", "./a:b"},
      {"x:", path, "a:b", "x:a:b"},
      {"//h", path, ".evil.example", "//h/.evil.example"},
      {"x:a", host, "h", "x://h/a"},
      {"x:a", user, "u", "x://u@/a"},
  });
}

BOOST_AUTO_TEST_CASE(removing) {
  const auto without = [](std::string_view text, Component component) {
    return test::after(text, [&](Reference& reference) {
      reference.remove(component);
      return Status();
    });
  };
  const std::string_view full = "x://u:p@h:1/a?q#f";
  BOOST_TEST(without(full, scheme) == "//u:p@h:1/a?q#f");
  BOOST_TEST(without(full, password) == "x://u@h:1/a?q#f");
  BOOST_TEST(without(full, user) == "x://h:1/a?q#f");
  BOOST_TEST(without(full, host) == "x:/a?q#f");
  BOOST_TEST(without(full, port) == "x://u:p@h/a?q#f");
  BOOST_TEST(without(full, path) == "x://u:p@h:1?q#f");
  BOOST_TEST(without(full, query) == "x://u:p@h:1/a#f");
  BOOST_TEST(without(full, fragment) == "x://u:p@h:1/a?q");
  BOOST_TEST(without("x:a:b", scheme) == "./a:b");
  BOOST_TEST(without("x://h//evil.example", authority) == "x:/.//evil.example");
  BOOST_TEST(without("a", port) == "a");
}

BOOST_AUTO_TEST_CASE(an_argument_may_lie_in_the_reference) {
  for (const std::size_t size : {3, 1000, 100000}) {
    const std::string path = "/" + std::string(size, 'a');
    const std::string text = "//h" + path;
    BOOST_TEST((AFTER(text, set_query(r.str())) == std::string(text).append("?").append(text)));
    BOOST_TEST((AFTER(text, set_host(r.path())) == "//%2F" + path.substr(1) + path));
  }
}

BOOST_AUTO_TEST_CASE(a_reference_is_a_value) {
  Reference first(view_of("x://h/a?q"));
  Reference copy = first;
  copy.remove_query();
  BOOST_TEST(first.str() == "x://h/a?q");

  Reference second = std::move(first);
  BOOST_TEST(second.path() == "/a");
  BOOST_TEST((first.layout() == Layout{}));  // NOLINT(bugprone-use-after-move)
  copy = std::move(second);
  BOOST_TEST(copy.str() == "x://h/a?q");
  BOOST_TEST(second.str().empty());  // NOLINT(bugprone-use-after-move)
  copy = view_of(copy.path());
  BOOST_TEST(copy.c_str() == "/a");
}

BOOST_AUTO_TEST_CASE(passwords_are_masked) {
  BOOST_TEST(mask_password(view_of("x://u:se:cret@h/a:b@c")).str() == "x://u:***@h/a:b@c");
  for (const auto& [text, masked] : {std::array{"nats://token@h:80", "nats://***@h:80"},
                                     {"ann:se:c@ret@h:22/a@b", "ann:***@h:22/a@b"},
                                     {"SIP:ann:secret@h:5060;a=b", "SIP:ann:***@h:5060;a=b"},
                                     {"ftp:secret@h", "ftp:***@h"},
                                     {"a:b@h:x://c:d@i", "a:***@h:x://c:***@i"},
                                     {"x://token:@h", "x://***@h"},
                                     {"x://:secret@h", "x://:***@h"},
                                     {"jdbc:x://a:b@h/c@d", "jdbc:x://a:***@h/c@d"},
                                     {"jdbc:x://a:b@c@h", "jdbc:x://a:***@h"},
                                     {"jdbc:x://a:b/c?d@h", "jdbc:x://a:***@h"},
                                     {"jar:x://t@h/!/y://a:b@i", "jar:x://***@h/!/y://a:***@i"}}) {
    BOOST_TEST(mask_password(view_of(text)).str() == masked);
  }
  for (const char* text : {"x://@h", "x://:@h", "mailto:a:b@c", "x://h/y://a:b@c", "x:a?y://a:b@c",
                           "sip:ann@h:5060", "acct:a@h", "pkg:npm/a@1", "ann@h", "ann:@h",
                           "jdbc:x://h:1/a@b", "jdbc:x://h:1;user=a/b@c"}) {
    BOOST_TEST(mask_password(view_of(text)).str() == text);
  }
}

BOOST_AUTO_TEST_CASE(a_scheme_may_want_more_escaped) {
  BOOST_TEST(AFTER("MAILTO:a@b", set_parameter("k/", "a/b?c=d")) ==
             "MAILTO:a@b?k%2F=a%2Fb%3Fc%3Dd");
  BOOST_TEST(AFTER("mailto:?k=1", set_parameter("k", Content::international("é/"))) ==
             "mailto:?k=é%2F");
  BOOST_TEST(AFTER("mailto:", set_query("a=/&b=?")) == "mailto:?a=%2F&b=%3F");
  BOOST_TEST(AFTER("mailto:", set_query(Content::escaped("a=/"))) == "mailto:?a=/");
  BOOST_TEST(AFTER("mailto:", set_path("a/b=c@d")) == "mailto:a%2Fb%3Dc@d");
  BOOST_TEST(AFTER("ftp://h", append_segment("a;b")) == "ftp://h/a%3Bb");
  BOOST_TEST(AFTER("ftp://u@h", set_password("a:b")) == "ftp://u:a%3Ab@h");
  BOOST_TEST(AFTER("http://h", append_segment("a;b")) == "http://h/a;b");
}

BOOST_AUTO_TEST_SUITE_END()

// What a crawler and a server do with a link: complete it, tidy its query, and find its file.

#include <array>

#include "tests/editing/outcome.hpp"

using namespace urigram;
using test::summary_of;
using test::view_of;

BOOST_AUTO_TEST_SUITE(links)

BOOST_AUTO_TEST_CASE(a_default_scheme_goes_only_before_a_host) {
  const auto completed = [](std::string_view text, std::string_view scheme = "https") {
    const Result<Reference> link = with_default_scheme(text, scheme);
    return link ? std::string(link->str()) : summary_of(link.error());
  };
  for (const std::string bare : {"example.org", "example.org:8080/a", "localhost:80?q", "[::1]:1",
                                 "10.0.0.1:8080", "é.example/a:b", "ann@h", "a.b/?u=http://c"}) {
    BOOST_TEST(completed(bare) == "https://" + bare);
  }
  for (const char* kept : {"mailto:a@b", "tel:112", "SMS:123", "x:123456", "a.b://c", "urn:a:1",
                           "doi:10.1/2", "/a", "./a", "..", "?q", "#f", ""}) {
    BOOST_TEST(completed(kept) == kept);
  }
  BOOST_TEST(completed("//h/a") == "https://h/a");
  BOOST_TEST(completed("a@b", "mailto") == "mailto:a@b");
  BOOST_TEST(completed("h/a b") == "invalid_character at 3");
  BOOST_TEST(!with_default_scheme("://h", "https"));
  BOOST_TEST(!with_default_scheme("h", "https://evil/"));
}

BOOST_AUTO_TEST_CASE(sorting_is_stable_and_by_decoded_key) {
  Reference link(view_of("?z=1&%62=2&é&a&b=1&z=0#f"));
  link.sort_parameters();
  BOOST_TEST(link.str() == "?a&%62=2&b=1&z=1&z=0&é#f");
  BOOST_TEST(*link.fragment() == "f");

  std::string mixed = "?a", evens, odds;
  for (int i = 0; i < 100; ++i) {
    const std::string parameter = (i % 2 != 0 ? "&b=" : "&c=") + std::to_string(i);
    mixed += parameter;
    (i % 2 != 0 ? odds : evens) += parameter;
  }
  link = view_of(mixed);
  link.sort_parameters();
  BOOST_TEST(link.str() == "?a" + odds + evens);
}

bool glob_matches(std::string_view pattern, std::string_view key) {
  if (pattern.empty()) return key.empty();
  if (pattern[0] == '*' && glob_matches(pattern.substr(1), key)) return true;
  if (key.empty() || (pattern[0] != '*' && pattern[0] != key[0])) return false;
  return glob_matches(pattern.substr(pattern[0] == '*' ? 0 : 1), key.substr(1));
}

bool is_erased(std::string_view pattern, const std::string& key) {
  return Reference::parse("?" + key + "=1")->erase_parameters_matching(pattern) == 1;
}

BOOST_AUTO_TEST_CASE(patterns_match_as_backtracking_would) {
  const auto word = [](unsigned number, unsigned letters) {
    std::string text;
    for (; number != 0; number = (number - 1) / letters) text += "ab*"[(number - 1) % letters];
    return text;
  };
  for (unsigned p = 0; p < 364; ++p) {
    for (unsigned k = 0; k < 63; ++k) {
      if (is_erased(word(p, 3), word(k, 2)) != glob_matches(word(p, 3), word(k, 2))) {
        BOOST_FAIL(word(p, 3) << " and " << word(k, 2));
      }
    }
  }
  BOOST_TEST(is_erased("a[*]", "a%5B1%5D"));
  BOOST_TEST(!is_erased("a?", "ab"));
  const std::string run(100000, 'a');
  BOOST_TEST(is_erased("*" + run + "b*", run + run + "bc"));
  BOOST_TEST(!is_erased("*" + run + "b*", run.substr(1) + "b" + run));
}

BOOST_AUTO_TEST_CASE(decoded_text_is_not_escaped_twice) {
  const View from = view_of("//h/a%2Fb/c%20é/%2E%2e?k+1=x+y%2B/?");
  const Parameter field = from.parameters().front();
  BOOST_TEST(AFTER("//x", set_path(*from.decoded(Component::path))) == "//x/a%2Fb/c%20é/%2E%2e");
  BOOST_TEST(AFTER("/", append_segment(from.decoded_segments().front())) == "/a%2Fb");
  BOOST_TEST(AFTER("/", append_segment(from.decoded_segments().back())) == "invalid_edit at 0");
  BOOST_TEST(AFTER("/", append_segment(*field.decoded_value())) == "/x+y%2B%2F%3F");
  BOOST_TEST(AFTER("", set_path(*field.decoded_value(Plus::space))) == "x%20y%2B/%3F");
  BOOST_TEST(AFTER("", append_parameter(field.decoded_key(), field.decoded_value())) ==
             "?k%2B1=x%2By%2B/?");
  BOOST_TEST(AFTER("?k%201=0", set_parameter(field.decoded_key(Plus::space),
                                             field.decoded_value(Plus::space))) == "?k+1=x+y%2B/?");
}

std::string file_under(std::string_view root, std::string_view path, PathStyle style) {
  const Result<std::string> file = path_under(root, path, style);
  return file ? *file : summary_of(file.error());
}

BOOST_AUTO_TEST_CASE(a_path_stays_under_a_posix_root) {
  for (const auto& [path, file] : {std::array{"", "/www/"},
                                   {"/a%20b/./c/", "/www/a b/c/"},
                                   {"a/b/..", "/www/a/"},
                                   {"//etc//passwd", "/www/etc/passwd"},
                                   {"/a//../b", "/www/a/b"},
                                   {"/%252e%252e/.a%5C", "/www/%2e%2e/.a\\"},
                                   {"/a/../../www/b", "invalid_file_path at 6"},
                                   {"/%2e%2E/a", "invalid_file_path at 1"},
                                   {"/..%2Fa", "invalid_file_path at 3"},
                                   {"/a%00", "invalid_file_path at 2"},
                                   {"/a?b", "invalid_character at 2"}}) {
    BOOST_TEST(file_under("/www", path, PathStyle::posix) == file);
    BOOST_TEST(file_under("/www/", path, PathStyle::posix) == file);
  }
  BOOST_TEST(file_under("", "/a", PathStyle::posix) == "invalid_argument at 0");
}

BOOST_AUTO_TEST_CASE(a_path_stays_under_a_windows_root) {
  BOOST_TEST(file_under(R"(C:\www)", "/a/x/../b", PathStyle::windows) == R"(C:\www\a\b)");
  BOOST_TEST(file_under("\\", "//host/share", PathStyle::windows) == R"(\host\share)");
  BOOST_TEST(file_under("/", "//host/share", PathStyle::windows) == R"(/host\share)");
  for (const char* path :
       {"/D:/a", "/..%5Ca", "/..\\a", "/..%20/a", "/.../a", "/a/nul.txt", "/a:b"}) {
    BOOST_TEST(!path_under(R"(C:\www)", path, PathStyle::windows), path);
  }
}

BOOST_AUTO_TEST_SUITE_END()

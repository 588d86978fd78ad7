#include <array>

#include "tests/editing/outcome.hpp"

using namespace urigram;
using namespace std::string_view_literals;

BOOST_AUTO_TEST_SUITE(file_paths)

std::string uri_of(std::string_view path) {
  const Result<Reference> uri = from_file_path(path);
  return uri ? std::string(uri->str()) : test::summary_of(uri.error());
}

std::string path_of(std::string_view uri, PathStyle style) {
  const Result<std::string> path = to_file_path(test::view_of(uri), style);
  return path ? *path : test::summary_of(path.error());
}

BOOST_AUTO_TEST_CASE(paths_go_there_and_back) {
  for (const auto& [path, uri] : {std::array{"/", "file:///"},
                                  {"/a b/é?#%\\\xFF", "file:///a%20b/%C3%A9%3F%23%25%5C%FF"},
                                  {"//a/../b/", "file:////a/../b/"},
                                  {R"(C:\a b\c)", "file:///C:/a%20b/c"},
                                  {R"(\\host\share\a)", "file://host/share/a"},
                                  {R"(\\localhost\c$)", "file:////localhost/c$"}}) {
    BOOST_TEST(uri_of(path) == uri);
    BOOST_TEST(path_of(uri, path[0] == '/' ? PathStyle::posix : PathStyle::windows) == path);
  }
}

BOOST_AUTO_TEST_CASE(other_spellings_are_read) {
  for (const char* uri : {"file:/é", "FILE://LocalHost/%c3%a9", "file:///é#top"}) {
    BOOST_TEST(path_of(uri, PathStyle::posix) == "/é");
  }
  for (const char* uri : {"file:c:/", "file:/c:/", "file:///c%3A/", "file://localhost/c:"}) {
    BOOST_TEST(path_of(uri, PathStyle::windows) == R"(c:\)");
  }
  for (const char* uri : {"file:////h/s", "file://///h/s"}) {
    BOOST_TEST(path_of(uri, PathStyle::windows) == R"(\\h\s)");
  }
}

BOOST_AUTO_TEST_CASE(only_an_absolute_path_has_a_uri) {
  for (const char* path : {"", "a/b", "C:", "C:a", R"(\a)"}) {
    BOOST_TEST(uri_of(path) == "invalid_file_path at 0");
  }
  for (const std::string_view path : {R"(\\h)"sv, R"(\\\s)"sv, R"(\\?\C:\a)"sv, "/a\0b"sv}) {
    BOOST_TEST(uri_of(path) == "invalid_file_path at 2");
  }
}

BOOST_AUTO_TEST_CASE(an_escape_never_becomes_syntax) {
  BOOST_TEST(path_of("file:///a%2fb", PathStyle::posix) == "invalid_file_path at 9");
  BOOST_TEST(path_of("file:///a%00", PathStyle::posix) == "invalid_file_path at 9");
  BOOST_TEST(path_of("file:///a/.%2E/b", PathStyle::posix) == "invalid_file_path at 10");
  BOOST_TEST(path_of("file:///c:/a%5Cb", PathStyle::windows) == "invalid_file_path at 12");
  BOOST_TEST(path_of("file://h%5Cs/a", PathStyle::windows) == "invalid_file_path at 8");
  BOOST_TEST(path_of("file:///a%2Eb%5C%20", PathStyle::posix) == R"(/a.b\ )");
  BOOST_TEST(path_of("file:///%25%32%46", PathStyle::posix) == "/%2F");
  BOOST_TEST(path_of("file:///%252F", PathStyle::posix) == "/%2F");
}

BOOST_AUTO_TEST_CASE(what_a_path_cannot_say_is_refused) {
  for (const char* uri : {"http:///a", "/a", "file://h/a", "file:a", "file://", "file:///a?b",
                          "file://u@/a", "file://:1/a"}) {
    BOOST_TEST(path_of(uri, PathStyle::posix).starts_with("invalid_file_path"), uri);
  }
  for (const char* uri :
       {"file:///a", "file:///c:a", "file://h/", "file://./pipe/a", "file:////%3F/c:/a"}) {
    BOOST_TEST(path_of(uri, PathStyle::windows).starts_with("invalid_file_path"), uri);
  }
}

BOOST_AUTO_TEST_SUITE_END()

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
                                  {"//a/..b/", "file:////a/..b/"},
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
  for (const std::string_view path : {R"(\\h)"sv, R"(\\\s)"sv, R"(\\.\C:\a)"sv, R"(\\?\C:)"sv,
                                      R"(\\?\Volume{1}\a)"sv, "/a\0b"sv}) {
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
  for (std::size_t size = 0; size < 135; ++size) {
    const std::string folder = "file:///c:/" + std::string(size, '0') + "2f/";
    for (const std::string escape : {"%00", "%2F", "%2f", "%5C", "%5c", "%2E", "%2e"}) {
      BOOST_TEST(path_of(folder + escape, PathStyle::windows) ==
                 "invalid_file_path at " + std::to_string(folder.size()));
    }
    BOOST_TEST(path_of(folder + "%20", PathStyle::posix) == folder.substr(7) + " ");
  }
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

BOOST_AUTO_TEST_CASE(dot_segments_mean_what_their_source_means) {
  BOOST_TEST(path_of("file:///srv/pub/../../../etc/./%25/..", PathStyle::posix) == "/etc/");
  BOOST_TEST(path_of("file:///./C:/a/./b/../c/..", PathStyle::windows) == R"(C:\a\)");
  BOOST_TEST(path_of("file://h/s/a/../b", PathStyle::windows) == R"(\\h\s\b)");
  BOOST_TEST(uri_of("/a/b//../c") == "file:///a/b/../c");
  BOOST_TEST(uri_of(R"(C:\a\..\..\D:\b)") == "file:///C:/a/../D:/b");
  BOOST_TEST(uri_of(R"(\\h\s\..\t)") == "file://h/s/t");
}

BOOST_AUTO_TEST_CASE(long_windows_paths_convert_like_plain_ones) {
  BOOST_TEST(uri_of(R"(\\?\D:\a b)") == "file:///D:/a%20b");
  BOOST_TEST(uri_of(R"(\\?\unc\h\s\a)") == "file://h/s/a");
  BOOST_TEST(uri_of(R"(\\?\UNC\.\pipe)") == "invalid_file_path at 8");
}

BOOST_AUTO_TEST_CASE(windows_would_open_another_file) {
  for (const std::string name :
       {"CON",    "nul.tar.gz", "NUL%20.txt", "%41ux",  "conin$", "CONOUT$.x", "COM1",
        "lpt9.a", "COM¹",       "LPT%C2%B3",  "COM%B9", "a:b",    "a%3A$DATA", "a.",
        "a%20",   "...",        "..%20",      "*",      "a%3C",   "a%0A"}) {
    BOOST_TEST(path_of("file:///C:/" + name, PathStyle::windows) == "invalid_file_path at 11",
               name);
    BOOST_TEST(
        path_of("file://h/s/" + name + "/x", PathStyle::windows) == "invalid_file_path at 11",
        name);
    BOOST_TEST(path_of("file:///" + name, PathStyle::posix).starts_with('/'), name);
  }
  for (const std::string name : {"CONS", "COM", "COM10", "a.nul", ".con", "a..b"}) {
    BOOST_TEST(path_of("file:///C:/" + name, PathStyle::windows) == R"(C:\)" + name);
  }
  for (const char* uri : {"file://localhost//h/s", "file://%6Cocalhost///h/s", "file:///a/..//h/s",
                          "file:///C:/../D:/a", "file://h/s/../t", "file:////h/../i/s",
                          "file:////C:/a", "file:////", "file://../s", "file://h/CON"}) {
    BOOST_TEST(path_of(uri, PathStyle::windows).starts_with("invalid_file_path"), uri);
  }
}

BOOST_AUTO_TEST_SUITE_END()

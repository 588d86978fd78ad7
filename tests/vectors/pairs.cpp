// Faults that need two things at once, each as the inputs on which a parser that has it goes wrong.

#include <algorithm>
#include <functional>
#include <regex>
#include <urigram/parse.hpp>

#include "tests/vectors/support.hpp"

using namespace urigram;
using namespace urigram::test;

namespace {

bool holds(View::OptionalText part, std::string_view piece) {
  return part && part->find(piece) != std::string_view::npos;
}

bool has_form(View::OptionalText part, const std::regex& form) {
  return part && part->size() < 100 && std::regex_search(part->begin(), part->end(), form);
}

const std::regex like_a_port(":[0-9]{1,5}(/|$)");
const std::regex like_a_large_port(":[0-9]{6}");

const std::pair<const char*, std::function<bool(const View&)>> two_at_once[] = {
    {"takes the end of a path for a port if there is no host, as PHP does",
     [](const View& v) {
       return !v.scheme() && !v.host() && v.path().starts_with("/a") &&
              has_form(v.path(), like_a_port);
     }},
    {"refuses a query that has what would be too large a port, if there is no path",
     [](const View& v) {
       return v.host() && v.path().empty() && has_form(v.query(), like_a_large_port);
     }},
    {"looks for the last @ if the host is an IP literal",
     [](const View& v) {
       return holds(v.host(), "[") && v.userinfo() && holds(v.fragment(), "@");
     }},
    {"finds a scheme in the fragment of a relative path",
     [](const View& v) {
       return !v.scheme() && !v.host() && !v.path().empty() && holds(v.fragment(), "://");
     }},
    {"decodes the password if there is a port",
     [](const View& v) { return holds(v.userinfo(), ":%2F") && holds(v.port(), "443"); }},
    {"removes dot segments from the query of a file URI",
     [](const View& v) { return v.scheme() == "file" && holds(v.query(), "/../"); }},
    {"drops an empty query before a fragment that has a question mark",
     [](const View& v) { return v.userinfo() && v.query() == "" && holds(v.fragment(), "?"); }},
    {"loses the port after a host that ends in a dot",
     [](const View& v) { return holds(v.host(), "com.") && v.port() == "8080"; }},
    {"overruns a buffer with a long host after a password",
     [](const View& v) { return holds(v.userinfo(), ":") && v.host()->size() > 255; }},
    {"cuts path parameters off if the query has a semicolon too",
     [](const View& v) { return holds(v.path(), ";") && holds(v.query(), ";"); }},
    {"folds the case of the path if the scheme is in capitals",
     [](const View& v) { return v.scheme() == "HTTP" && holds(v.path(), "/A"); }},
    {"takes a package's version for a host if the fragment has a slash",
     [](const View& v) {
       return holds(v.path(), "/@") && holds(v.path(), "@1.") && holds(v.fragment(), "/");
     }},
};

}  // namespace

BOOST_AUTO_TEST_SUITE(pairs)

BOOST_AUTO_TEST_CASE(the_suite_shows_faults_that_need_two_things_at_once) {
  for (const auto& fault : two_at_once) {
    const auto shows_it = [&](const testing::Vector& vector) {
      return vector.expect.ok && fault.second(*parse(vector.request.input, Rule::uri_reference));
    };
    BOOST_TEST(std::any_of(reference_suite().begin(), reference_suite().end(), shows_it),
               fault.first);
  }
}

BOOST_AUTO_TEST_CASE(it_shows_a_check_that_is_skipped_beside_another_component) {
  // An invalid input that has both, and is valid once the fault is taken out.
  const std::pair<std::string_view, std::string_view> skipped[] = {
      {" b", "[::ffff:"}, {"[]", ":443"}, {"|", "u:p@"}, {"\\", "file:"}, {"%g", "?a=b&"}};
  for (const auto& both : skipped) {
    const auto shows_it = [&](const testing::Vector& vector) {
      std::string input = vector.request.input;
      const std::size_t at = input.find(both.first);
      return !vector.expect.ok && at != std::string::npos && holds(input, both.second) &&
             parse(input.erase(at, both.first.size()), Rule::uri_reference);
    };
    BOOST_TEST(std::any_of(reference_suite().begin(), reference_suite().end(), shows_it),
               both.first);
  }
}

BOOST_AUTO_TEST_SUITE_END()

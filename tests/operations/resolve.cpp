#include <urigram/resolve.hpp>

#include "tests/operations/references.hpp"

using namespace urigram;
using namespace urigram::test;

namespace {

struct Journey {
  std::string_view base;
  std::string_view reference;
  std::string_view target;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(resolving)

BOOST_AUTO_TEST_CASE(follows_the_rfc_to_the_letter) {
  for (const Journey journey : {
           Journey{"http://a/b/c", "http:g", "http:g"},
           {"http://a/b/c", "../../../g", "http://a/g"},
           {"http://a/b/c", "%2E%2E/%7e", "http://a/b/%2E%2E/%7e"},
           {"http://a/b/c", "g?../x#../y", "http://a/b/g?../x#../y"},
           {"http://a/b/../c?q#f", "", "http://a/b/../c?q"},
           {"http://a/b/../c/d", "e", "http://a/c/e"},
           {"http://u@a:1", "é", "http://u@a:1/é"},
           {"foo:a/b", "../c", "foo:/c"},
           {"foo:../a", "../c", "foo:c"},
           {"foo:/a", "..//c", "foo:/.//c"},
       }) {
    BOOST_TEST(resolve(valid(journey.base), valid(journey.reference))->str() == journey.target);
  }
}

BOOST_AUTO_TEST_CASE(relativizing_takes_the_shortest_way) {
  for (const Journey journey : {
           Journey{"http://a/b/c?q", "", "http://a/b/c?q"},
           {"http://a/b/c?q#f", "#f", "http://a/b/c?q#f"},
           {"http://a/b/c?q", "?", "http://a/b/c?"},
           {"http://a/b/c?q", "c", "http://a/b/c"},
           {"http://a/b/c", ".", "http://a/b/"},
           {"http://a/bbb/c/d", "..", "http://a/bbb/"},
           {"http://a/bbb/c/d", "../e", "http://a/bbb/e"},
           {"http://a/b/c/d", "/e", "http://a/e"},
           {"http://a/bbb/c", "./d:e", "http://a/bbb/d:e"},
           {"http://a/bbb/c", ".//d", "http://a/bbb//d"},
           {"http://host/b/c/d", "/.//e", "http://host//e"},
           {"http://a/b", "//a", "http://a"},
           {"http://a/b", "//A/b", "http://A/b"},
           {"http://a/b", "https://a/b", "https://a/b"},
           {"http://a/b", "http:/b", "http:/b"},
           {"x:a/b", "x:c", "x:c"},
           {"x:a", ".", "x:"},
       }) {
    BOOST_TEST(relativize(valid(journey.base), valid(journey.target))->str() == journey.reference);
  }
  BOOST_TEST(relativize(valid("http://a/b/c"), valid("http://a/x/../b/d"))->str() == "d");
}

BOOST_AUTO_TEST_CASE(a_missing_scheme_is_an_error_that_changes_nothing) {
  Reference out = valid("kept");
  for (const Status& status :
       {resolve(valid("//a/b"), valid("x:c"), out), relativize(valid("//a/b"), valid("x:c"), out),
        relativize(valid("x:c"), valid("//a/b"), out)}) {
    BOOST_TEST(name_of(status.error().code) == "missing_component");
    BOOST_TEST(name_of(status.error().component) == "scheme");
  }
  BOOST_TEST(out.str() == "kept");
}

BOOST_AUTO_TEST_SUITE_END()

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <functional>
#include <utility>

#include "tester/confusions/host_key.hpp"
#include "tester/confusions/probes.hpp"
#include "tester/confusions/search.hpp"

namespace urigram::testing {
namespace {

/// A parser that changes its input, and then finds the host between `//` or `@` and the next `/`.
class HostFinder : public Subject {
 public:
  using Change = std::function<std::string(std::string)>;

  explicit HostFinder(Change change = std::identity()) : change_(std::move(change)) {}

  const Greeting& greeting() const override { return hello; }

  std::vector<Reply> ask(std::span<const Request> requests, Patience /*unused*/) override {
    std::vector<Reply> replies;
    for (const Request& request : requests) {
      Reply& reply = replies.emplace_back();
      const std::string text = change_(request.input);
      if (text == "crash") {
        reply.breakdown = Kind::crash;
        break;
      }
      if (!text.starts_with("http://")) continue;
      const std::string authority = text.substr(7, text.find('/', 7) - 7);
      reply.answer.ok = true;
      reply.answer[Component::host] = authority.substr(authority.rfind('@') + 1);
      if (gives_scheme) reply.answer[Component::scheme] = std::string("http");
    }
    return replies;
  }

  Greeting hello{.ops = {Op::parse}};
  bool gives_scheme = true;

 private:
  Change change_;
};

HostFinder::Change replacing(char from, char to) {
  return [=](std::string text) {
    std::replace(text.begin(), text.end(), from, to);
    return text;
  };
}

std::vector<Confusion> confusions_among(const std::vector<Subject*>& subjects,
                                        const std::vector<std::string>& inputs) {
  ConfusionSearch search(subjects);
  search.examine(inputs);
  return search.confusions();
}

BOOST_AUTO_TEST_SUITE(confusions)

BOOST_AUTO_TEST_CASE(spellings_of_a_host_have_one_key) {
  const std::vector<std::vector<std::string>> hosts = {
      {"example.com", "EXAMPLE.com", "%65xample%2Ecom", "%2565xample.com", "\uFF45xample\u3002com",
       "exam\u00ADple.com"},
      {"example.com."},
      {"fa\u00DF.de", "xn--fa-hia.de", "XN--FA-HIA.DE", "fa%C3%9F.de"},
      {"fass.de"},
      {"\u00E9", "\u00C9", "e\u0301", "xn--9ca"},
      {"\u00E8"},
      {"a$\u00E9", "xn--a$-cja", "a$%E9", "a$\uFFFD"},
      {"[::1]", "::1", "[0:0::0001]"},
      {"[::1%25eth0]", "0::1%eth0"},
      {"[::ffff:1.2.3.4]", "::FFFF:102:304"},
      {"127.0.0.1"},
      {"0x7f.1"},
      {"", "[]"},
  };
  for (const auto& ones : hosts) {
    for (const auto& others : hosts) {
      for (const std::string& other : others) {
        BOOST_TEST((host_key(ones[0]) == host_key(other)) == (&ones == &others),
                   ones[0] << " and " << other);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(inputs_with_one_cause_shrink_to_one_confusion) {
  HostFinder plain, alike, lenient(replacing('\\', '/'));
  const auto found = confusions_among({&plain, &lenient, &alike},
                                      {"http://good.example\\@evil.example/a?b", "http://x1\\@y/"});
  BOOST_REQUIRE_EQUAL(found.size(), 1U);
  BOOST_TEST(found[0].input == "http://a\\@b");
  BOOST_TEST(found[0].count == 2U);
  BOOST_TEST((found[0].pairs == decltype(Confusion::pairs){{0, 1}, {1, 2}}));
  BOOST_REQUIRE_EQUAL(found[0].sides.size(), 2U);
  BOOST_TEST(found[0].sides[0].size() == 1U);
  BOOST_TEST(found[0].sides[0][0].host.value_or("") == "a");
}

BOOST_AUTO_TEST_CASE(the_probes_find_each_cause_in_a_few_confusions) {
  HostFinder plain, faulty([](std::string text) {
    return replacing(';', '/')(replacing('|', '@')(std::move(text)));
  });
  const auto found = confusions_among({&plain, &faulty}, confusion_probes());
  for (const char c : {';', '|'}) {
    BOOST_TEST(std::any_of(found.begin(), found.end(), [&](const Confusion& each) {
      return each.input.find(c) != std::string::npos;
    }));
  }
  BOOST_TEST(found.size() <= 12U);
}

BOOST_AUTO_TEST_CASE(confusions_that_differ_in_a_character_that_does_not_matter_are_one) {
  HostFinder plain, strict([](const std::string&text) {
    return text.substr(0, text.find_first_of("\\;%[] ", 7));
  });
  const auto found = confusions_among(
      {&plain, &strict}, {"http://a;", "http://a\\", "http://a%", "http://a ", "http://a\\@b",
                          "http://a;@b", "http://a%@b", "http://a @b"});
  BOOST_REQUIRE_EQUAL(found.size(), 5U);
  BOOST_TEST(found[3].variants.empty());
  BOOST_TEST(found[4].variants.size() == 3U);
  BOOST_TEST(found[4].count == 4U);
}

BOOST_AUTO_TEST_CASE(all_the_spellings_of_an_address_are_one_confusion) {
  HostFinder plain, numeric([](const std::string&text) {
    const bool is_one = text == "http://1" || text == "http://0x1" || text == "http://%31";
    return is_one ? "http://0.0.0.1" : text;
  });
  const auto found = confusions_among({&plain, &numeric}, {"http://0x1", "http://%31", "http://1"});
  BOOST_REQUIRE_EQUAL(found.size(), 1U);
  BOOST_TEST(found[0].input == "http://1");
  BOOST_TEST(found[0].count == 3U);
}

BOOST_AUTO_TEST_CASE(a_spelling_is_no_confusion) {
  HostFinder plain, capital(replacing('b', 'B'));
  BOOST_TEST(confusions_among({&plain, &capital}, {"http://ab/"}).empty());
}

BOOST_AUTO_TEST_CASE(a_component_that_is_left_out_is_absent_unless_it_is_declared_lost) {
  HostFinder plain, silent;
  silent.gives_scheme = false;
  const auto found = confusions_among({&plain, &silent}, {"http://a/"});
  BOOST_REQUIRE_EQUAL(found.size(), 1U);
  BOOST_TEST((found[0].component == Component::scheme));
  silent.hello.loses = {"scheme"};
  BOOST_TEST(confusions_among({&plain, &silent}, {"http://a/"}).empty());
}

BOOST_AUTO_TEST_CASE(the_search_goes_on_after_a_crash) {
  HostFinder plain, fragile([](const std::string&text) {
    return text.find('!') != std::string::npos ? "crash" : replacing('\\', '/')(text);
  });
  BOOST_TEST(confusions_among({&plain, &fragile}, {"http://a/!", "http://a\\b"}).size() == 1U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace urigram::testing

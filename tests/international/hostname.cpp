#include <boost/test/unit_test.hpp>
#include <urigram/hostname.hpp>

using namespace urigram;

BOOST_AUTO_TEST_CASE(host_names) {
  for (const char* name :
       {"a", "3com.EXAMPLE", "r3---sn.example", "XN--BCHER-KVA.example", "1.2.3"}) {
    BOOST_TEST((check_hostname(name) && check_idn_hostname(name)), name);
  }
  for (const char* name : {"", "a.", "a_b", "-a", "1.2.3.4", "xn--ls8h", "xn--a", "xn--4db.1a"}) {
    BOOST_TEST((!check_hostname(name) && !check_idn_hostname(name)), name);
  }
  std::string longest = "a";
  while (longest.size() < 253) longest += ".a";
  BOOST_TEST(check_hostname(longest).has_value());
  BOOST_TEST(!check_hostname(longest + "a"));
  BOOST_TEST(check_hostname("a." + std::string(64, 'b')).error().offset == 65U);
}

BOOST_AUTO_TEST_CASE(u_labels_are_not_mapped) {
  BOOST_TEST(check_idn_hostname("WWW.b\u00FCcher\u3002example").has_value());
  BOOST_TEST(!check_hostname("b\u00FCcher"));
  for (const char* name : {"B\u00FCcher", "bu\u0308cher", "\uFF41", "a\u00ADb", "\u2603",
                           "a\u00B7b", "\u1100", "a\u20D0", "ab--c.\u00FC", "_a.\u00FC", "\xC3"}) {
    BOOST_TEST(!check_idn_hostname(name), name);
  }
  const Error error = check_idn_hostname("a.\u2603").error();
  BOOST_TEST(error.offset == 2U);
  BOOST_TEST(error.message() ==
             "the domain label \"\u2603\" has U+2603, which a U-label cannot hold "
             "(RFC 5892 section 3)");
}

BOOST_AUTO_TEST_CASE(bare_names_convert_both_ways) {
  BOOST_TEST(*domain_to_ascii("_sip.B\u00FCcher\u3002Example.") == "_sip.xn--bcher-kva.example.");
  BOOST_TEST(*domain_to_ascii("WWW.Example") == "www.example");
  BOOST_TEST(*domain_to_ascii("127.0.0.1") == "127.0.0.1");
  BOOST_TEST(*domain_to_unicode("XN--Bcher-kva.Example") == "b\u00FCcher.example");
  for (const char* name : {"", "a b", "a/b", "xn--a", "a..b", "\uFF11.2.3.4", "\xFF"}) {
    BOOST_TEST((!domain_to_ascii(name) && !domain_to_unicode(name)), name);
  }
  BOOST_TEST(*domain_to_unicode("p\u0430ypal.com") == "xn--pypal-4ve.com");
  BOOST_TEST(*domain_to_unicode("xn--pypal-4ve.com", MixedScripts::decode) == "p\u0430ypal.com");
}

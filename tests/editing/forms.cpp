#include <boost/test/unit_test.hpp>
#include <string>
#include <urigram/form.hpp>

using namespace urigram;

BOOST_AUTO_TEST_SUITE(forms)

std::string fields_of(std::string_view text, Plus plus = Plus::space) {
  std::string list;
  for (const auto& [key, value] : FormData(text, plus)) {
    list.append("<").append(key).append("|").append(value).append(">");
  }
  return list;
}

BOOST_AUTO_TEST_CASE(any_text_is_a_form) {
  BOOST_TEST(fields_of("") == "");
  BOOST_TEST(fields_of("a[]=1&a[]=2#x") == "<a[]|1><a[]|2#x>");
  BOOST_TEST(fields_of("&&a&=&=b&c==d&") == "<a|><|><|b><c|=d>");
  BOOST_TEST(fields_of("100%=%zz%4&%%41%") == "<100%|%zz%4><%A%|>");
  BOOST_TEST(fields_of("a%26+b%3D=%2B+%C3%a9+é%2541") == "<a& b=|+ é é%41>");
  BOOST_TEST(fields_of("a+b=%20+", Plus::literal) == "<a+b| +>");
}

BOOST_AUTO_TEST_CASE(a_run_of_escapes_may_end_anywhere) {
  const auto check = [](const std::string& key, const std::string& plain,
                        const std::string& escaped) {
    BOOST_TEST_REQUIRE(fields_of(key + "=" + escaped + "%26&" + escaped + "%=+") ==
                       "<" + key + "|" + plain + "&><" + plain + "%| >");
    BOOST_TEST_REQUIRE(fields_of(key + "=" + escaped) == "<" + key + "|" + plain + ">");
  };
  for (std::string key; key.size() < 70; key += 'k') {
    std::string escaped;
    for (std::string plain; plain.size() < 50; plain += "é", escaped += "%C3%a9") {
      check(key, plain, escaped);
    }
  }
}

BOOST_AUTO_TEST_CASE(fields_are_found_and_outlive_the_text) {
  FormData form(std::string("tag=x&id=7&t%61g=y"));
  const FormData moved = std::move(form);
  BOOST_TEST(*moved.get("id") == "7");
  BOOST_TEST(!moved.contains("ta"));
  BOOST_TEST((moved.get_all("tag") == std::vector<std::string_view>{"x", "y"}));
}

BOOST_AUTO_TEST_CASE(a_form_is_written_as_browsers_do) {
  BOOST_TEST(write_form({{"a b", "1&2=é"}, {"", ""}, {"*-._~", "+"}}) ==
             "a+b=1%262%3D%C3%A9&=&*-._%7E=%2B");
  std::string form;
  append_form_field(form, "a", "1");
  append_form_field(form, "copy", form);
  BOOST_TEST(form == "a=1&copy=a%3D1");
}

BOOST_AUTO_TEST_SUITE_END()

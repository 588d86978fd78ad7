// Faults that need two things at once. PHP's parse_url refuses `/a:1`, because what follows the
// colon looks like a port and there is no host; it takes `/a:b` and `//h/a:1`.

#include <algorithm>
#include <array>

#include "vectors/suite/families.hpp"
#include "vectors/suite/references.hpp"

namespace urigram::vectors {
namespace {

/// What one component gives a meaning to, in each of the others, with the rest there or missing.
void add_misplaced_syntax(Collector& suite) {
  const Texts pieces = words(R"(
      :1 :80/ :0 :65536 :123456 :1a :1:2 : :: :a  @ u@h u:p@h:1  // //h:1 :// http: http://h/ c:/
      [::1] []  1.2.3.4 xn--a  . .. /./ /../ /  ? ?a=b =&; + #  %2F %3A1 %40 %3F %23 %25 %2e%2e)");
  constexpr InsertionPoint points[] = {
      {"userinfo", "//", "@h"},
      {"userinfo", "http://u:", "@h:1/"},
      {"userinfo", "x://", "@[::1]?q"},
      {"host", "//", ""},
      {"host", "http://u@", ":1/"},
      {"path-absolute", "/", ""},
      {"path-absolute", "/", "/b?q#f"},
      {"path-noscheme", "", ""},
      {"path-noscheme", "a/", ""},
      {"path-noscheme", "../", "?q"},
      {"path-absolute", "file:/", ""},
      {"path-rootless", "x:", ""},
      {"path-abempty", "//h/", ""},
      {"path-abempty", "file:///", ""},
      {"path-abempty", "https://u@h:1/", "/b"},
      {"query", "?", ""},
      {"query", "/a?", "#f"},
      {"query", "a?b=", ""},
      {"query", "x:a?", ""},
      {"query", "//h?", ""},
      {"query", "http://h:1?", ""},
      {"query", "http://[::1]/a?b=", "&c"},
      {"fragment", "#", ""},
      {"fragment", "a#", ""},
      {"fragment", "x:a#", ""},
      {"fragment", "http://h#", ""},
      {"fragment", "//u@h:1/a?q#", ""},
  };
  add_in(suite, points, product({words("() a"), pieces}), "one component's syntax in another");
}

/// The values of each component, with their delimiters, in the order in which they are written.
using Columns = std::vector<Texts>;

/// Texts in which each value of a column meets each value of every other. They are the rows of an
/// orthogonal array: for a prime p, row (i, j) has value i + k * j (mod p) in column k.
Texts all_pairs(const Columns& columns) {
  std::size_t prime = columns.size();
  for (const Texts& column : columns) prime = std::max(prime, column.size());
  for (std::size_t divisor = 2; divisor < prime; ++divisor) {
    if (prime % divisor != 0) continue;
    ++prime;
    divisor = 1;
  }
  Texts rows(prime * prime);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t k = 0; k < columns.size(); ++k) {
      rows[row] += columns[k][(row / prime + k * row) % prime % columns[k].size()];
    }
  }
  return rows;
}

/// A fault in one component hides all else, so each is put beside every valid value in turn.
Texts each_beside_all(const Columns& valid, const Columns& invalid) {
  std::size_t longest = 0;
  for (const Texts& column : valid) longest = std::max(longest, column.size());
  Texts rows;
  for (std::size_t faulty = 0; faulty < invalid.size(); ++faulty) {
    for (const std::string& fault : invalid[faulty]) {
      for (std::size_t i = 0; i < longest; ++i) {
        std::string& row = rows.emplace_back();
        for (std::size_t k = 0; k < valid.size(); ++k) {
          row += k == faulty ? fault : valid[k][i % valid[k].size()];
        }
      }
    }
  }
  return rows;
}

/// The words of `list`, and a value too long for a buffer of 256 bytes.
Texts with_a_long_one(std::string_view list, const std::string& before, const char* after = "") {
  Texts texts = words(list);
  texts.push_back(before + filled("abcdefg", 260) + after);
  return texts;
}

void add_odd_pairs(Collector& suite) {
  const Texts schemes =
      words("() http: https: HTTP: ftp: file: ws: mailto: urn: data: c: a+b: a.b: a-1: s3:");
  const Texts users = with_a_long_one(R"(
      // //u@ //u:p@ //@ //:@ //u:@ //:p@ //u:1@ //1:2@ //u:p:q@ //U:P@ //a%40b@ //u%3Ap@ //u:%2F@
      //%41@ //%00@ //%C3%A9@ //a.b@ //1.2.3.4@ //..@ //a;b=c@ //a+b&c@ //!$'()*,~@)",
                                      "//", "@");
  const Texts hosts = with_a_long_one(R"(
      h () example.com EXAMPLE.Com example.com. localhost 1.2.3.4 0.0.0.0 255.255.255.255 1.2.3.4.a
      1.2.3.256 01.2.3.4 1 0x7f.1 1a.b [::1] [::] [1:2:3:4:5:6:7:8] [A::B:80] [::ffff:1.2.3.4]
      [v1.a] [V1.a:1] a_b -a- a..b . %41 a%2Eb %C3%A9 xn--bcher-kva.a a;b a,b+c=d ~!$&'()*)",
                                      "");
  const Texts ports = words("() : :0 :1 :21 :80 :443 :080 :8080 :65535 :65536 :4294967376");
  const Texts paths = with_a_long_one(R"(
      () / /a /a/ /a/b/c /A /a//b /. /.. /./a /a/../b /a/.. /... /.a /%2e%2E/a /a:1 /a:b /: /c:/a
      /a@b /@ /u:p@h /http://h /a;b=c /a=b&c /a+b /a%20b /a%2Fb /%3f%23 /%25 /%00 /%C3%A9 /%FF
      /~a /!$'()*, /1.2.3.4)",
                                      "/");
  const Texts queries = with_a_long_one(R"(
      () ? ?q ?? ?a?b ?a=b ?a=b&c=d ?a= ?=a ?a=b=c ?a&&b ?a=1&a=2 ?a;b ?a+b ?/ ?a/b ?// ?/../a ?..
      ?: ?a:1 ?a:b ?@ ?a@b ?u:p@h ?a=http://h/ ?%20 ?%23 ?%26%3d ?%25 ?%00 ?%C3%A9 ?%FF ?%5B%5D ?A
      ?~!$'()*,)",
                                        "?");
  const Texts fragments = with_a_long_one(R"(
      () # #f #? #a?b #?a=b #/ #/a/b #// #/../a #.. #!/a #: #a:1 #a:b #@ #a@b #u:p@h #http://h/
      #a=b&c #a;b #a+b #%20 #%23 #%25 #%00 #%c3%a9 #%FF #A #1 #~!$'()*,)",
                                          "#");
  const Columns with_authority = {schemes, users, hosts, ports, paths, queries, fragments};
  constexpr std::string_view why = "each odd component beside each other one";
  add_in(suite, point::whole, all_pairs(with_authority), why);

  // With no authority there are other paths, and the first delimiter is in a later component.
  const Texts bare_paths =
      words("() / /a a a/ a/b . .. ../a ./a:b a/b:1 /a:1 a@b a.b 1 80/a %41 a;b=c a+b /.//a a//b");
  const Columns without_authority = {
      words("() x: http: file: mailto: urn:a: localhost: A:"), bare_paths,
      words("() ? ?q ?? ?a=b&c ?a:1 ?a:b ?a@b ?/ ?//h ?a://h ?/../a ?%3A ?a+b"),
      words("() # #f #? #a:1 #a:b #a@b #/ #//h #a://h #/../a #%3A #a=b")};
  add_in(suite, point::whole, all_pairs(without_authority), why);

  const Columns faults = {{"1a:", "a_b:"},
                          {"//a b@", "//a@b@", "//%g@", "//[a]@"},
                          {"a b", "%4", "[::1", "[::g]", "[::1]a"},
                          {":a", ":1a", ":-1", ":1:2"},
                          {"/a b", "/%", "/[a]", "/a\\b", "/\xC3\xA9"},
                          {"?a b", "?%4", "?a[]", "?a|b"},
                          {"#a b", "#%g0", "#a#b", "#\n"}};
  constexpr std::string_view why_faulty = "a fault beside each odd component";
  add_in(suite, point::whole, each_beside_all(with_authority, faults), why_faulty);
  add_in(suite, point::whole,
         each_beside_all(without_authority, {{}, {"a b", "a%"}, {"?a b", "?%"}, {"#a#b", "#%"}}),
         why_faulty);
}

/// The shapes are those that are common in crawled pages, documentation and linked data.
void add_real_shapes(Collector& suite) {
  const Columns web = {
      words("https:// http:// // https://ann.lee:s3cr%21t@ git+ssh://git@"),
      words(R"(www.example.com example.org cdn-2.static.example.co.uk 192.0.2.17 localhost:3000
               [2001:db8::8a2e:7334]:8443 my_app.example.net:8080 xn--caf-dma.example 3m.example)"),
      words(R"(
          () / /index.html /docs/v2.1/guide/ /wiki/Mercury_(planet) /wiki/Help:Tables /~ann/cv.pdf
          /wiki/Caf%C3%A9_%28Paris%29 /wiki/Rock_%26_Roll,_Vol._2 /wiki/O'Neill /wiki/C++
          /@scope/tool@1.4.0/dist/main.min.js /.well-known/openid-configuration /2021/03/09/a-title
          /web/20200131093000/http://example.com:80/ /cart;jsessionid=0A1B2C.node1 /a//b.png
          /maps/@48.85,-2.29,17z/data=!3m1!4b1 /compare/v1.0...v1.1 /Items('a')/$count
          /logs/2021-03-09T10:15:30Z /10.1000/S0-12(03)45-6 /v1/images/app:1.2)"),
      words(R"(
          () ?id=42 ?q=red+shoes&page=2&sort= ?utm_source=news&utm_medium=e-mail ?1615284930
          ?next=https://example.org/a?b=c ?to=https%3A%2F%2Fexample.org%2F%3Fa%3D1%26b%3D2
          ?email=ann+news@example.org ?ids%5B%5D=1&ids%5B%5D=2 ?sig=aGk+Pz8/Cg== ?p=a.git;a=blob
          ?at=10:15:30&bbox=-1.5,2,3,4 ?$filter=Name%20eq%20'a' ?file=../img/a.png ?a=1&amp;b=2
          ?q=%E6%97%A5%E6%9C%AC ?fields=a(b,c),* ?debug&)"),
      words(R"(
          () # #top #section-3.2 #L10-L24 #!/users/7 #/search?q=a&n=2 #/definitions/a~1b #t=1m30s
          #:~:text=two%20words #access_token=a.b-c_d&state=x #Caf.C3.A9 #map=12/48.85/-2.29
          #run(int,%20long))")};
  constexpr std::string_view why = "the shape of a real URL";
  add_in(suite, point::whole, all_pairs(web), why);
  for (std::size_t column = 2; column < web.size(); ++column) {
    add_in(suite, point::whole, web[column], why);
  }
  // What pages hold, though the RFC does not allow it.
  add_in(suite, point::whole, product({words("https://example.com ()"), words(R"(
      /?ids[]=1 /?a[b]=c /css?family=A|B /?q={"a":1} /users/{id} /100% /?off=50%&a=b /a^b /#a#b
      /a\b.png /?q=%u00E9 /<a> /`a`)")}),
         why);
  add_in(suite, point::whole, words(R"(
      urn:uuid:0f8fad5b-d9cb-469f-a165-70867728950e urn:oid:1.3.6.1 urn:isbn:0123456789 tel:5550100
      tag:example.org,2021-03:posts/7 mailto:ann%2Bnews@example.org?cc=bo@example.org&body=a%0D%0Ab
      data:image/svg+xml;charset=utf-8,%3Csvg%2F%3E redis://:s3cret@192.0.2.1:6379/0 news:a.b.c
      postgres://ann@/shop?host=/run/db file:///C:/My%20Files/a.txt pkg:npm/%40scope/tool@1.4.0
      arn:cloud:store:::bucket/key did:web:example.org%3A8443:ann com.example.app:/done?code=1
      otpauth://totp/Shop:ann@example.org?secret=AB ../../img/logo@2x.png ./10:15.log)"),
         why);
}

}  // namespace

void add_pairs(Collector& suite) {
  add_misplaced_syntax(suite);
  add_odd_pairs(suite);
  add_real_shapes(suite);
}

}  // namespace urigram::vectors

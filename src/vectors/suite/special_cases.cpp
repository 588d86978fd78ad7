// What browsers and schemes treat specially, though the generic syntax does not.

#include "vectors/suite/families.hpp"
#include "vectors/suite/references.hpp"

namespace urigram::vectors {
namespace {

void add_schemes(Collector& suite) {
  const Texts schemes = words(
      "http https HTTP ftp ws wss file FILE mailto urn data tel sip javascript about blob jar "
      "git+ssh "
      "view-source z39.50r ldap news c");
  const Texts shapes = words(
      "() / // /// ////a a /a //h ///a //h:/ //u:p@H:1/a;b?c#d //:1 //@ //[::1] a@b?c#d a:b/c 80 "
      "?q "
      "#f //h?q //h#f //h/a/../b \\\\h\\a //h/a^b a^b %");
  add_in(suite, point::whole, product({schemes, words(":"), shapes}),
         "a real scheme in an odd shape");
  add_in(suite, point::whole, words(R"(
      mailto:ann@example.com,bob@example.com?subject=a%20b tel:+1-555-0100;ext=1 urn:a:b?+c?=d#e
      data:text/plain;base64,QQ== data:,a#b sip:ann:pw@example.com:5060;lr sip:ann@[::1]
      jar:file:/a.jar!/b blob:https://example.com/a jdbc:mysql://h:3306/db magnet:?xt=urn:a:b
      ldap://[2001:db8::7]/c=GB?a?b mongodb://a:1,b:2/db mongodb://a,b:2/db geo:1.5,-2.5;u=3
      http://example.com/;a=b/c;d?e;f http://example.com/a?url=http://b/?c#d ftp://h/a;type=i
      http+unix://%2Frun%2Fa.sock/b s3://a_b/c javascript:f('a') url:http://a/ http://http://a
      http://example.com/#!/a?b http://example.com/~a/*/$b/(c)/'d' http://h/?a[]=1 http://h/{a})"),
         "an identifier as people write it");
  add_in(suite, point::whole, words(R"(
      example.com example.com:80 example.com:80/a localhost:8080 www.example.com/a 1.2.3.4 1.2.3.4:80
      [::1] [::1]:80 u:p@h/a u@h:a/b git@example.com:a.git ://h :80 http//h http:/h http;//h * 1a:b
      -a:b a_b:c a%41:b %61:b a%3Ab ./a:b a/b:c ;a:b <http://a/> "http://a/" 'http://a/' (http://a/)
      http://a/b. http://a/b, http://a/b\))"),
         "a scheme is missing, or seems to be there");
}

void add_paths(Collector& suite) {
  const Texts starts = words("() / x: x:/ http://h/");
  add_in(suite, point::whole,
         product({starts, sequences(words("./ ../ a/ /"), 2), words("() . .. a")}),
         "dot segments and empty segments stay");
  add_in(suite, point::whole,
         product({starts, words("... .a a. ..a %2e %2E%2e/a .%2e/ ..;/ ..%2F a%5Cb")}),
         "what looks like a dot segment");
  add_in(suite, point::whole, words(R"(
      \ \\h\a /\h \/h http:\\h http:/\h http://h\ http://h\a http://h\@g http://u\@h/ http://h:80\a
      http://h/a\b http://h/\..\a http://h?\ http://h#\ C:\a file:///C:\a)"),
         "a backslash is no slash");
  add_in(suite, point::whole, words(R"(
      C:/a /C:/a C|/a file:C:/a file:/C:/a file://C:/a file:///C:/a file:///C|/a file://localhost/a
      file:////h/a file://///h/a)"),
         "a drive letter, or a host in a file URI");
  add_in(suite, point::query,
         words("& && = == =a a= a&&b a=b=c a=1&a=2 b=1&a=2 a;b + a+b &amp; a&"),
         "a query is not taken apart");
}

}  // namespace

void add_special_cases(Collector& suite) {
  add_schemes(suite);
  add_paths(suite);
}

}  // namespace urigram::vectors

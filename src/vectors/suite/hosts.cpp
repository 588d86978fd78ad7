// Hosts and ports, which parsers tend to hand to inet_pton, strtol or a DNS check.

#include <cstdint>

#include "vectors/suite/families.hpp"
#include "vectors/suite/references.hpp"

namespace urigram::vectors {
namespace {

constexpr std::array both_hosts = {point::host, point::last_host};
constexpr InsertionPoint ipv6_point{"IPv6address", "http://[", "]/"};
constexpr InsertionPoint embedded_ipv4_point{"IPv4address", "http://[::ffff:", "]/"};
constexpr std::array ipv4_points = {InsertionPoint{"IPv4address", "http://", "/"},
                                    embedded_ipv4_point};

void add_ports(Collector& suite) {
  constexpr std::array ports = {point::port, point::last_port};
  for (const unsigned bits : {7U, 8U, 15U, 16U, 31U, 32U, 53U, 63U}) {
    const std::uint64_t power = std::uint64_t{1} << bits;
    for (const std::uint64_t port : {power - 2, power - 1, power, power + 1, power + 80}) {
      add_in(suite, ports, {std::to_string(port)}, "a port around a power of two");
    }
  }
  add_in(suite, ports, words("18446744073709551615 18446744073709551616 18446744073709551696"),
         "a port around 64 bits");
  for (std::size_t size = 1; size <= 22; ++size) {
    add_in(suite, point::port, {filled("9", size), "1" + filled("0", size)},
           "a port of many digits");
    add_in(suite, point::port, {filled("0", size), filled("0", size) + "80"},
           "zeros before a port");
  }
  add_in(suite, ports,
         words("+80 -80 -0 -1 0x50 0b1 0o7 1e3 80.0 80. 8_0 80a 80L %38 http * 80:80"),
         "what a reader of numbers would take for a port");
  add_in(suite, InsertionPoint{"port", "", ""},
         product({words("http https ftp ws wss ssh x"), words("://example.com:"),
                  words("() 0 21 22 80 443 65536"), words("() /")}),
         "a default port stays");
}

void add_ipv4(Collector& suite) {
  for (int octet = 0; octet <= 300; ++octet) {
    const std::string number = std::to_string(octet);
    add_in(suite, embedded_ipv4_point, {filled(number + ".", 4 * number.size() + 3)},
           "each value of an octet");
  }
  for (const std::string& octet : words("() 0 00 01 001 010 09 100 199 200 249 250 255 256 260 299 "
                                        "300 999 0255 1000 65537 4294967297 a 1a 0x1 +1 -1 %31")) {
    add_in(suite, ipv4_points,
           {octet + ".2.3.4", "1." + octet + ".3.4", "1.2." + octet + ".4", "1.2.3." + octet},
           "an odd octet in each position");
  }
  const Texts spellings = words(
      "0 1 127.1 127.0.1 2130706433 4294967296 0x7f000001 0x7f.1 0X7F.0.0.1 0177.0.0.1 "
      "017700000001 "
      "1.2.3.4.5 1.2.3.4. .1.2.3.4 1..2.3.4 999.999.999.999 1,2,3,4 1-2-3-4 1a2b3c4 1%2E2.3.4");
  add_in(suite, ipv4_points, spellings, "another spelling of an IPv4 address");
  add_in(suite, InsertionPoint{"host", "", ""},
         product({words("http:// //u@"), words("0.0.0.0 1.2.3.4 1.2.3.25 255.255.255.255"),
                  words("() a 6 .example -a _ %41 ! ~ :1@h @h"), words("() / :80")}),
         "a host that starts with an IPv4 address");
  add_in(suite, both_hosts, words("a1.2.3.4 a.1.2.3.4 example.1 example.0x1 1.example 1a"),
         "a name with a number in it");
}

std::string groups(std::size_t count, const std::string& group) {
  return count == 0 ? "" : filled(group + ":", count * (group.size() + 1) - 1);
}

void add_ipv6(Collector& suite) {
  for (const std::string& group : words("1 aBcD")) {
    for (std::size_t left = 0; left <= 9; ++left) {
      const std::string head = groups(left, group);
      add_in(suite, ipv6_point, product({{head}, words("() : :255.255.255.255")}),
             "each number of groups");
      for (std::size_t right = 0; left + right <= 9; ++right) {
        const std::string address = head + "::" + groups(right, group);
        add_in(suite, ipv6_point, {address, address + (right == 0 ? "" : ":") + "255.255.255.255"},
               "each number of groups on each side of ::");
      }
    }
  }
  for (const std::string& group :
       words("() 0 0000 00000 00001 ffff FFFF 10000 fffff g 0x1 +1 -1 1.2.3.4")) {
    for (std::size_t before = 0; before < 8; ++before) {
      add_in(suite, ipv6_point, {filled("1:", 2 * before) + group + filled(":2", 14 - 2 * before)},
             "an odd group in each position");
    }
    add_in(suite, ipv6_point, {group + "::", "::" + group, group + "::1", "1::" + group + ":1"},
           "an odd group beside ::");
  }
  add_in(suite, ipv6_point, sequences(words("1 : ::"), 5), "colons in every place");
  add_in(suite, ipv6_point,
         words("2001:DB8::A 2001:0db8:0000:0000:0000:0000:0000:0001 0:0:0:0:0:0:0:1 1:0:0:2::3 "
               "::ffff:7f00:1 ::FFFF:1.2.3.4 64:ff9b::1.2.3.4 0:0:0:0:0:ffff:1.2.3.4"),
         "an address stays as it is written");
  add_in(
      suite, ipv6_point,
      product({words("fe80::1 ::1.2.3.4"), words("% %25 %1 %251 %eth0 %25eth0 %25%65 -eth0 /64")}),
      "a zone identifier, or a prefix length");
}

void add_brackets(Collector& suite) {
  add_in(suite, point::ip_literal,
         product({words("v V () vv w"), words("() 1 aF g 0123456789abcdef0"), words("() ."),
                  words("() a 1.2 : %41")}),
         "each part of IPvFuture");
  add_in(suite, point::ip_literal, words("1.2.3.4 example.com [::1] %3A%3A1 ::%31 IPv6:::1 u@::1"),
         "brackets hold only an IPv6 address or IPvFuture");
  add_in(suite, both_hosts,
         words("[::1]a [::1]80 [::1].com a[::1] [::1][::1] [::1]] [::1 ::1] ::1 1::2 %5B::1%5D "
               "%5B%3A%3A1%5D [::1]:: [::1]@h [v1.a]b [v1.a]] v1.a:b 2001:db8::1:80"),
         "something is wrong around the brackets");
}

void add_names(Collector& suite) {
  add_in(suite, both_hosts,
         words(". .. .a a. a.. a..b - -a a- a-.b a.-b ab--c _ _a._b * *.a ~ a+b a,b a;b a=b a&b $ "
               "localhost LOCALHOST WWW.Example.COM www.a xn-- xn--a XN--BCHER-KVA.example "
               "xn--bcher-kva.example ex%61mple.com a%2Eb b%C3%BCcher.example a%2Fb a%3A80"),
         "a registered name need not be a domain name");
}

}  // namespace

void add_hosts(Collector& suite) {
  add_ports(suite);
  add_ipv4(suite);
  add_ipv6(suite);
  add_brackets(suite);
  add_names(suite);
}

}  // namespace urigram::vectors

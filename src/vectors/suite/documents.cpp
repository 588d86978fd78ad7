// Simple Resource Identifiers, in JSON and XML.

#include <urigram/convert.hpp>

#include "vectors/suite/families.hpp"
#include "vectors/suite/references.hpp"

namespace urigram::vectors {
namespace {

void add_read(Collector& suite, Form form, const Texts& documents, std::string_view why) {
  for (const std::string& document : documents) {
    suite.add({.op = testing::Op::convert,
               .input = document,
               .to = "uri",
               .from = std::string(name_of(form))},
              why);
  }
}

void add_both_ways(Collector& suite, const Texts& uris, std::string_view why) {
  for (const Form form : {Form::sri_json, Form::sri_xml}) {
    for (const std::string& uri : uris) {
      suite.add({.op = testing::Op::convert, .input = uri, .to = std::string(name_of(form))}, why);
      if (const auto document = convert(uri, form)) add_read(suite, form, {*document}, why);
    }
  }
}

void add_written_documents(Collector& suite) {
  add_both_ways(
      suite,
      product({words("() http:"), words("() // //h //@h: //u:p@1.2.3.4:80 //[::1]:080 //h:65536"),
               words("() / /a"), words("() ? ?q#f #")}),
      "each field absent, empty or present");
  add_both_ways(suite, inserted_at(point::escaping, escapes(0x1F, 0x7F)), "an escaped character");
  add_both_ways(
      suite,
      inserted_at(point::escaping, words("%00 %0A %E9 %C3%A9 e%CC%81 %E2%80%AE &'+;= %20a%20")),
      "text, literals and octets");
  add_both_ways(
      suite,
      words("http://example.com/test?sri=http://example.net/ x:?a=http://h/&b "
            "x:?a=https%3A%2F%2Fh%2F%3Fb%3D1 http://xn--bcher-kva.example/ x:/.//a ./a:b"),
      "a nested identifier, a domain name or a guarded path");
}

void add_json_values(Collector& suite) {
  const Texts values = words(R"(
      null true 0 80 65536 -1 1.5 1e2 "" "a" "80" "/a" "//a" "a:b" "a@b/c?d#e%" "1.2.3.4" "::1" "[::1]"
      "\u00e9" "e\u0301" "\ud83d\ude00" "\ud83d" "\u0000" "\/\n" [] ["/a","b"] [["a"]] [1] {}
      ["/",{"literal":"/?"}] ["/",{"octets":"E9"}] [{"octets":"E"}] [{"octets":"GG"}] [{"other":"a"}]
      ["/",{"domain":"b\u00fccher.example"}] ["/",{"sri":{"scheme":"x","query":"a&b"}}]
      ["/",{"literal":{"sri":{"scheme":"x","path":"/a"}}}] [{"literal":"a","octets":"41"}])");
  // The value takes the place of the $.
  for (const std::string& fields : words(R"(
      "scheme":$ "path":$ "scheme":"x","path":$ "query":$ "fragment":$ "authority":$ "other":$
      "authority":{"host":$} "authority":{"host":{"domain":$}} "authority":{"host":{"ip-address":$}}
      "authority":{"user-info":$,"host":{"domain":"h"}} "authority":{"host":{"domain":"h"},"port":$}
      "path":$,"authority":{"host":{"domain":"h"}})")) {
    const std::size_t gap = fields.find('$');
    add_read(
        suite, Form::sri_json,
        product({{R"({"sri":{)" + fields.substr(0, gap)}, values, {fields.substr(gap + 1) + "}}"}}),
        "each kind of value in each field");
  }
}

void add_structures(Collector& suite) {
  add_read(suite, Form::sri_json, words(R"(
      {} [] null {"sri":{}} {"sri":null} {"SRI":{}} {"sri":{},"sri":{}} {"sri":{},"a":1} {"sri":{}}{}
      {"sri":{"path":"a","path":"b"}} {"sri":{"path":"a",}} {"sri":{"p\u0061th":"a"}} {'sri':{}}
      {"sri":{"path":"\x"}} {"sri":{"authority":{"port":1}}} {"sri":{"query":"q","scheme":"x"}}
      {"sri":{"authority":{"host":{"domain":"h","ip-address":"::1"}}}})"),
           "the structure of a document");
  add_read(suite, Form::sri_xml,
           product({words("<uri><sri>"), words(R"(
      () text <other/> <path/> <path>a</path><path>b</path> <query>q</query><scheme>x</scheme>
      <path>a&amp;&#47;&#xE9;</path> <path><![CDATA[<a>]]></path> <path>a<!--b-->c</path> <path>a
      <path>&other;</path> <path>a</query> <authority/> <authority><port>1</port></authority>
      <path>/<literal>/</literal><octets>E9</octets></path> <path><octets>E</octets></path>)"),
                    words("</sri></uri>")}),
           "the structure of a document");
  add_read(suite, Form::sri_xml,
           {"<sri/>", "<SRI><scheme> x </scheme></SRI>", "<uri/>", "<other/>", "<sri/><sri/>",
            "<?xml version='1.0'?>\r\n<sri>\r\n\t<path><literal> a </literal></path>\r\n</sri>",
            "<!DOCTYPE sri [<!ENTITY a 'b'>]><sri><path>&a;</path></sri>"},
           "the outside of a document");
  for (const std::size_t depth : {2, 30, 31, 32, 33}) {
    const std::string open = R"({"sri":{"query":[)";
    add_read(suite, Form::sri_json,
             {filled(open, depth * open.size()) + R"("a")" + filled("]}}", 3 * depth)},
             "nesting around the limit");
  }
}

void add_damaged_documents(Collector& suite) {
  for (const Form form : {Form::sri_json, Form::sri_xml}) {
    const std::string whole = *convert("x://u@h:1/a%2F?q#f", form);
    for (std::size_t i = 0; i < whole.size(); ++i) {
      const std::string head = whole.substr(0, i);
      add_read(suite, form, {head, head + whole.substr(i + 1), head + " " + whole.substr(i)},
               "a document cut short, or with a character less or a space more");
    }
  }
}

}  // namespace

void add_documents(Collector& suite) {
  add_written_documents(suite);
  add_json_values(suite);
  add_structures(suite);
  add_damaged_documents(suite);
}

}  // namespace urigram::vectors

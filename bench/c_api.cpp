// Each function of the C interface, beside the C++ calls that it wraps and beside uriparser. All go
// from text to text, so parsing is a part of each operation.

#include <urigram/urigram.h>
#include <uriparser/Uri.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <urigram/convert.hpp>
#include <urigram/urigram.hpp>
#include <vector>

#include "bench/support/race.hpp"

namespace {

using namespace urigram;
using String = const std::string&;

// A contestant's job on one `text`, which C takes as TEXT.
#define JOB(...) [&](String text) { return __VA_ARGS__; }
#define SIZED(string) (string).data(), (string).size()
#define TEXT SIZED(text)
#define OUT &buffer, nullptr

View view_of(String text) { return *parse(text, Rule::iri_reference); }

struct Uriparser : UriUriA {
  Uriparser() : UriUriA{} {}
  explicit Uriparser(String text) : UriUriA{} {
    uriParseSingleUriExA(this, text.data(), text.data() + text.size(), nullptr);
  }
  Uriparser(const Uriparser&) = delete;
  Uriparser& operator=(const Uriparser&) = delete;
  ~Uriparser() { uriFreeUriMembersA(this); }
};

class Races {
 public:
  Races(std::string size, std::vector<std::string> inputs)
      : size_name(std::move(size)), links(std::move(inputs)) {
    std::size_t longest = 0;
    for (String text : links) longest = std::max(longest, text.size());
    room.resize(6 * longest + 64);
  }
  Races(const Races&) = delete;
  Races& operator=(const Races&) = delete;
  ~Races() { urigram_buffer_free(&buffer); }

  void reading();
  void operations();
  void edits();
  void coding();
  void files();

 private:
  template <class C, class Cpp, class... Peer>
  void race(String title, const std::vector<std::string>& inputs, C c, Cpp cpp, Peer... peer) {
    bench::Race race(title + ", " + size_name, inputs);
    race.add("C", c).add("C++", cpp);
    (race.add("uriparser", peer), ...);
    race.run(9);
  }

  template <class Make>
  std::vector<std::string> made_by(Make make) const {
    std::vector<std::string> made;
    for (String text : links) made.emplace_back(make(text));
    return made;
  }

  int spell(const UriUriA& uri) {
    return uriToStringA(room.data(), &uri, static_cast<int>(room.size()), nullptr);
  }

  std::string size_name;
  std::vector<std::string> links;
  /// Where each contestant writes.
  urigram_buffer buffer{};
  Reference out;
  std::string room;
};

void Races::reading() {
  urigram_parsed parsed;
  urigram_text part;
  urigram_pair pair;
  std::uint16_t port = 0;
  const auto parse_in_c = JOB(urigram_parse(TEXT, URIGRAM_RULE_IRI_REFERENCE, &parsed, nullptr));
  race("parse", links, parse_in_c, JOB(parse(text, Rule::iri_reference)),
       JOB(Uriparser(text).absolutePath));
  race("get", links, JOB(urigram_get(TEXT, URIGRAM_COMPONENT_USER, &part, nullptr)),
       JOB(view_of(text).user()));
  race("host_of", links, JOB(parse_in_c(text), urigram_host_of(&parsed)),
       JOB(view_of(text).host_kind()), JOB(Uriparser(text).hostData.ip4 != nullptr));
  race("port_number", links, JOB(parse_in_c(text), urigram_port_number(&parsed, &port, nullptr)),
       JOB(view_of(text).port_number()));
  race("effective_port", links, JOB(urigram_effective_port(TEXT, &port, nullptr)),
       JOB(effective_port(view_of(text))));

  const auto walk = [](const auto& items) {
    for (const auto item : items) bench::keep(item);
    return 0;
  };
  const auto walk_segments = [&](urigram_segments all) {
    while (urigram_next_segment(&all, &part) != 0) bench::keep(part);
    return 0;
  };
  const auto walk_parameters = [&](urigram_parameters all) {
    while (urigram_next_parameter(&all, &pair) != 0) bench::keep(pair);
    return 0;
  };
  const auto find = [&](urigram_parameters all) {
    return urigram_find_parameter(&all, "id", 2, &pair);
  };
  race("next_segment", links, JOB(parse_in_c(text), walk_segments(urigram_segments_of(&parsed))),
       JOB(walk(view_of(text).segments())), JOB(Uriparser(text).absolutePath));
  race("next_parameter", links,
       JOB(parse_in_c(text), walk_parameters(urigram_parameters_of(&parsed))),
       JOB(walk(view_of(text).parameters())));
  race("find_parameter", links, JOB(parse_in_c(text), find(urigram_parameters_of(&parsed))),
       JOB(view_of(text).parameters().find("id")));

  const auto targets = made_by(JOB(*origin_form(view_of(text))));
  const auto hosts = made_by(JOB(*host_and_port(view_of(text))));
  race("parse_target", targets, JOB(urigram_parse_target(TEXT, "GET", 3, &parsed, nullptr)),
       JOB(parse_target(text)->suits("GET")));
  race("parse_host_field", hosts, JOB(urigram_parse_host_field(TEXT, &parsed, nullptr)),
       JOB(parse_host_field(text)));
  race("target_uri", targets, JOB(urigram_target_uri(TEXT, SIZED(hosts[0]), "https", 5, OUT)),
       JOB(target_uri(*parse_target(text), *parse_host_field(hosts[0]), "https")));
}

void Races::operations() {
  const std::string relative = "../a/b.html";
  String first = links.front();
  int answer = 0;
  std::size_t hash = 0;
  const auto normal = [](Uriparser&& uri) -> const UriUriA& {
    uriNormalizeSyntaxA(&uri);
    return uri;
  };
  const auto add_base = [&](Uriparser&& result, const Uriparser& base, const Uriparser& other) {
    return uriAddBaseUriA(&result, &other, &base) + spell(result);
  };
  const auto remove_base = [&](Uriparser&& result, const Uriparser& base, const Uriparser& other) {
    return uriRemoveBaseUriA(&result, &other, &base, URI_FALSE) + spell(result);
  };
  race("resolve", links, JOB(urigram_resolve(TEXT, SIZED(relative), OUT)),
       JOB(resolve(view_of(text), view_of(relative), out)),
       JOB(add_base({}, Uriparser(text), Uriparser(relative))));
  race("resolve_relative", links, JOB(urigram_resolve_relative(TEXT, SIZED(relative), OUT)),
       JOB(resolve_relative(view_of(text), view_of(relative), out)));
  race("relativize", links, JOB(urigram_relativize(SIZED(first), TEXT, OUT)),
       JOB(relativize(view_of(first), view_of(text), out)),
       JOB(remove_base({}, Uriparser(first), Uriparser(text))));
  race("normalize", links, JOB(urigram_normalize(TEXT, URIGRAM_LEVEL_SYNTAX, OUT)),
       JOB(normalize(view_of(text), out), 0), JOB(spell(normal(Uriparser(text)))));
  race("normalize_uri", links, JOB(urigram_normalize_uri(TEXT, URIGRAM_LEVEL_SCHEME, OUT)),
       JOB(normalize_uri(view_of(text), out, Level::scheme), 0));
  race("equivalent", links, JOB(urigram_equivalent(TEXT, SIZED(first), 0, &answer, nullptr)),
       JOB(equivalent(view_of(text), view_of(first))),
       JOB(uriEqualsUriA(&normal(Uriparser(text)), &normal(Uriparser(first)))));
  race("compare", links, JOB(urigram_compare(TEXT, SIZED(first), 0, &answer, nullptr)),
       JOB(compare_normalized(view_of(text), view_of(first))));
  race("hash", links, JOB(urigram_hash(TEXT, 0, &hash, nullptr)),
       JOB(hash_normalized(view_of(text))));
  race("origin", links, JOB(urigram_origin(TEXT, OUT)), JOB(origin(view_of(text))));
  race("same_origin", links, JOB(urigram_same_origin(TEXT, SIZED(first), &answer, nullptr)),
       JOB(same_origin(view_of(text), view_of(first))));
  race("origin_form", links, JOB(urigram_origin_form(TEXT, OUT)), JOB(origin_form(view_of(text))));
  race("repair", made_by(JOB(text + " a")), JOB(urigram_repair(TEXT, URIGRAM_RULE_IRI, OUT)),
       JOB(repair(text, Rule::iri)));
  race("with_default_scheme", made_by(JOB(text.substr(text.find("//") + 2))),
       JOB(urigram_with_default_scheme(TEXT, "https", 5, OUT)),
       JOB(with_default_scheme(text, "https")));
  race("mask_password", links, JOB(urigram_mask_password(TEXT, OUT)),
       JOB(mask_password(view_of(text))));
  race("to_generic_uri", links, JOB(urigram_to_generic_uri(TEXT, OUT)),
       JOB(to_generic_uri(view_of(text), out)));
  race("to_generic_iri", links, JOB(urigram_to_generic_iri(TEXT, OUT)),
       JOB(to_generic_iri(view_of(text), out), 0));
  race("convert", links,
       JOB(urigram_convert(TEXT, URIGRAM_FORM_DETECT, URIGRAM_FORM_SRI_JSON, 0, OUT)),
       JOB(convert(text, Form::sri_json)));
}

void Races::edits() {
  const auto in_c = JOB(urigram_assign(TEXT, OUT), &buffer);
  const auto in_cpp = JOB(&(out = view_of(text)));
  const auto own = [](Uriparser&& uri) { return uriMakeOwnerA(&uri); };
  constexpr int plain = URIGRAM_CONTENT_PLAIN;
  race("assign", links, in_c, in_cpp, JOB(own(Uriparser(text))));
  race("set", links, JOB(urigram_set(in_c(text), URIGRAM_COMPONENT_HOST, "a", 1, plain, nullptr)),
       JOB(in_cpp(text)->set_host("a")));
  race("remove", links, JOB(urigram_remove(in_c(text), URIGRAM_COMPONENT_QUERY, nullptr)),
       JOB(in_cpp(text)->remove_query(), 0));
  race("append_segment", links, JOB(urigram_append_segment(in_c(text), "a", 1, plain, nullptr)),
       JOB(in_cpp(text)->append_segment("a")));
  race("insert_segment", links, JOB(urigram_insert_segment(in_c(text), 0, "a", 1, plain, nullptr)),
       JOB(in_cpp(text)->insert_segment(0, "a")));
  race("replace_segment", links,
       JOB(urigram_replace_segment(in_c(text), 0, "a", 1, plain, nullptr)),
       JOB(in_cpp(text)->replace_segment(0, "a")));
  race("erase_segments", links, JOB(urigram_erase_segments(in_c(text), 0, 1, nullptr)),
       JOB(in_cpp(text)->erase_segments(0)));
  race("append_parameter", links,
       JOB(urigram_append_parameter(in_c(text), "id", 2, "7", 1, plain, nullptr)),
       JOB(in_cpp(text)->append_parameter("id", "7")));
  race("set_parameter", links,
       JOB(urigram_set_parameter(in_c(text), "id", 2, "7", 1, plain, nullptr)),
       JOB(in_cpp(text)->set_parameter("id", "7")));
  race("erase_parameters", links, JOB(urigram_erase_parameters(in_c(text), "k", 1, plain, nullptr)),
       JOB(in_cpp(text)->erase_parameters("k")));
  race("erase_parameters_matching", links,
       JOB(urigram_erase_parameters_matching(in_c(text), "utm_*", 5, nullptr)),
       JOB(in_cpp(text)->erase_parameters_matching("utm_*")));
  const auto set_segments = [&](String text) {
    const urigram_text segments[] = {{"a", 1}, {TEXT}};
    return urigram_set_segments(in_c(text), segments, std::size(segments), plain, nullptr);
  };
  const auto set_parameters = [&](String text) {
    const urigram_pair pairs[] = {{{"page", 4}, {"2", 1}}, {{"from", 4}, {TEXT}}};
    return urigram_set_parameters(in_c(text), pairs, std::size(pairs), plain, nullptr);
  };
  race("set_segments", links, set_segments, JOB(in_cpp(text)->set_segments({"a", text})));
  race("set_parameters", links, set_parameters,
       JOB(in_cpp(text)->set_parameters({{"page", "2"}, {"from", text}})));
  race("sort_parameters", links, JOB(urigram_sort_parameters(in_c(text), nullptr)),
       JOB(in_cpp(text)->sort_parameters(), 0));
}

void Races::coding() {
  const auto escaped = made_by(JOB(percent_encode(text)));
  const auto escape = [&](String text, UriBool plus) {
    return uriEscapeExA(text.data(), text.data() + text.size(), room.data(), plus, URI_FALSE);
  };
  const auto unescape = [&](String text, UriBool plus) {
    std::copy_n(text.c_str(), text.size() + 1, room.data());
    return uriUnescapeInPlaceExA(room.data(), plus, URI_BR_DONT_TOUCH);
  };
  race("percent_encode", links, JOB(urigram_percent_encode(TEXT, URIGRAM_COMPONENT_NONE, OUT)),
       JOB(percent_encode(text)), JOB(escape(text, URI_FALSE)));
  race("percent_decode", escaped, JOB(urigram_percent_decode(TEXT, OUT)), JOB(percent_decode(text)),
       JOB(unescape(text, URI_FALSE)));
  race("form_encode", links, JOB(urigram_form_encode(TEXT, OUT)), JOB(form_encode(text)),
       JOB(escape(text, URI_TRUE)));
  race("form_decode", escaped, JOB(urigram_form_decode(TEXT, OUT)), JOB(form_decode(text)),
       JOB(unescape(text, URI_TRUE)));
  race("printable", links, JOB(urigram_printable(TEXT, OUT)), JOB(printable(text)));

  urigram_fields fields;
  const auto dissect = [](String text) {
    UriQueryListA* list = nullptr;
    uriDissectQueryMallocA(&list, nullptr, text.data(), text.data() + text.size());
    uriFreeQueryListA(list);
    return 0;
  };
  race("read_form", made_by(JOB("page=2&from=" + text)), JOB(urigram_read_form(TEXT, &fields, OUT)),
       JOB(FormData(text)), dissect);
  const auto write_in_c = [&](String text) {
    const urigram_pair pairs[] = {{{"page", 4}, {"2", 1}}, {{"from", 4}, {TEXT}}};
    return urigram_write_form(pairs, std::size(pairs), OUT);
  };
  const auto compose = [&](String text) {
    UriQueryListA second{"from", text.c_str(), nullptr};
    const UriQueryListA list{"page", "2", &second};
    return uriComposeQueryA(room.data(), &list, static_cast<int>(room.size()), nullptr);
  };
  race("write_form", links, write_in_c, JOB(write_form({{"page", "2"}, {"from", text}})), compose);

  const UriTemplate search("https://example.org/search{?q,page}");
  const auto expand_in_c = [&](String text) {
    const urigram_variable variables[] = {{{"q", 1}, {TEXT}, nullptr, nullptr, 0},
                                          {{"page", 4}, {"2", 1}, nullptr, nullptr, 0}};
    return urigram_expand(SIZED(search.str()), variables, std::size(variables), OUT);
  };
  race("expand", links, expand_in_c, JOB(search.expand({{"q", text}, {"page", "2"}}, out)));
}

void Races::files() {
  const auto paths = made_by(JOB("/a" + std::string(view_of(text).path())));
  std::vector<std::string> uris;
  uris.reserve(paths.size());
  for (String path : paths) uris.emplace_back(from_file_path(path)->str());
  race("from_file_path", paths, JOB(urigram_from_file_path(TEXT, OUT)), JOB(from_file_path(text)),
       JOB(uriUnixFilenameToUriStringA(text.c_str(), room.data())));
  race("to_file_path", uris, JOB(urigram_to_file_path(TEXT, URIGRAM_PATH_POSIX, OUT)),
       JOB(to_file_path(view_of(text), PathStyle::posix)),
       JOB(uriUriStringToUnixFilenameA(text.c_str(), room.data())));
  race("path_under", paths, JOB(urigram_path_under("/srv", 4, TEXT, URIGRAM_PATH_POSIX, OUT)),
       JOB(path_under("/srv", text, PathStyle::posix)));
}

/// Half of it is segments, and half parameters.
std::string long_link(std::size_t size) {
  std::string text = "http://example.org";
  while (text.size() < size / 2) text += "/some%20thing.js";
  text += '?';
  while (text.size() < size) text += "k" + std::to_string(text.size() % 997) + "=a%20b&";
  return text;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> web = bench::read_corpus(argc, argv, "web.txt");
  const auto is_no_link = [](String text) {
    return !text.starts_with("http") || !is_valid(text) || !origin(view_of(text));
  };
  std::erase_if(web, is_no_link);
  std::vector<std::string> heads = web;
  for (std::string& head : heads) head = head.substr(0, 20);
  std::erase_if(heads, is_no_link);

  Races sizes[] = {{"20 bytes", heads},
                   {"web.txt", web},
                   {"1 MB", {long_link(1'000'000)}},
                   {"10 MB", {long_link(10'000'000)}}};
  for (Races& races : sizes) {
    races.reading();
    races.operations();
    races.edits();
    races.coding();
    races.files();
  }
}

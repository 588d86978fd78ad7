// Editing and ranges beside Boost.URL, and file paths beside uriparser. Inputs are parsed
// beforehand. An edit starts by copying its input into a buffer that is reused.

#include <uriparser/Uri.h>

#include <array>
#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>
#include <filesystem>
#include <string>
#include <urigram/urigram.hpp>
#include <vector>

#include "bench/support/race.hpp"
#include "bench/support/shapes.hpp"

namespace {

using namespace urigram;
using boost::urls::url;
using boost::urls::url_view;

struct Link {
  View ours;
  url_view theirs;
};

struct Course {
  std::string name;
  std::vector<Link> links;

  template <class Ours, class Theirs>
  void read(const std::string& title, Ours ours, Theirs theirs) const {
    bench::Race<Link>(name + " " + title, links)
        .add("urigram", [&](const Link& link) { return ours(link.ours); })
        .add("Boost.URL", [&](const Link& link) { return theirs(link.theirs); })
        .run();
  }

  template <class Ours, class Theirs>
  void edit(const std::string& title, Ours ours, Theirs theirs) const {
    // A buffer that starts just before a page ends is slow for either side, so several take turns.
    std::array<Reference, 16> our_copies;
    std::array<url, 16> their_copies;
    std::size_t turn = 0;
    read(
        title,
        [&](const View& link) {
          Reference& our_copy = our_copies[++turn % our_copies.size()];
          (void)ours(our_copy = link);
          return our_copy.c_str();
        },
        [&](const url_view& link) {
          url& their_copy = their_copies[++turn % their_copies.size()];
          theirs(their_copy = link);
          return their_copy.c_str();
        });
  }
};

void race_setters(const Course& course) {
  const auto both = [&](const std::string& title, auto edit) { course.edit(title, edit, edit); };
  both("set scheme", [](auto& link) { (void)link.set_scheme("wss"); });
  both("set password", [](auto& link) { (void)link.set_password("open sesame"); });
  both("set host", [](auto& link) { (void)link.set_host("mirror.example.org"); });
  both("set port", [](auto& link) { (void)link.set_port_number(8443); });
  both("set path", [](auto& link) { (void)link.set_path("/annual reports/2026/summary.pdf"); });
  both("set query", [](auto& link) { (void)link.set_query("page=2&order=newest"); });
  both("set fragment", [](auto& link) { (void)link.set_fragment("top"); });
  both("remove authority", [](auto& link) { link.remove_authority(); });
  both("remove query", [](auto& link) { link.remove_query(); });
  course.edit(
      "set escaped path",
      [](Reference& link) { return link.set_path(Content::escaped("/a%20b/c.pdf")); },
      [](url& link) { link.set_encoded_path("/a%20b/c.pdf"); });
  course.edit(
      "set authority", [](Reference& link) { return link.set_authority("me@example.org:8443"); },
      [](url& link) { link.set_encoded_authority("me@example.org:8443"); });
  course.read("mask password", mask_password, [](const url_view& link) {
    url masked(link);
    if (masked.has_password()) masked.set_password("***");
    return masked;
  });
}

void race_item_edits(const Course& course) {
  course.edit(
      "append segment", [](Reference& link) { return link.append_segment("a file"); },
      [](url& link) { link.segments().push_back("a file"); });
  course.edit(
      "replace segment",
      [](Reference& link) { return link.segments().empty() || link.replace_segment(0, "v2"); },
      [](url& link) {
        if (auto all = link.segments(); !all.empty()) all.replace(all.begin(), "v2");
      });
  course.edit(
      "erase segment",
      [](Reference& link) { return link.segments().empty() || link.erase_segments(0); },
      [](url& link) {
        if (auto all = link.segments(); !all.empty()) all.erase(all.begin());
      });
  course.edit(
      "append parameter", [](Reference& link) { return link.append_parameter("q", "a & b"); },
      [](url& link) {
        link.params().append({"q", "a & b"});
      });
  course.edit(
      "set parameter", [](Reference& link) { return link.set_parameter("id", "42"); },
      [](url& link) { link.params().set("id", "42"); });
  course.edit(
      "erase parameters", [](Reference& link) { return link.erase_parameters("id"); },
      [](url& link) { link.params().erase("id"); });
}

template <class Range, class Read>
bool visit(const Range& range, Read read) {
  for (const auto& item : range) bench::keep(read(item));
  return true;
}

void race_ranges(const Course& course) {
  const auto itself = [](const auto& item) { return item; };
  course.read(
      "raw segments", [&](const View& link) { return visit(link.segments(), itself); },
      [&](const url_view& link) { return visit(link.encoded_segments(), itself); });
  course.read(
      "decoded segments",
      [](const View& link) {
        return visit(link.decoded_segments(), [](Decoded each) { return each.str(); });
      },
      [&](const url_view& link) {
        return visit(link.segments(), [](const std::string& each) { return each.data(); });
      });
  course.read(
      "raw parameters", [&](const View& link) { return visit(link.parameters(), itself); },
      [&](const url_view& link) { return visit(link.encoded_params(), itself); });
  course.read(
      "find parameter", [](const View& link) { return link.parameters().contains("id"); },
      [](const url_view& link) { return link.params().contains("id"); });
}

/// The corpora have few local files, so the paths of their links stand in.
void race_file_paths(const std::string& name, const std::vector<std::string>& lines) {
  std::vector<std::string> uris;
  std::vector<std::string> paths;
  for (const std::string& line : lines) {
    const Result<View> link = parse(line);
    if (!link) continue;
    const std::string uri = "file://" + std::string(link->path());
    const Result<std::string> path = to_file_path(*parse(uri));
    if (!path) continue;
    uris.push_back(uri);
    paths.push_back(*path);
  }
  bench::Race<std::string>(name + " path to URI", paths)
      .add("urigram", [](const std::string& path) { return from_file_path(path); })
      .add("uriparser",
           [](const std::string& path) {
             std::string uri(8 + 3 * path.size(), '\0');
             uriUnixFilenameToUriStringA(path.c_str(), uri.data());
             return uri;
           })
      .run();
  bench::Race<std::string>(name + " URI to path", uris)
      .add("urigram", [](const std::string& uri) { return to_file_path(*parse(uri)); })
      .add("uriparser, unchecked",
           [](const std::string& uri) {
             std::string path(uri.size(), '\0');
             uriUriStringToUnixFilenameA(uri.c_str(), path.data());
             return path;
           })
      .run();
}

/// No peer has `path_under`. Beside it is what a server would write with the standard library.
void race_serving(const Course& course) {
  course.read(
      "path under a root",
      [](const View& link) { return path_under("/srv/www", link.path(), PathStyle::posix); },
      [](const url_view& link) {
        const auto file = std::filesystem::path("/srv/www/" + link.path()).lexically_normal();
        return file.native().starts_with("/srv/www/");
      });
}

void race_forms(const Course& course) {
  std::vector<std::string_view> queries;
  std::vector<FormData> forms;
  for (const auto& [ours, theirs] : course.links) {
    if (ours.query()) forms.emplace_back(queries.emplace_back(*ours.query()));
  }
  bench::Race<std::string_view>(course.name + " read a form", queries)
      .add("urigram", [](std::string_view query) { return FormData(query); })
      .add("uriparser",
           [](std::string_view query) {
             UriQueryListA* list = nullptr;
             int count = 0;
             uriDissectQueryMallocA(&list, &count, query.data(), query.data() + query.size());
             uriFreeQueryListA(list);
             return count;
           })
      .run();
  bench::Race<FormData>(course.name + " write a form", forms)
      .add("urigram", [](const FormData& form) { return write_form(form); })
      .run();
}

}  // namespace

int main(int argc, char** argv) {
  using Lines = std::vector<std::string>;
  const Lines web = bench::read_corpus(argc, argv, "web.txt");
  std::vector<std::pair<std::string, Lines>> inputs = {
      {"web.txt", web}, {"long.txt", bench::read_corpus(argc, argv, "long.txt")}};
  for (const bench::Shape& shape : bench::shapes(web)) {
    if (shape.name == "20 bytes" || shape.name == "megabyte") {
      inputs.emplace_back(shape.name, shape.inputs);
    }
  }
  race_file_paths("/", Lines(10'000, "file:///"));
  for (const auto& [name, lines] : inputs) {
    Course course{name, {}};
    std::vector<std::string> invalid;
    for (const std::string& line : lines) {
      const Result<View> ours = parse(line);
      const auto theirs = boost::urls::parse_uri_reference(line);
      if (ours && theirs) course.links.push_back({*ours, *theirs});
      if (!ours) invalid.push_back(line);
    }
    race_setters(course);
    race_item_edits(course);
    race_ranges(course);
    race_serving(course);
    race_file_paths(course.name, lines);
    if (!name.ends_with(".txt")) continue;
    race_forms(course);
    bench::Race<std::string>(course.name + " repair", invalid)
        .add("urigram", [](const std::string& line) { return repair(line); })
        .run();
  }
}

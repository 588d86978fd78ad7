#include <random>

#include "tests/sri/laws.hpp"
#include "tests/sri/support.hpp"
#include "tests/sri/tree_maker.hpp"
#include "tests/support/files.hpp"

namespace urigram::test {
namespace {

void require_laws(std::string_view text) {
  const BrokenLaw law = check_text(text);
  if (!law.empty()) BOOST_FAIL(law << ": " << printable(text));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(properties)

BOOST_AUTO_TEST_CASE(laws_hold_for_generated_trees) {
  std::mt19937 random(1);
  int valid = 0;
  for (int i = 0; i < 3000; ++i) {
    const Identifier tree = random_tree(random);
    const auto document = write_identifier(tree, Form::sri_json);
    const BrokenLaw law = check_tree(tree);
    if (!law.empty()) BOOST_FAIL(law << ": " << (document ? *document : ""));
    valid += document ? 1 : 0;
  }
  BOOST_TEST(valid > 2000);
}

BOOST_AUTO_TEST_CASE(laws_hold_for_damaged_text_in_each_syntax) {
  std::mt19937 random(2);
  int accepted = 0;
  for (int i = 0; i < 6000; ++i) {
    auto text = write_identifier(random_tree(random), four_syntaxes[i % 4]);
    if (!text || text->empty()) continue;
    const std::string piece = text->substr(random() % text->size(), random() % 12);
    text->replace(random() % text->size(), random() % 4, piece);
    require_laws(*text);
    accepted += convert(*text, Form::uri) ? 1 : 0;
  }
  BOOST_TEST(accepted > 1000);
}

BOOST_AUTO_TEST_CASE(laws_hold_for_the_corpora, *needs_shared()) {
  for (const std::string name : {"web.txt", "long.txt", "iri.txt", "rdf.txt"}) {
    const std::vector<std::string> lines = read_lines(shared_path("corpora/" + name));
    BOOST_TEST(lines.size() > 1000U);
    for (const std::string& line : lines) require_laws(line);
  }
  for (const std::string& host : read_lines(shared_path("corpora/idn-hosts.txt"))) {
    require_laws(repeated("http://" + host + "/?next=", 2));
  }
  for (const std::string& pair : read_lines(shared_path("corpora/resolve.tsv"))) {
    require_laws(pair.substr(0, pair.find('\t')));
    require_laws(pair.substr(pair.find('\t') + 1));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace urigram::test

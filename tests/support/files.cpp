#include "tests/support/files.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

namespace urigram::test {

std::string source_path(const std::string& name) { return URIGRAM_SOURCE_DIR "/" + name; }

std::string shared_path(const std::string& name) { return URIGRAM_SHARED_DIR "/" + name; }

std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  BOOST_TEST_REQUIRE(file.is_open(), "cannot open " << path);
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

std::vector<std::string> read_lines(const std::string& path) {
  std::istringstream content(read_file(path));
  std::vector<std::string> lines;
  for (std::string line; std::getline(content, line);) lines.push_back(line);
  return lines;
}

void needs_shared::apply(boost::unit_test::test_unit& test) {
  test.add_label("shared");
  test.add_precondition([](boost::unit_test::test_unit_id) {
    const bool present = std::filesystem::is_directory(shared_path("suites"));
    if (!present) std::cout << "SKIPPED: no suites and corpora in " URIGRAM_SHARED_DIR "\n";
    return boost::test_tools::assertion_result(present);
  });
}

boost::unit_test::decorator::base_ptr needs_shared::clone() const {
  return boost::unit_test::decorator::base_ptr(new needs_shared);
}

}  // namespace urigram::test

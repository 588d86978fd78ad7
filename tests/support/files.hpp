#pragma once

#include <boost/test/unit_test.hpp>
#include <string>
#include <vector>

namespace urigram::test {

/// The path of a file in the checkout, or in the folder of public suites and corpora.
std::string source_path(const std::string& name);
std::string shared_path(const std::string& name);

std::string read_file(const std::string& path);
std::vector<std::string> read_lines(const std::string& path);

/// A decorator, `*needs_shared()`: the test is reported as skipped if that folder is absent.
boost::unit_test::decorator::precondition needs_shared();

}  // namespace urigram::test

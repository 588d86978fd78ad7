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

/// A decorator, `*needs_shared()`. CTest runs these cases of a suite as a test of their own, which
/// it reports as skipped if that folder is absent.
class needs_shared : public boost::unit_test::decorator::base {
  void apply(boost::unit_test::test_unit& test) override;
  boost::unit_test::decorator::base_ptr clone() const override;
};

}  // namespace urigram::test

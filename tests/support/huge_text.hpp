#pragma once

#include <boost/test/unit_test.hpp>
#include <cstddef>
#include <memory>
#include <string_view>

namespace urigram::test {

/// Gigabytes of text that take a few megabytes: the same pages, mapped again and again.
class HugeText {
 public:
  /// The size of `unit` is a power of two, and `size` is a multiple of 4 MiB.
  HugeText(std::string_view unit, std::size_t size);
  ~HugeText();

  std::string_view view() const { return text_; }

 private:
  struct Mapping;

  std::unique_ptr<Mapping> mapping_;
  std::string_view text_;
};

/// A decorator, for a test of the limits that come with addresses of that width.
inline boost::unit_test::precondition needs_address_bits(std::size_t bits) {
  return boost::unit_test::precondition(
      [bits](boost::unit_test::test_unit_id) { return 8 * sizeof(std::size_t) == bits; });
}

}  // namespace urigram::test

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <urigram/testing/protocol.hpp>
#include <vector>

#include "tester/judging/components.hpp"

namespace urigram::testing {

/// One component of one of a request's references.
struct Location {
  /// 0 is the input; 1 is the base, or the other side of a comparison.
  std::size_t operand = 0;
  Component component = Component::path;

  friend bool operator==(const Location&, const Location&) = default;
};

/// A request seen as its deviations from a baseline that every parser should get right,
/// `http://b/b`. Shrinking goes toward that and not toward the empty text, because a missing scheme
/// or an empty host is a feature that sets off faults of its own.
class TestCase {
 public:
  explicit TestCase(Request request);

  const Request& request() const { return request_; }
  const ComponentText& operator[](Location location) const {
    return operands_[location.operand][location.component];
  }

  /// The locations that differ from the baseline's.
  std::vector<Location> deviations() const;

  /// A document is not cut into components, and all of it is in the path's location.
  bool is_document() const;

  const ComponentText& baseline_value(Location location) const;
  /// The simplest value of a component that is present, such as `b`, or `1` for a port.
  std::string plain_value(Location location) const;
  bool is_plain(Location location) const;
  /// The letter that plain values are made of. A base has its own, so that a mix-up shows.
  char filler(Location location) const;

  TestCase baseline() const;

  /// With one location changed, unless that text would be cut into other components.
  std::optional<TestCase> with(Location location, ComponentText value) const;

 private:
  std::size_t operand_count() const;
  std::string& text_of(std::size_t operand);
  bool is_whole() const {
    return request_.op == Op::decode || request_.op == Op::expand || is_document();
  }

  Request request_;
  bool forbids_scheme_;
  std::array<Components, 2> operands_;
};

}  // namespace urigram::testing

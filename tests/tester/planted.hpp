#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tester/running/session.hpp"

namespace urigram::test {

/// A fault to plant in urigram's own parser. It changes the request before it is answered, or the
/// answer afterwards, or makes the parser break down.
struct Fault {
  std::string name;
  testing::Kind kind;
  std::function<void(testing::Request&)> before{};
  std::function<void(const testing::Request&, testing::Reply&)> after{};
  testing::Op op = testing::Op::parse;
};

const std::vector<Fault>& all_faults();
const Fault& fault_named(const std::string& name);

class PlantedParser : public testing::Subject {
 public:
  explicit PlantedParser(std::vector<Fault> faults);

  const testing::Greeting& greeting() const override { return declared; }
  std::vector<testing::Reply> ask(std::span<const testing::Request> requests,
                                  testing::Patience patience) override;
  testing::Reply reply_to(const testing::Request& request) const;

  testing::Greeting declared{.name = "planted", .rules = {"uri-reference"}};
  std::size_t breakdowns = 0;

 private:
  std::vector<Fault> faults_;
};

PlantedParser parser_with(const std::vector<std::string>& fault_names);

/// A whole run. The compact suites keep the tests quick.
testing::ParserReport test_parser(PlantedParser& parser, const testing::Plan& plan = {},
                                  testing::SuiteSize size = testing::SuiteSize::compact,
                                  const testing::Interrupt& interrupt = {});

}  // namespace urigram::test

#include "tests/tester/planted.hpp"

#include <algorithm>
#include <set>

namespace urigram::test {

using namespace testing;

const Fault& fault_named(const std::string& name) {
  for (const Fault& fault : all_faults()) {
    if (fault.name == name) return fault;
  }
  throw std::invalid_argument("no fault is named " + name);
}

PlantedParser::PlantedParser(std::vector<Fault> faults) : faults_(std::move(faults)) {
  std::set<Op> ops;
  for (const Fault& fault : faults_) ops.insert(fault.op);
  declared.ops.assign(ops.begin(), ops.end());
}

Reply PlantedParser::reply_to(const Request& request) const {
  Request altered = request;
  for (const Fault& fault : faults_) {
    if (fault.op == request.op && fault.before) fault.before(altered);
  }
  Reply reply{expectation(altered)};
  for (const Fault& fault : faults_) {
    if (fault.op == request.op && fault.after) fault.after(request, reply);
  }
  return reply;
}

std::vector<Reply> PlantedParser::ask(std::span<const Request> requests, Patience /*patience*/) {
  std::vector<Reply> replies;
  for (const Request& request : requests) {
    if (!replies.emplace_back(reply_to(request)).breakdown) continue;
    ++breakdowns;
    break;
  }
  return replies;
}

PlantedParser parser_with(const std::vector<std::string>& fault_names) {
  std::vector<Fault> faults;
  faults.reserve(fault_names.size());
  for (const std::string& name : fault_names) faults.push_back(fault_named(name));
  return PlantedParser(faults);
}

ParserReport test_parser(PlantedParser& parser, const Plan& plan, SuiteSize size,
                         const Interrupt& interrupt) {
  static Suites full(SuiteSize::full);
  static Suites compact(SuiteSize::compact);
  Suites& suites = size == SuiteSize::full ? full : compact;
  Progress progress;
  ParserReport report{.name = parser.declared.name, .greeting = parser.declared};
  Session(parser, *Losses::declared(parser.declared), plan, interrupt, progress)
      .run(suites, report);
  return report;
}

}  // namespace urigram::test

#include <urigram/testing/suite.hpp>

int main() {
  using namespace urigram::testing;
  return default_suite(Op::resolve).empty() ? 1 : 0;
}

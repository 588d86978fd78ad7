#include <iostream>
#include <urigram/urigram.hpp>

int main() {
  std::cout << name_of(urigram::active_isa()) << '\n';
  auto target = urigram::resolve(*urigram::parse("http://a/b/c"), *urigram::parse("../d"));
  if (!target || !target->append_parameter("e", "f g")) return 1;
  return urigram::normalize(*target).str() == "http://a/d?e=f%20g" ? 0 : 1;
}

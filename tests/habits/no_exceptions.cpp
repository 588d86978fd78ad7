// Built, like the core beside it, with -fno-exceptions. What would have thrown prints its message
// and aborts.

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <urigram/urigram.hpp>

int main() {
  using namespace urigram;
  const auto target = Reference::parse("../c").and_then(
      [](const Reference& link) { return resolve(parse("HTTP://A/b").value(), link); });
  std::fprintf(stderr, "%s\n", normalize(*target).c_str());

  std::signal(SIGABRT, [](int) {
    std::fputs("aborted\n", stderr);
    std::_Exit(EXIT_SUCCESS);
  });
  parse("/a b").value();
  return EXIT_FAILURE;
}

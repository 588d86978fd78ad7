// usage: test_formatters fmt|std

#if __has_include(<fmt/format.h>)
#define FMT_HEADER_ONLY
#include <fmt/format.h>
#include <fmt/ranges.h>
#endif

#include <cstdio>
#include <string>
#include <urigram/urigram.hpp>

int main(int argc, char** argv) {
  using namespace urigram;
  [[maybe_unused]] const std::string_view library = argc > 1 ? argv[1] : "";
  const Reference link = *Reference::parse("/a%20b");
  [[maybe_unused]] const Decoded name = link.decoded_segments().front();
  std::string text;
#ifdef FMT_VERSION
  if (library == "fmt") text = fmt::format("{} {:>7} {:*<4}", link, link.view(), name);
#endif
#ifdef __cpp_lib_format
  if (library == "std") text = std::format("{} {:>7} {:*<4}", link, link.view(), name);
#endif
  constexpr int skipped = 77;
  if (text.empty()) return skipped;
  std::puts(text.c_str());
  return text == "/a%20b  /a%20b a b*" ? 0 : 1;
}

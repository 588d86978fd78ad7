// Sizes at which fixed buffers end, counters wrap, and vector code changes blocks.

#include "vectors/suite/families.hpp"
#include "vectors/suite/references.hpp"

namespace urigram::vectors {
namespace {

constexpr std::array sized_points = {point::scheme, point::user, point::host,  point::ip_future,
                                     point::port,   point::path, point::query, point::fragment};

// The text changes along its length, so that a part taken from the wrong offset shows.
std::string filler_for(const InsertionPoint& point, std::size_t size) {
  return filled(point.rule == point::port.rule ? "1234567" : "abcdefg", size);
}

void add_long_components(Collector& suite) {
  for (const InsertionPoint& point : sized_points) {
    for (const std::size_t size : {8, 16, 32, 64, 128, 254, 256, 512, 1024, 2048, 4096}) {
      add_in(suite, point,
             {filler_for(point, size - 1), filler_for(point, size), filler_for(point, size + 1)},
             "a component around a likely limit");
    }
    for (const std::size_t size : {300, 8200, 66'000}) {
      add_in(suite, point, product({{filler_for(point, size)}, words("() ^")}),
             "a long component, to its last character");
    }
  }
}

void add_many_parts(Collector& suite) {
  for (const std::size_t count : {17, 33, 65, 130, 260, 1100}) {
    const auto add = [&](const InsertionPoint& point, std::string_view piece) {
      add_in(suite, point, {filled(piece, count * piece.size()) + "z"}, "very many parts");
    };
    for (const char* piece : {"a/", "/", "../"}) add(point::path, piece);
    for (const char* piece : {"a=b&", "?"}) add(point::query, piece);
    for (const InsertionPoint& point : point::escaping) add(point, "%41");
    add(point::host, "a.");
    add(point::user, "a:");
    add(point::path, "\u20AC");
    add(point::ip_literal, "1:");
  }
  for (const std::size_t size : {62, 63, 64}) {
    const std::string label = filled("a", size);
    add_in(suite, point::host, {label + ".example", "a." + label}, "a label around 63 characters");
  }
  for (std::size_t size = 252; size <= 257; ++size) {
    add_in(suite, point::host, {filled(filled("a", 49) + ".", size)},
           "a name around 255 characters");
  }
}

void add_every_offset(Collector& suite) {
  const InsertionPoint start{"URI", "x://", ""};
  for (std::size_t size = 0; size <= 66; ++size) {
    add_in(suite, start,
           product({{filled("abcdefg", size)}, words("() ^z %4 %4Fz %4z @z:1/ ?# \u20AC")}),
           "a delimiter, an escape or a fault at each offset");
  }
}

}  // namespace

void add_lengths(Collector& suite) {
  add_long_components(suite);
  add_many_parts(suite);
  add_every_offset(suite);
}

}  // namespace urigram::vectors

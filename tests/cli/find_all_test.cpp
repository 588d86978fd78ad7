#include "cli/input/find_all.hpp"

#include <boost/test/unit_test.hpp>
#include <random>
#include <vector>

namespace urigram {

BOOST_AUTO_TEST_CASE(each_kernel_finds_every_line_end) {
  const Isa before = active_isa();
  std::mt19937 random(1);
  for (const Isa isa : {Isa::scalar, Isa::neon, Isa::avx2, Isa::avx512}) {
    if (!is_available(isa)) continue;
    activate(isa);
    for (std::size_t round = 0; round < 400; ++round) {
      const char end = round % 2 == 0 ? '\n' : '\0';
      const std::size_t spacing = 1 + round % 41;
      std::vector<char> text(round < 2 || round > 390 ? ByteOffsets::max_text_size : round - 2,
                             'a');
      std::vector<std::uint16_t> expected;
      for (std::size_t i = 0; i < text.size(); ++i) {
        if (random() % spacing != 0) continue;
        text[i] = end;
        expected.push_back(static_cast<std::uint16_t>(i));
      }
      ByteOffsets places{};
      find_all({text.data(), text.size()}, end, places);
      const std::vector found(places.offsets.begin(), places.offsets.begin() + places.count);
      BOOST_TEST((found == expected), name_of(isa) << ", round " << round);
    }
  }
  activate(before);
}

}  // namespace urigram

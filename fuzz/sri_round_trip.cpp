// Round trips from each of the four syntaxes through each of the others, and from a tree that the
// same bytes decide.

#include "fuzz/support/law.hpp"
#include "tests/sri/laws.hpp"
#include "tests/sri/tree_maker.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace urigram;
  const std::string_view text = fuzz::as_text(data, size);
  const Identifier tree = test::TreeMaker(text).identifier();
  for (const test::BrokenLaw law : {test::check_text(text), test::check_tree(tree)}) {
    fuzz::require(law.empty(), law.data());
  }
  return 0;
}

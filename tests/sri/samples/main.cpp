// Writes generated SRIs in the form that the argument names, each with a NUL after it.

#include <iostream>
#include <urigram/convert.hpp>

#include "tests/sri/tree_maker.hpp"

int main(int argc, char** argv) {
  const auto form = urigram::form_named(argc > 1 ? argv[1] : "");
  if (!form) return 2;
  std::mt19937 random(3);
  for (int i = 0; i < 300; ++i) {
    const urigram::Identifier tree = urigram::test::random_tree(random);
    const auto document = write_identifier(tree, *form, {.indent = i % 2 == 0});
    if (document) std::cout << *document << '\0';
  }
}

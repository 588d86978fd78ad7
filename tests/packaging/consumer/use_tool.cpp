// Uses the header that urigram_compile writes, and links nothing.

#include "pair.h"

int main() {
  pair_fields fields;
  return pair_parse("size=42", 7, &fields, nullptr) && fields.value.size == 2 ? 0 : 1;
}

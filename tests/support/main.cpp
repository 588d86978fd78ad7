#define BOOST_TEST_MODULE urigram
#ifdef URIGRAM_BOOST_TEST_FROM_HEADERS
#include <boost/test/included/unit_test.hpp>
#else
#include <boost/test/unit_test.hpp>
#endif

#include <cstdlib>
#include <iostream>
#include <urigram/isa.hpp>

namespace {

/// `URIGRAM_ISA` only caps the library's choice, but a run on a lesser kernel must not pass for it.
struct NamedKernel {
  NamedKernel() {
    const char* const named = std::getenv("URIGRAM_ISA");
    if (named == nullptr) return;
    if (name_of(urigram::active_isa()) != named) {
      std::cout << "SKIPPED: this build or this processor lacks the kernel " << named << std::endl;
      constexpr int skipped = 77;
      std::_Exit(skipped);
    }
    std::cout << "Running on the kernel " << named << '\n';
  }
};

}  // namespace

BOOST_TEST_GLOBAL_FIXTURE(NamedKernel);

#define BOOST_TEST_MODULE urigram
#ifdef URIGRAM_BOOST_TEST_FROM_HEADERS
#include <boost/test/included/unit_test.hpp>
#else
#include <boost/test/unit_test.hpp>
#endif

#define BOOST_TEST_MODULE urigram
#include <boost/test/unit_test.hpp>

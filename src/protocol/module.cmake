urigram_add_folders(urigram_testing src/protocol)

# Boost.JSON is compiled in, since a shared library would slow every start of the tool. It is an
# object of its own, which the linker leaves out if a program brings its own copy.
find_package(Boost 1.81 REQUIRED CONFIG)
file(CONFIGURE OUTPUT boost_json.cpp CONTENT "#include <boost/json/src.hpp>\n")
target_sources(urigram_testing PRIVATE "${PROJECT_BINARY_DIR}/boost_json.cpp")
target_link_libraries(urigram_testing PUBLIC $<BUILD_INTERFACE:Boost::headers>)

# The Python package, put together in the build folder's python/urigram.

find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 REQUIRED CONFIG)

Python_add_library(urigram_python MODULE WITH_SOABI)
urigram_own_code(urigram_python)
urigram_add_folders(urigram_python src/python)
target_link_libraries(urigram_python PRIVATE urigram_testing pybind11::headers)
# The empty generator expression keeps a folder for each configuration from being added.
set_target_properties(urigram_python PROPERTIES OUTPUT_NAME _urigram
                      LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/python/urigram$<0:>")
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  target_link_options(urigram_python PRIVATE LINKER:--exclude-libs,ALL)
endif()

block()
  set(package "${CMAKE_CURRENT_LIST_DIR}/urigram")
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${package}" "${package}/*.py" "${package}/*.pyi")
  foreach(file IN LISTS files ITEMS py.typed)
    configure_file("${package}/${file}" "python/urigram/${file}" COPYONLY)
  endforeach()
endblock()

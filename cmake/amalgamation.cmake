# Writes the core as one source file and two headers, in amalgamation/, and installs them.

set(urigram_amalgamation_dir "${PROJECT_BINARY_DIR}/amalgamation")

# The kernels need Highway, so the compiled automata do their work.
get_target_property(sources urigram_core SOURCES)
list(FILTER sources EXCLUDE REGEX "/kernels/[^/]*$")
list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/" REGEX "^src/")

file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.h*"
     "${PROJECT_SOURCE_DIR}/generated/*.h*")
set(outputs urigram.cpp urigram.hpp urigram.h)
list(TRANSFORM outputs PREPEND "${urigram_amalgamation_dir}/")
add_custom_command(
  OUTPUT ${outputs}
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DVERSION=${PROJECT_VERSION}"
          "-DSOURCES=${sources}" "-DFOLDER=${urigram_amalgamation_dir}"
          -P "${CMAKE_CURRENT_LIST_DIR}/amalgamate.cmake"
  DEPENDS ${sources} ${headers} "${CMAKE_CURRENT_LIST_DIR}/amalgamate.cmake"
          "${PROJECT_SOURCE_DIR}/LICENSE"
  COMMENT "Writing the amalgamation"
  VERBATIM)
add_custom_target(urigram_amalgamation ALL DEPENDS ${outputs})

install(FILES ${outputs} DESTINATION "${CMAKE_INSTALL_DATADIR}/urigram/amalgamation")

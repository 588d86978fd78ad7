# What a program that links urigram statically must link too. This file is installed.

set(urigram_pc_requires_urigram "icu-i18n icu-uc expat")

# Looks quietly for the packages that urigram::<library> adds, and lists in <missing> those absent.
function(urigram_find_dependencies library missing)
  set(packages_of_urigram ICU EXPAT)
  set(packages_of_testing Threads)
  set(arguments_of_ICU COMPONENTS uc i18n)
  # With Boost 1.86 or later, the installed package names the Boost.Process that it was built with.
  if(urigram_links_boost_process)
    list(APPEND packages_of_testing Boost)
    set(arguments_of_Boost CONFIG COMPONENTS process)
  endif()
  set(absent "")
  foreach(package IN LISTS packages_of_${library})
    find_package(${package} QUIET ${arguments_of_${package}})
    if(NOT ${package}_FOUND)
      list(APPEND absent ${package})
    endif()
  endforeach()
  set(${missing} "${absent}" PARENT_SCOPE)
endfunction()

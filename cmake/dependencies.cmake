# What a program that links urigram statically must link too. This file is installed.

set(urigram_pc_requires_urigram "icu-i18n icu-uc expat")
set(urigram_pc_requires_testing "pugixml")

# Looks quietly for the packages that urigram::<library> adds, and lists in <missing> those absent.
function(urigram_find_dependencies library missing)
  set(packages_of_urigram ICU EXPAT)
  set(packages_of_testing Threads pugixml)
  set(arguments_of_ICU COMPONENTS uc i18n)
  set(absent "")
  foreach(package IN LISTS packages_of_${library})
    find_package(${package} QUIET ${arguments_of_${package}})
    if(NOT ${package}_FOUND)
      list(APPEND absent ${package})
    endif()
  endforeach()
  set(${missing} "${absent}" PARENT_SCOPE)
endfunction()

# Finds the test files, both for CMake and for ctest, so that there is no list to edit.

# Sets `test_files` to the paths, from `folder`, of every transcript and of every C++ source outside
# the folders that have another job. Further arguments are for file(GLOB_RECURSE).
function(find_test_files folder)
  # The glob would read these characters in the checkout's own path as a pattern.
  string(REGEX REPLACE "[[*?]" "[\\0]" top "${folder}")
  # A source ends in .c, .cc, .cp, .cpp, .cxx or .c++, in any letter case.
  file(GLOB_RECURSE files RELATIVE "${folder}" ${ARGN} "${top}/transcripts/*.txt"
       "${top}/*.[cC]" "${top}/*.[cC][cCpP]" "${top}/*.[cC][pPxX+][pPxX+]")
  if(NOT files)
    message(FATAL_ERROR "Cannot look for test files in ${folder}.")
  endif()
  # In a CMake list, a bracket that has no partner glues the later names to its own.
  set(files_and_one_more "${files};end")
  foreach(file IN LISTS files_and_one_more)
    if(file MATCHES "^([^;]*);")
      message(FATAL_ERROR "Rename tests/${CMAKE_MATCH_1}: CMake cannot take a lone bracket.")
    endif()
  endforeach()

  list(FILTER files EXCLUDE REGEX "^(bench|fuzz|support|system)/")
  # Editors keep copies in hidden folders and locks in .#NAME, and a Mac leaves ._NAME.
  list(FILTER files EXCLUDE REGEX "(^|/)[.]([^/]*/|[#_])")
  # A build among the sources leaves CMake's own sources, and our empty no_cases.cpp.
  list(FILTER files EXCLUDE REGEX "(^|/)CMakeFiles/")
  foreach(file IN LISTS files)
    if(file MATCHES "(^|/)no_cases[.]cpp$")
      file(SIZE "${folder}/${file}" bytes)
      if(bytes EQUAL 0)
        list(REMOVE_ITEM files "${file}")
      endif()
    endif()
  endforeach()
  set(test_files "${files}" PARENT_SCOPE)
endfunction()

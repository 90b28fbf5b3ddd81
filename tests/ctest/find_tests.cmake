# Finds the test files, both for CMake and for ctest, so that there is no list to edit.

# Sets `test_files` to their paths from `folder`. Further arguments are for file(GLOB_RECURSE).
function(find_test_files folder)
  # The glob would read these characters in the checkout's own path as a pattern.
  string(REGEX REPLACE "[[*?]" "[\\0]" top "${folder}")
  file(GLOB_RECURSE files RELATIVE "${folder}" ${ARGN}
       "${top}/*_test.cpp" "${top}/unit/*.cpp" "${top}/process/*.cpp" "${top}/transcripts/*.txt")
  if(NOT files)
    message(FATAL_ERROR "Cannot look for test files in ${folder}.")
  endif()
  list(REMOVE_DUPLICATES files)
  list(FILTER files EXCLUDE REGEX "(^|/)[.]")  # Hidden files, such as an editor's locks.
  set(test_files "${files}" PARENT_SCOPE)
endfunction()

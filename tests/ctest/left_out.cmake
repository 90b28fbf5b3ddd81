# Adds a failing test for each test file that this run would leave out.
# ctest runs this script as it reads its list of tests, which is before it builds. So `listed`,
# `for_other_systems` and `hash_when_listed` are from the last time that CMake wrote that list.
cmake_policy(VERSION 3.20)
get_filename_component(folder "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

# file(GLOB) would read these characters in the checkout's own path as a pattern.
string(REGEX REPLACE "[[*?]" "[\\0]" as_pattern "${folder}")
file(GLOB_RECURSE files RELATIVE "${folder}" "${as_pattern}/*_test.cpp" "${as_pattern}/unit/*.cpp"
     "${as_pattern}/process/*.cpp" "${as_pattern}/transcripts/*.txt")
if(NOT files)
  message(FATAL_ERROR "Cannot look for test files in ${folder}.")
endif()
list(REMOVE_DUPLICATES files)
list(REMOVE_ITEM files ${listed})
list(FILTER files EXCLUDE REGEX "(^|/)[.]")  # Hidden files, such as an editor's locks.
if(for_other_systems)
  list(FILTER files EXCLUDE REGEX "${for_other_systems}")
endif()

file(READ "${folder}/CMakeLists.txt" lists_now)
file(MD5 "${folder}/CMakeLists.txt" hash_now)
foreach(file IN LISTS files)
  # The advice is in the name, because plain ctest shows nothing else of a test.
  string(FIND "${lists_now}" "${file}" place)
  if(place EQUAL -1 OR hash_now STREQUAL hash_when_listed)
    set(name "${file} is left out: list it in tests/CMakeLists.txt")
  else()
    set(name "${file} is new in tests/CMakeLists.txt: run ctest again")
  endif()
  add_test("${name}" "${cmake_program}" -E false)
  # Even if -R picks only this test, the build brings the list up to date for the next run.
  set_tests_properties("${name}" PROPERTIES FIXTURES_REQUIRED built)
endforeach()

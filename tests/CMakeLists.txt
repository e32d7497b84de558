# Every FOLDER/test_*.c is a cmocka program, and every FOLDER/test_*.sh a script that is given the
# program to run. Status 77 means that a test was skipped. What a script links with the library
# needs the flags in $SANITIZERS.
if(WIN32)
  include(windows/Wine.cmake)
else()
  pkg_check_modules(TESTING REQUIRED IMPORTED_TARGET cmocka)
  add_library(cmocka ALIAS PkgConfig::TESTING)
  set(program $<TARGET_FILE:raycastle>)
  set(HOST_BUILD ${PROJECT_BINARY_DIR})
  set(left_out ^windows/)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" TOWN="${HOST_BUILD}/town")
target_link_libraries(support PUBLIC cli cmocka)

# What runs the program's own code looks for the bundled games beside itself, as the program does.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/games ${CMAKE_CURRENT_BINARY_DIR}/games SYMBOLIC)

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c */test_*.sh)
list(JOIN left_out | left_out)
list(FILTER tests EXCLUDE REGEX ${left_out})
foreach(file ${tests})
  string(REGEX REPLACE "^(.*)/test_(.*)\\..*$" "\\1_\\2" name ${file})
  if(file MATCHES "\\.c$")
    add_executable(${name} ${file})
    target_link_libraries(${name} PRIVATE support)
    add_test(NAME ${name} COMMAND ${name})
  else()
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${program})
  endif()
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600
    ENVIRONMENT "SANITIZERS=${SANITIZERS}")
endforeach()
if(WIN32) # they share one keyboard and one registry
  set_tests_properties(windows_window windows_home PROPERTIES RUN_SERIAL ON)
endif()

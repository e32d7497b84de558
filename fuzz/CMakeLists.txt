# The targets are in every build with tests, which use them too. Only toolchain.cmake adds libFuzzer.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(fuzzing STATIC ${sources})
target_include_directories(fuzzing PUBLIC ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(fuzzing PUBLIC support)

add_executable(fuzzer EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/main.c)
target_link_libraries(fuzzer PRIVATE fuzzing)
if(RAYCASTLE_FUZZ)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  target_compile_options(fuzzing PRIVATE -fno-sanitize=fuzzer-no-link)
endif()

target_link_libraries(faults_seeds PRIVATE fuzzing)
target_link_libraries(faults_allocation PRIVATE fuzzing)
foreach(test faults_allocation faults_editing)
  target_link_options(${test} PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
endforeach()

add_executable(soak ${CMAKE_CURRENT_LIST_DIR}/soak/main.c)
target_link_libraries(soak PRIVATE support)
add_test(NAME faults_soak COMMAND soak 20000)
set_target_properties(fuzzer soak PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

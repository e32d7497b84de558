# Builds the examples, on their own with an installed raycastle, or as part of its tests.
cmake_minimum_required(VERSION 3.21)
project(raycastle_examples LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
  find_package(raycastle 0.1 REQUIRED)
endif()
find_package(SDL2 REQUIRED)

foreach(example picture bot window)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE raycastle::raycastle)
endforeach()
target_link_libraries(window PRIVATE SDL2::SDL2)

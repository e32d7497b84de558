# What `raycastle export` makes a page of: WEB_FOLDER/raycastle.wasm and WEB_FOLDER/page.html.
get_filename_component(WEB_FOLDER ${PROJECT_BINARY_DIR}/../web ABSOLUTE) # beside the program

# Of `author`, a page needs only what finds Wolfenstein's files in a folder or a zip.
include(../cmake/Minizip.cmake)
add_layer(author USES wolf3d LINKS minizip ONLY file_system.c original.c original_sets.c zip.c)
target_compile_options(author PRIVATE -Os)

function(add_module name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE lab warnings)
  target_link_options(${name} PRIVATE -mexec-model=reactor)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS module/*.c)
add_module(raycastle ${sources})
target_link_libraries(raycastle PRIVATE author)
set_target_properties(raycastle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${WEB_FOLDER})

file(GLOB parts CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT ${WEB_FOLDER}/page.html DEPENDS ${parts} inline.cmake notices.txt
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${WEB_FOLDER}/page.html -P ${CMAKE_CURRENT_SOURCE_DIR}/inline.cmake)
add_custom_target(page DEPENDS raycastle ${WEB_FOLDER}/page.html)

# For the benchmark, which takes the same tour as `raycastle bench`.
add_module(tour ../bench/web/tour.c ../src/cli/bench_tour.c module/frame.c module/bridge.c)
target_include_directories(tour PRIVATE ../src)

# What `raycastle export` makes a page of: page.html and raycastle.wasm in WEB_FOLDER. For the page that
# takes the player's own files it is wolfenstein.html and wolfenstein.wasm, so that no other carries that.
get_filename_component(WEB_FOLDER ${PROJECT_BINARY_DIR}/../web ABSOLUTE) # beside the program

# Of `author`, that page needs only what finds Wolfenstein's files in a folder or a zip.
include(../cmake/Readers.cmake)
add_layer(author AS original_finder USES wolf3d LINKS minizip
  ONLY file_system.c original.c original_sets.c zip.c)

function(add_module name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/web)
  target_link_libraries(${name} PRIVATE lab warnings)
  target_link_options(${name} PRIVATE -mexec-model=reactor)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS module/*.c)
list(FILTER sources EXCLUDE REGEX "/(opening|originals)\\.c$")
add_module(raycastle ${sources} module/opening.c)
add_module(wolfenstein ${sources} module/originals.c)
target_link_libraries(wolfenstein PRIVATE original_finder)
set_target_properties(raycastle wolfenstein PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${WEB_FOLDER})
# Shorter numbers in the code save 1% of a page. lld 14 crashes if it is asked that for the editor.
set_property(TARGET raycastle wolfenstein APPEND PROPERTY LINK_OPTIONS LINKER:--compress-relocations)

file(GLOB parts CONFIGURE_DEPENDS page/*)
set(pages ${WEB_FOLDER}/page.html ${WEB_FOLDER}/wolfenstein.html)
foreach(page ${pages})
  add_custom_command(OUTPUT ${page} DEPENDS ${parts} inline.cmake scripts.cmake notices.txt
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${page} -P ${CMAKE_CURRENT_SOURCE_DIR}/inline.cmake)
endforeach()
add_custom_target(page DEPENDS raycastle wolfenstein ${pages})

# For the benchmark, which takes the same tour as `raycastle bench`.
add_module(tour ../bench/web/tour.c ../src/cli/bench_tour.c module/frame.c module/bridge.c)
target_include_directories(tour PRIVATE ../src)

if(WITH_EDITOR)
  add_subdirectory(editor)
endif()

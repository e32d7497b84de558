# Every NAME.c is a program. They are built with the tests, whose ways of making games they use.
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(bench_${name} PRIVATE support)
endforeach()
target_link_options(bench_allocations PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
target_link_libraries(bench_release_1 PRIVATE ${CMAKE_DL_LIBS})

# The town is a whole game only once it has Starter's pictures.
file(GLOB town_files CONFIGURE_DEPENDS town/*)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/town)
foreach(file ${town_files})
  configure_file(${file} ${PROJECT_BINARY_DIR}/town/ COPYONLY)
endforeach()
file(COPY ${PROJECT_SOURCE_DIR}/games/starter/art DESTINATION ${PROJECT_BINARY_DIR}/town)

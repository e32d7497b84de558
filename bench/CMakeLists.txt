# Every NAME.c is a program. They are built with the tests, whose ways of making games they use.
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
  target_link_libraries(bench_${name} PRIVATE support)
endforeach()
target_link_options(bench_allocations PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

# The tests as they are built for Windows, and run by Wine inside in_wine.sh. The scripts are given
# the program that is in the zip.
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
set(program ${HOST_BUILD}/raycastle-windows/raycastle.exe)

need_source(cmocka source)
add_library(cmocka STATIC ${source}/src/cmocka.c)
target_include_directories(cmocka SYSTEM PUBLIC ${source}/include)
target_compile_definitions(cmocka PRIVATE HAVE_SIGNAL_H HAVE_INTTYPES_H HAVE_MALLOC_H)
target_compile_options(cmocka PRIVATE -w)

set(left_out
  ^design/ ^library/.*sh$ ^library/test_threads ^packaging/ # of Linux's own library and packages
  ^cli/test_window ^faults/test_[^l] ^faults/test_libraries ^platform/
  ^editor/test_folders ^editor/test_window # they need its processes or limits
  ^audio/test_ogg ^author/test_samples ^author/test_tiled_editor) # they run its programs

# `readers` is the libraries that `author` reads and writes files with: Debian's packages, or for
# another system the parts that it needs of their sources.
if(NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(READERS REQUIRED IMPORTED_TARGET
    expat spng minizip zlib libzstd libcjson libutf8proc)
  add_library(readers ALIAS PkgConfig::READERS)
  return()
endif()

# minizip is only ever given bytes. It is kept from linking fopen, which would make a module ask for
# folders as it starts.
need_source(zlib zlib)
set(folder ${PROJECT_BINARY_DIR}/minizip)
file(CONFIGURE OUTPUT ${folder}/reading.c CONTENT [[
#include <stdio.h>
#define fopen(name, mode) NULL
#define USE_FILE32API
#include <ioapi.c>
#define fill_fopen64_filefunc(functions)
#include <unzip.c>
]])
file(CONFIGURE OUTPUT ${folder}/writing.c CONTENT [[
#include <zip.h>
#define fill_fopen64_filefunc(functions)
#include <zip.c>
]])
set(sources adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c uncompr.c zutil.c)
list(TRANSFORM sources PREPEND ${zlib}/)
add_library(minizip STATIC ${sources} ${folder}/reading.c ${folder}/writing.c)
target_include_directories(minizip SYSTEM PUBLIC ${zlib} ${zlib}/contrib/minizip)
target_compile_definitions(minizip PRIVATE NOCRYPT)
target_compile_options(minizip PRIVATE -w)
set_target_properties(minizip PROPERTIES C_EXTENSIONS ON)

# The Wolfenstein page needs no more than that, and of all pages only the editor's needs the rest.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  target_compile_definitions(minizip PRIVATE DYNAMIC_CRC_TABLE Z_TESTN=1) # smaller than stored tables
  if(NOT WITH_EDITOR)
    return()
  endif()
endif()

add_library(readers STATIC)
set_target_properties(readers PROPERTIES C_EXTENSIONS ON)
target_compile_options(readers PRIVATE -w)
target_link_libraries(readers PUBLIC minizip)

# add_reader(PACKAGE FOLDER patterns) compiles files of a source package's folder, which also has
# its headers.
function(add_reader package folder)
  need_source(${package} source)
  list(TRANSFORM ARGN PREPEND ${source}/${folder}/)
  file(GLOB files ${ARGN})
  target_sources(readers PRIVATE ${files})
  target_include_directories(readers SYSTEM PUBLIC ${source}/${folder})
endfunction()

add_reader(cjson . cJSON.c)
add_reader(expat expat/lib xmlparse.c xmlrole.c xmltok.c)
add_reader(libspng spng spng.c)
add_reader(libzstd lib common/*.c decompress/*.c)
add_reader(utf8proc . utf8proc.c)

# As Debian configures expat, so that a file is read alike on every system.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/expat/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
#ifdef __wasm__ // a page has no environment
#include <stdlib.h>
#define getenv(name) NULL
#define HAVE_ARC4RANDOM_BUF 1
#endif
]])
target_include_directories(readers PRIVATE ${PROJECT_BINARY_DIR}/expat)
target_compile_definitions(readers PRIVATE ZSTD_DISABLE_ASM
  PUBLIC CJSON_HIDE_SYMBOLS SPNG_STATIC UTF8PROC_STATIC XML_STATIC)

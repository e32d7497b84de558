# `readers` is the libraries that `author` reads and writes files with: Debian's packages, or for
# another system the parts that it needs of their sources.
if(NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(READERS REQUIRED IMPORTED_TARGET
    expat spng minizip zlib libzstd libcjson libutf8proc)
  add_library(readers ALIAS PkgConfig::READERS)
  return()
endif()

add_library(readers STATIC)
set_target_properties(readers PROPERTIES C_EXTENSIONS ON)
target_compile_options(readers PRIVATE -w)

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
add_reader(zlib . adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c
  uncompr.c zutil.c)
add_reader(zlib contrib/minizip ioapi.c unzip.c zip.c)

# As Debian configures expat, so that a file is read alike on every system.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/expat/expat_config.h CONTENT [[
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
]])
target_include_directories(readers PRIVATE ${PROJECT_BINARY_DIR}/expat)
target_compile_definitions(readers PRIVATE NOCRYPT ZSTD_DISABLE_ASM
  PUBLIC CJSON_HIDE_SYMBOLS SPNG_STATIC UTF8PROC_STATIC XML_STATIC)

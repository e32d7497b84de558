# minizip's reader and the part of zlib that it calls, from source. It is only ever given bytes, and
# is kept from linking fopen, which would make a module ask for folders as it starts.
need_source(zlib zlib)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/minizip.c CONTENT [[
#include <stdio.h>
#define fopen(name, mode) NULL
#include <ioapi.c>
#define fill_fopen64_filefunc(functions)
#include <unzip.c>
]])
set(sources adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
list(TRANSFORM sources PREPEND ${zlib}/)
add_library(minizip STATIC ${sources} ${PROJECT_BINARY_DIR}/minizip.c)
target_include_directories(minizip SYSTEM PUBLIC ${zlib} ${zlib}/contrib/minizip)
# These keep a page small: no stored tables of checksums, and no gzip.
target_compile_definitions(minizip PRIVATE DYNAMIC_CRC_TABLE Z_TESTN=1 NO_GZIP USE_FILE32API)
target_compile_options(minizip PRIVATE -w)

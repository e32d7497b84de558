# vorbis_decoder is libvorbis and libogg. Other processors and systems have no packages of them, so
# they compile the part that decodes.
if(NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(VORBIS REQUIRED IMPORTED_TARGET vorbis ogg)
  add_library(vorbis_decoder INTERFACE)
  target_link_libraries(vorbis_decoder INTERFACE PkgConfig::VORBIS)
  # Debian's libvorbis exports the linker's own symbols, and a library that links it would do so too.
  set(hidden ${PROJECT_BINARY_DIR}/vorbis/hidden.map)
  file(CONFIGURE OUTPUT ${hidden} CONTENT "{ local: __bss_start; _edata; _end; };\n")
  target_link_options(vorbis_decoder INTERFACE LINKER:--version-script=${hidden})
  return()
endif()

need_source(libogg ogg)
need_source(libvorbis vorbis)
set(folder ${PROJECT_BINARY_DIR}/vorbis)
file(CONFIGURE OUTPUT ${folder}/ogg/config_types.h CONTENT [[
#pragma once
#include <stdint.h>
typedef int16_t ogg_int16_t;
typedef uint16_t ogg_uint16_t;
typedef int32_t ogg_int32_t;
typedef uint32_t ogg_uint32_t;
typedef int64_t ogg_int64_t;
typedef uint64_t ogg_uint64_t;
]])

# libvorbis's own registry.c lists each part's encoder beside its decoder, which would keep the
# linker from leaving the encoder out of a page.
file(CONFIGURE OUTPUT ${folder}/parts.c CONTENT [[
#include <floor0.c>
#include <floor1.c>
#include <mapping0.c>
#include <res0.c>
#define RESIDUE(read) &(const vorbis_func_residue){.unpack = res0_unpack, .look = res0_look, \
    .free_info = res0_free_info, .free_look = res0_free_look, .inverse = read}
const vorbis_func_residue *const _residue_P[] = {
    RESIDUE(res0_inverse), RESIDUE(res1_inverse), RESIDUE(res2_inverse)};
const vorbis_func_floor *const _floor_P[] = {&floor0_exportbundle, &(const vorbis_func_floor){
    .unpack = floor1_unpack, .look = floor1_look, .free_info = floor1_free_info,
    .free_look = floor1_free_look, .inverse1 = floor1_inverse1, .inverse2 = floor1_inverse2}};
const vorbis_func_mapping *const _mapping_P[] = {&(const vorbis_func_mapping){
    .unpack = mapping0_unpack, .free_info = mapping0_free_info, .inverse = mapping0_inverse}};
]])
# The encoder also shares the function that sets a decoder up, unless its way in is never compiled.
file(CONFIGURE OUTPUT ${folder}/blocks.c CONTENT [[
#include <vorbis/codec.h>
#define vorbis_analysis_init static unused_analysis_init
#include <block.c>
]])

set(hot codebook.c mdct.c)
set(cold bitrate.c envelope.c info.c lpc.c lsp.c psy.c sharedbook.c smallft.c synthesis.c)
list(TRANSFORM hot PREPEND ${vorbis}/lib/)
list(TRANSFORM cold PREPEND ${vorbis}/lib/)
list(APPEND hot ${ogg}/src/bitwise.c ${folder}/parts.c ${folder}/blocks.c)
list(APPEND cold ${ogg}/src/framing.c)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  # The tables of window.c would add 37 KB to every page, so it works them out by Vorbis's formula.
  file(CONFIGURE OUTPUT ${folder}/windows.c CONTENT [[
#include <math.h>
const float *_vorbis_window_get(int number)
{
    static float windows[8192];
    int size = 32 << number;
    float *window = windows + size;
    for (int i = window[size - 1] ? size : 0; i < size; i++) {
        double wave = sin((i + 0.5) / size * M_PI / 2);
        window[i] = sin(wave * wave * M_PI / 2);
    }
    return window;
}
]])
  list(APPEND cold ${folder}/windows.c)
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -Os)
  set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Oz)
else()
  list(APPEND cold ${vorbis}/lib/window.c)
endif()
add_library(vorbis_decoder STATIC ${hot} ${cold})
target_include_directories(vorbis_decoder SYSTEM PUBLIC ${folder} ${ogg}/include ${vorbis}/include
  PRIVATE ${vorbis}/lib)
target_compile_definitions(vorbis_decoder PRIVATE alloca=__builtin_alloca)
set_target_properties(vorbis_decoder PROPERTIES C_EXTENSIONS ON)
target_compile_options(vorbis_decoder PRIVATE -w)
target_link_libraries(vorbis_decoder PRIVATE m)

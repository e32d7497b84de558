# Makes the fallback glyphs from packaged fonts, and compiles them into `author`. The fonts are
# needed only to build. On a system that keeps them elsewhere, set these four variables.
set(made ${PROJECT_BINARY_DIR}/packaged_fonts.c)
if(CMAKE_CROSSCOMPILING)
  set(made ${HOST_BUILD}/packaged_fonts.c)
endif()
target_sources(author PRIVATE ${made})
set_source_files_properties(${made} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

set(fonts /usr/share/fonts)
find_path(XFONTS_BASE 18x18ja.pcf.gz PATHS ${fonts}/X11/misc REQUIRED)
find_path(FONTS_DEJAVU_CORE DejaVuSans-Bold.ttf PATHS ${fonts}/truetype/dejavu REQUIRED)
find_path(FONTS_DROID_FALLBACK DroidSansFallbackFull.ttf PATHS ${fonts}/truetype/droid REQUIRED)
find_file(APACHE_LICENCE Apache-2.0 PATHS /usr/share/common-licenses REQUIRED)
pkg_check_modules(FONT_READERS REQUIRED IMPORTED_TARGET freetype2 libutf8proc)

add_executable(make_fallback src/author/fonts/main.c)
target_link_libraries(make_fallback PRIVATE content PkgConfig::FONT_READERS warnings)

add_custom_command(OUTPUT packaged_fonts.c font-notices.txt VERBATIM
  COMMAND make_fallback ${XFONTS_BASE} ${FONTS_DEJAVU_CORE} ${FONTS_DROID_FALLBACK}
    ${APACHE_LICENCE} packaged_fonts.c font-notices.txt
  DEPENDS src/author/fonts/main.c src/content/fallback.c src/content/fallback.h)

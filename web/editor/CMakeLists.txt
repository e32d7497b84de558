# editor.html, beside the program: the editor as one page. Only `make site` and the web's checks build it.
add_layer(author USES app LINKS readers)
add_layer(editor USES author)
include(${PROJECT_SOURCE_DIR}/cmake/Fallback.cmake)
target_compile_definitions(author PUBLIC _XOPEN_SOURCE=700)
target_compile_options(author PUBLIC -ftls-model=local-exec) # for errno

# It has no disk.c, so it would not link if anything in it reached for a disk.
file(GLOB sources CONFIGURE_DEPENDS module/*.c)
add_module(editor_module ${sources} ../module/bridge.c ../module/devices.c ../module/frame.c)
target_link_libraries(editor_module PRIVATE editor)

set(games standard starter shelf templates)
list(TRANSFORM games PREPEND games/)
list(TRANSFORM games REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS ${patterns})
add_custom_command(OUTPUT bundle.zip VERBATIM
  DEPENDS bundle.cmake ${bundled} raycastle ${WEB_FOLDER}/page.html
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} "-DPATTERNS=${patterns}" -DWEB=${WEB_FOLDER}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake)

find_path(LIBJS_CODEMIRROR lib/codemirror.js PATHS /usr/share/javascript/codemirror REQUIRED)
find_file(CODEMIRROR_LICENCE copyright PATHS /usr/share/doc/libjs-codemirror NO_DEFAULT_PATH REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Notices.cmake)
file(READ ../notices.txt notices)
string(APPEND notices "\nThe editor holds zlib and minizip too, and these:\n")
add_reader_notices()
add_notice(CodeMirror ${CODEMIRROR_LICENCE} "Copyright: [^\n]*")
add_notice("CodeMirror's licence" ${CODEMIRROR_LICENCE}
  "License: Expat\n Permission is hereby granted(\n |[^\n])*")
file(CONFIGURE OUTPUT notices.txt CONTENT "@notices@" @ONLY)

file(GLOB own_parts CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT ${HOST_BUILD}/editor.html VERBATIM
  DEPENDS inline.cmake ../scripts.cmake ${parts} ${own_parts} ${PROJECT_SOURCE_DIR}/src/ui/theme.h
    editor_module bundle.zip ${CMAKE_CURRENT_BINARY_DIR}/notices.txt
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${HOST_BUILD}/editor.html -DMODULE=$<TARGET_FILE:editor_module>
    -DCODEMIRROR=${LIBJS_CODEMIRROR} -DFONT_NOTICES=${HOST_BUILD}/font-notices.txt
    -P ${CMAKE_CURRENT_SOURCE_DIR}/inline.cmake)
add_custom_target(editor_page DEPENDS ${HOST_BUILD}/editor.html)
add_dependencies(editor_page page)

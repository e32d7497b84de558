# Writes OUTPUT: page/editor.html with its style, its scripts, MODULE, the bundle and CODEMIRROR inside it.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/../scripts.cmake)
set(folder ${CMAKE_CURRENT_LIST_DIR}/page)

function(read_packed variable)
  execute_process(COMMAND cat ${ARGN} COMMAND gzip -9n COMMAND base64 -w 1000
    OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

set(code lib/codemirror mode/xml/xml mode/lua/lua addon/comment/comment addon/dialog/dialog
  addon/fold/xml-fold addon/edit/closetag addon/edit/matchbrackets addon/search/searchcursor
  addon/search/search addon/selection/active-line)
list(TRANSFORM code REPLACE ".+" "${CODEMIRROR}/\\0.js")
read_packed(CODE_EDITOR ${code})
read_packed(MODULE ${MODULE})
execute_process(COMMAND base64 -w 1000 bundle.zip OUTPUT_VARIABLE BUNDLE COMMAND_ERROR_IS_FATAL ANY)

# The colours of the canvas, as --background and so on.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../../src/ui/theme.h colors REGEX "^#define [A-Z]+ 0x")
foreach(color ${colors})
  string(TOLOWER ${color} color)
  if(color MATCHES "^#define ([a-z]+) 0x(..)(......)u")
    string(APPEND THEME "--${CMAKE_MATCH_1}: #${CMAKE_MATCH_3}${CMAKE_MATCH_2}; ")
  endif()
endforeach()

add_script(${folder} main.js)
file(READ ${CODEMIRROR}/lib/codemirror.css CODE_STYLE)
file(READ ${folder}/editor.css STYLE)
file(READ ${folder}/../../page/worklet.js WORKLET)
file(READ ${folder}/../../../packaging/raycastle.svg ICON HEX)
string(REGEX REPLACE ".." "%\\0" ICON ${ICON})
file(READ notices.txt NOTICES)
file(READ ${FONT_NOTICES} FONTS)
configure_file(${folder}/editor.html ${OUTPUT} @ONLY)

# Writes OUTPUT: page/page.html with its style and scripts inside it.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/scripts.cmake)
set(folder ${CMAKE_CURRENT_LIST_DIR}/page)

# The Wolfenstein page has a script of its own in place of opening.js, and more on its cover.
if(OUTPUT MATCHES "/wolfenstein\\.html$")
  set(in_place_of_opening.js wolfenstein.js)
  file(READ ${folder}/files.css FILES_STYLE)
  file(READ ${folder}/files.html FILES)
endif()

add_script(${folder} main.js)
file(READ ${folder}/page.css STYLE)
string(REGEX REPLACE "\n +|/\\*[^*]*\\*/" " " STYLE "${STYLE}") # indentation and comments
file(READ ${folder}/worklet.js WORKLET)
configure_file(${folder}/page.html ${OUTPUT} @ONLY)
file(READ ${CMAKE_CURRENT_LIST_DIR}/notices.txt notices)
file(APPEND ${OUTPUT} "<!--\n${notices}-->\n")

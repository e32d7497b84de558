# Other processors have no packages to link, so they compile their libraries from source.
#
# need_source(PACKAGE VARIABLE) sets the variable to RAYCASTLE_SOURCES/PACKAGE, and fetches Debian's
# source package of that name if the folder is not there yet.
set(RAYCASTLE_SOURCES ${PROJECT_BINARY_DIR}/sources CACHE PATH
  "Has a folder of sources for each library, such as zlib; what it lacks is fetched from Debian")

function(need_source package variable)
  set(folder ${RAYCASTLE_SOURCES}/${package})
  if(NOT IS_DIRECTORY ${folder})
    execute_process(
      COMMAND bash ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/fetch_source.sh ${RAYCASTLE_SOURCES} ${package})
  endif()
  if(NOT IS_DIRECTORY ${folder})
    message(FATAL_ERROR "The source of ${package} could not be fetched with apt-get, which needs "
      "Debian's archive. Try again when it can be reached, or unpack the source yourself as\n"
      "  ${folder}\n"
      "OPTIONS=-DRAYCASTLE_SOURCES=FOLDER makes the build look in another folder, and "
      "OPTIONS=-DRAYCASTLE_WEB=OFF leaves out the page that needs it.")
  endif()
  set(${variable} ${folder} PARENT_SCOPE)
endfunction()

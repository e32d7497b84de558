# Writes bundle.zip, as module/bundle.h describes it: the files in SOURCE that match PATTERNS, and a
# game's page and module from WEB.
cmake_minimum_required(VERSION 3.21)
set(stage ${CMAKE_CURRENT_BINARY_DIR}/bundle)
file(REMOVE_RECURSE ${stage})
file(COPY ${WEB}/page.html ${WEB}/raycastle.wasm DESTINATION ${stage}/web)

file(GLOB_RECURSE names RELATIVE ${SOURCE} ${PATTERNS})
foreach(name ${names})
  file(SHA256 ${SOURCE}/${name} digest)
  file(WRITE ${stage}/${name} "")
  if(DEFINED first_${digest})
    string(APPEND copies "bundle.zip/${name}\tbundle.zip/${first_${digest}}\n")
  else()
    set(first_${digest} ${name})
    file(COPY_FILE ${SOURCE}/${name} ${stage}/${name})
  endif()
endforeach()
file(WRITE ${stage}/copies.txt "${copies}")

execute_process(WORKING_DIRECTORY ${stage} COMMAND_ERROR_IS_FATAL ANY
  COMMAND ${CMAKE_COMMAND} -E tar cf ../bundle.zip --format=zip --mtime=2000-01-01
    copies.txt web/page.html web/raycastle.wasm ${names})

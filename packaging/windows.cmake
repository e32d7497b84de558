# Makes BUILD/raycastle-windows.zip of the bare programs in BUILD/mingw, and BUILD/windows, which
# `raycastle export --for windows` needs. DRESS is the dress_program tool.
cmake_minimum_required(VERSION 3.21)
set(source ${CMAKE_CURRENT_LIST_DIR}/..)
set(bare ${BUILD}/mingw)
set(top ${BUILD}/raycastle-windows)

file(REMOVE_RECURSE ${top})
file(MAKE_DIRECTORY ${BUILD}/windows ${top})
file(COPY_FILE ${bare}/exported.exe ${BUILD}/windows/game.bin) # a name that nobody double-clicks
file(COPY_FILE ${bare}/notices.txt ${BUILD}/windows/notices.txt)

# raycastle.png is raycastle.svg at 256x256.
function(dress from to)
  execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${DRESS} ${bare}/${from} raycastle ${source}/packaging/raycastle.png ${top}/${to})
endfunction()
dress(raycastle.exe raycastle.exe)
dress(windowed.exe "Play raycastle.exe")

file(COPY ${source}/games ${source}/docs ${source}/README.md ${source}/packaging/read-me-first.txt
  ${BUILD}/web ${BUILD}/windows ${bare}/notices.txt DESTINATION ${top})
file(GLOB entries RELATIVE ${top} ${top}/*)
execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY ${top}
  COMMAND ${CMAKE_COMMAND} -E tar cf ${top}.zip --format=zip ${entries})

# What `cmake --install` puts where, and the packages of it. No installed file holds the prefix, so
# the tree can be moved.
include(CMakePackageConfigHelpers)

set(data ${CMAKE_INSTALL_DATADIR}/raycastle)
set(for_cmake ${CMAKE_INSTALL_LIBDIR}/cmake/raycastle)

# The way from one installed folder to another. Each is absolute, or relative to the prefix.
function(way variable from to)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY ${from} OUTPUT_VARIABLE ${variable})
  set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()

# ---- The program ----

way(program_to_data ${CMAKE_INSTALL_BINDIR} ${data})
target_compile_definitions(platform PRIVATE PROGRAM_TO_DATA="${program_to_data}")

# The program tells its own options and schema, so neither can fall behind.
add_custom_command(OUTPUT raycastle.6 new/game.xsd DEPENDS raycastle man_page.sh VERBATIM
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/man_page.sh $<TARGET_FILE:raycastle> raycastle.6
  COMMAND raycastle new new --force > new.log)
add_custom_target(manuals ALL DEPENDS raycastle.6)

install(TARGETS raycastle)
install(DIRECTORY ../games DESTINATION ${data})
if(RAYCASTLE_WEB)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/web DESTINATION ${data})
endif()
install(DIRECTORY ${PROJECT_BINARY_DIR}/windows DESTINATION ${data} OPTIONAL)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/new/game.xsd DESTINATION ${data})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/raycastle.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES completion.sh RENAME raycastle
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES raycastle.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES raycastle.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(DIRECTORY ../docs ../examples TYPE DOC)
install(FILES ../README.md ${PROJECT_BINARY_DIR}/font-notices.txt TYPE DOC)
install(FILES ../web/notices.txt RENAME library-notices.txt TYPE DOC)
install(FILES ../LICENSE RENAME copyright TYPE DOC)

# ---- The library ----

install(FILES ../include/raycastle.h TYPE INCLUDE)
install(TARGETS shared static EXPORT raycastle-targets
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

way(lib_to_include ${CMAKE_INSTALL_LIBDIR} ${CMAKE_INSTALL_INCLUDEDIR})
way(lib_to_games ${CMAKE_INSTALL_LIBDIR} ${data}/games)
list(JOIN LIBRARY_NEEDS " -l" needs)
configure_file(raycastle.pc.in raycastle.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/raycastle.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

configure_file(raycastle-config.cmake.in raycastle-config.cmake @ONLY)
write_basic_package_version_file(raycastle-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT raycastle-targets NAMESPACE raycastle:: DESTINATION ${for_cmake})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/raycastle-config.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/raycastle-config-version.cmake DESTINATION ${for_cmake})

# ---- The packages ----

add_executable(dress_program EXCLUDE_FROM_ALL ../src/author/windows/main.c)
target_link_libraries(dress_program PRIVATE author warnings)
add_custom_target(windows VERBATIM
  COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DDRESS=$<TARGET_FILE:dress_program>
    -P ${CMAKE_CURRENT_SOURCE_DIR}/windows.cmake)
add_dependencies(windows windows_programs dress_program web)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME raycastle-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The raycastle authors")
set(CPACK_PACKAGE_DESCRIPTION
  "raycastle plays its own games, games made of images and XML, and Wolfenstein 3D
from the player's own files. This package has the program, the games and the
C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# Only for linking with the static library.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcjson-dev, libexpat1-dev, libminizip-dev, libspng-dev, \
libutf8proc-dev, libvorbis-dev, libzstd-dev, zlib1g-dev")
include(CPack)

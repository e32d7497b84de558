cmake_minimum_required(VERSION 3.21)
file(STRINGS include/raycastle.h version REGEX "define RC_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(raycastle VERSION ${version} DESCRIPTION "A raycasting game engine" LANGUAGES C)

option(RAYCASTLE_TESTS "Build the tests" OFF)
option(RAYCASTLE_WEB "Build the WebAssembly module and the page that exports need" ON)
option(RAYCASTLE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RAYCASTLE_RACES "Build with ThreadSanitizer" OFF)
option(RAYCASTLE_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2 -g")
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds would make the picture differ between processors and kernels.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(RAYCASTLE_SANITIZE)
  set(CMAKE_C_FLAGS_RELEASE "-O1 -g")
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  set(SANITIZERS -fsanitize=address,undefined)
elseif(RAYCASTLE_RACES)
  set(CMAKE_C_FLAGS_RELEASE "-O1 -g")
  set(SANITIZERS -fsanitize=thread)
  add_compile_options(${SANITIZERS})
endif()
add_link_options(${SANITIZERS})

# The program and the libraries are made of the same objects. With all but raycastle.h hidden, they
# are as fast as those of a program alone.
if(NOT CMAKE_CROSSCOMPILING)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_C_VISIBILITY_PRESET hidden)
  add_compile_options(-fno-semantic-interposition)
endif()

add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes
  -Wmissing-prototypes -Wformat=2 -Wvla -Wundef -Wno-missing-field-initializers
  $<$<BOOL:${RAYCASTLE_WERROR}>:-Werror>)
if(WIN32)
  # GCC checks formats against Microsoft's printf, though MinGW's is in use, and trips over its isnan.
  target_compile_options(warnings INTERFACE
    -Wno-format -Wno-format-nonliteral -Wno-format-security -Wno-float-conversion)
endif()

find_package(PkgConfig REQUIRED)
include(cmake/Sources.cmake)
include(cmake/Vorbis.cmake)
include(cmake/Lua.cmake)
include(cmake/Layers.cmake)
add_layer(base)
add_layer(content  USES base)
add_layer(wolf3d   USES content)
add_layer(world    USES content)
add_layer(rules    USES world)
add_script_layer(  USES rules)
add_layer(render   USES world LINKS m)
add_layer(audio    USES content LINKS vorbis_decoder m)
add_layer(ui       USES content LINKS m)
add_layer(app      USES script render audio wolf3d ui)
add_layer(lab      USES app)

# The layers so far need only libc, and are all that is built for a game's page and for the ARM check.
add_executable(runner EXCLUDE_FROM_ALL tests/web/runner.c)
target_include_directories(runner PRIVATE tests)
target_link_libraries(runner PRIVATE app)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  # Every page carries the whole engine, so what takes no part of a frame's time is made small.
  file(GLOB_RECURSE cold src/content/*.c src/lab/*.c src/app/api/*.c src/app/input/*.c src/app/pages/*.c src/app/shell/*.c src/app/store/*.c
    src/audio/ogg_file.c src/rules/free/edits.c src/rules/free/spawns.c src/world/redraw.c
    src/world/legend.c src/render/reference.c src/render/heights/paint.c src/wolf3d/map_set.c
    src/rules/classic/*.c src/rules/kits/*.c src/rules/campaign.c src/rules/carry_over.c src/rules/talk.c)
  list(FILTER cold EXCLUDE REGEX "/content/(image|mosaic|texture)\\.c$")
  set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Oz)
  foreach(layer world rules ui app) # which take a small part
    target_compile_options(${layer} PRIVATE -Os)
  endforeach()
  set_source_files_properties(src/ui/canvas.c PROPERTIES COMPILE_OPTIONS -O2)
  add_subdirectory(web)
endif()
if(CMAKE_CROSSCOMPILING AND NOT WIN32)
  return()
endif()

include(cmake/Readers.cmake)
include(cmake/Sdl.cmake)
add_layer(author   USES app LINKS readers)
add_layer(editor   USES author)
add_layer(platform USES author LINKS sdl WITHOUT linux windows)
add_layer(cli      USES platform lab editor)
include(cmake/Fallback.cmake)

# A folder of `platform` has all that is particular to a system. Its disk.c serves `author`, and so
# belongs to the library too.
set(system $<IF:$<PLATFORM_ID:Windows>,src/platform/windows,src/platform/linux>)
target_sources(author PRIVATE ${system}/disk.c $<$<PLATFORM_ID:Windows>:${system}/wide.c>)
target_sources(platform PRIVATE ${system}/system.c ${system}/text_editor.c ${system}/chooser.c
  $<$<NOT:$<PLATFORM_ID:Windows>>:${system}/programs.c>)
set_source_files_properties(src/platform/windows/disk.c src/platform/windows/wide.c
  PROPERTIES INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/layers/platform)
target_compile_definitions(author PUBLIC _XOPEN_SOURCE=700)

add_executable(raycastle src/cli/main.c)
target_link_libraries(raycastle PRIVATE cli warnings)

if(WIN32)
  enable_testing()
  include(cmake/Windows.cmake)
  add_subdirectory(tests)
  return()
endif()

add_executable(reference EXCLUDE_FROM_ALL src/author/manual/main.c)
target_link_libraries(reference PRIVATE author warnings)

add_executable(record_demo EXCLUDE_FROM_ALL art/brimstone-maps/record_demo.c)
target_link_libraries(record_demo PRIVATE author warnings)

# The program looks for the bundled games, and for `web`, beside itself.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/games ${PROJECT_BINARY_DIR}/games SYMBOLIC)

include(cmake/OtherProcessors.cmake)
if(RAYCASTLE_WEB)
  build_for(wasm32 TARGET web ALL BUILDS page)
  build_for(wasm32 TARGET web_editor BUILDS editor_page AFTER web author OPTIONS -DWITH_EDITOR=ON)
  build_for(wasm32 TARGET web_checks BUILDS runner tour AFTER web_editor)
else()
  add_custom_target(web)
endif()
build_for(arm64 TARGET arm_checks BUILDS runner)
build_for(mingw TARGET windows_programs BUILDS programs AFTER author)
build_for(mingw TARGET windows_checks BUILDS all AFTER windows runner)

include(GNUInstallDirs)
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON) # or packaging would build the tests too
include(cmake/Libraries.cmake)
add_subdirectory(packaging)
# All that `cmake --install` needs, which is what plain `make` builds.
add_custom_target(product)
add_dependencies(product raycastle web shared static manuals)

if(RAYCASTLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(fuzz)
  link_libraries(warnings)
  add_subdirectory(examples)
endif()

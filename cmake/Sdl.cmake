# `sdl` is Debian's package, or for Windows a static library from its source.
add_library(sdl INTERFACE)
if(NOT WIN32)
  pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
  target_link_libraries(sdl INTERFACE PkgConfig::SDL)
  return()
endif()

# In a function, so that these settings are for SDL alone.
function(add_sdl)
  need_source(libsdl2 source)
  foreach(unused SHARED TEST OPENGL OPENGLES VULKAN)
    set(SDL_${unused} OFF CACHE BOOL "")
  endforeach()
  set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
  set(CMAKE_C_EXTENSIONS ON)
  set(CMAKE_C_FLAGS_RELEASE "-O2 -w")
  add_subdirectory(${source} sdl EXCLUDE_FROM_ALL)
endfunction()
add_sdl()
target_link_libraries(sdl INTERFACE SDL2-static)
target_compile_definitions(sdl INTERFACE SDL_MAIN_HANDLED)
target_include_directories(sdl SYSTEM INTERFACE
  $<TARGET_PROPERTY:SDL2-static,INTERFACE_INCLUDE_DIRECTORIES>)

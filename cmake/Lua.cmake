# Lua is compiled from its source on every system, by src/script/lua/core.c, which says why. This
# gives that file the source, and empty stand-ins for the headers that Lua asks for but need not use.
need_source(lua5.4 lua)
set(folder ${PROJECT_BINARY_DIR}/lua)
file(CONFIGURE OUTPUT ${folder}/lua5.4-deb-multiarch.h CONTENT "")
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  file(CONFIGURE OUTPUT ${folder}/setjmp.h CONTENT "")
endif()
add_library(lua_source INTERFACE)
target_include_directories(lua_source SYSTEM INTERFACE ${lua}/src ${folder})

# add_script_layer(USES other layers) is add_layer for src/script. Every page carries it, so there it
# is made small rather than fast.
function(add_script_layer)
  add_layer(script ${ARGN} LINKS lua_source m)
  # So that the linker drops what scripts are not given, such as Lua's functions for files.
  target_compile_options(script PRIVATE -ffunction-sections -fdata-sections)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    target_compile_options(script PRIVATE -Oz -ftls-model=local-exec)
  endif()
endfunction()

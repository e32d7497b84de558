# add_layer(NAME USES other layers LINKS libraries ONLY files WITHOUT folders AS target) makes a library
# of src/NAME, or of a part of it.
#
# A layer's include path holds links to its own folder and to those of the layers it uses, and
# nothing else, so an #include that reaches up or sideways does not compile.
function(add_layer name)
  cmake_parse_arguments(LAYER "" "AS" "USES;LINKS;ONLY;WITHOUT" ${ARGN})
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  set(window ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${window})
  file(CREATE_LINK ${folder} ${window}/${name} SYMBOLIC)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  foreach(other ${LAYER_WITHOUT})
    list(FILTER sources EXCLUDE REGEX "/src/${name}/${other}/")
  endforeach()
  if(LAYER_ONLY)
    list(TRANSFORM LAYER_ONLY PREPEND ${folder}/ OUTPUT_VARIABLE sources)
  endif()
  if(LAYER_AS)
    set(name ${LAYER_AS})
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${window} ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${name} PUBLIC ${LAYER_USES} ${LAYER_LINKS} PRIVATE warnings)
endfunction()

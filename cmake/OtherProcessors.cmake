# build_for(PROCESSOR TARGET name [ALL] [AFTER others] [OPTIONS for CMake] BUILDS targets) makes a target
# that builds those with cmake/PROCESSOR.cmake, in a build folder of its own inside this one.
function(build_for processor)
  cmake_parse_arguments(BUILD "ALL" "TARGET" "AFTER;OPTIONS;BUILDS" ${ARGN})
  set(folder ${PROJECT_BINARY_DIR}/${processor})
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  add_custom_target(${BUILD_TARGET}
    COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B ${folder} -G ${CMAKE_GENERATOR}
      --log-level=WARNING --toolchain ${PROJECT_SOURCE_DIR}/cmake/${processor}.cmake
      --no-warn-unused-cli -DHOST_BUILD=${PROJECT_BINARY_DIR} -DRAYCASTLE_WERROR=${RAYCASTLE_WERROR}
      -DRAYCASTLE_SOURCES=${RAYCASTLE_SOURCES} ${BUILD_OPTIONS}
    COMMAND ${CMAKE_COMMAND} -E env --unset=MAKEFLAGS
      ${CMAKE_COMMAND} --build ${folder} -j ${cores} --target ${BUILD_BUILDS}
    USES_TERMINAL)
  set_target_properties(${BUILD_TARGET} PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${BUILD_ALL}>>)
  if(BUILD_AFTER)
    add_dependencies(${BUILD_TARGET} ${BUILD_AFTER})
  endif()
endfunction()

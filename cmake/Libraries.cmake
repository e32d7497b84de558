# libraycastle, shared and static: the objects of `author` and of the layers below it, less those
# that no function in raycastle.h reaches.
set(layers base content wolf3d world rules script render audio ui app author)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)

add_library(shared SHARED ${objects})
target_link_libraries(shared PRIVATE readers vorbis_decoder m)
target_link_options(shared PRIVATE LINKER:--gc-sections)
# The 0 stays for as long as programs that were linked with an earlier release still run.
set_target_properties(shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

# An archive cannot hide a name that its members share, so they are joined into one first. Their
# sections stay apart, which lets a program's own --gc-sections drop what it does not use.
add_custom_command(OUTPUT raycastle.o DEPENDS ${layers} ${objects} COMMAND_EXPAND_LISTS VERBATIM
  COMMAND ${CMAKE_LINKER} -r --gc-sections --gc-keep-exported
    --unique=.text* --unique=.data* --unique=.rodata* -o raycastle.o ${objects}
  COMMAND ${CMAKE_OBJCOPY} --strip-debug --wildcard --keep-global-symbol=rc_* raycastle.o)
add_library(static STATIC raycastle.o)
set(LIBRARY_NEEDS ${READERS_LIBRARIES} ${VORBIS_LIBRARIES} m)
target_link_libraries(static INTERFACE ${LIBRARY_NEEDS})

set_target_properties(shared static PROPERTIES OUTPUT_NAME raycastle LINKER_LANGUAGE C)
set_target_properties(shared PROPERTIES EXPORT_NAME raycastle)
target_include_directories(shared INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
add_library(raycastle::raycastle ALIAS shared)

# What `coyote dev` needs of a build, which it asks for with COYOTE_DEV: a game is then a shared object with no engine
# in it, and NAME-dev is a program with all of the engine, which loads one version of the game after another.
include_guard(GLOBAL)

# coyote_name_libraries(ENGINE SIM HEADERS) gives the first two targets the names that games link.
function(coyote_name_libraries engine sim headers)
  if(NOT COYOTE_DEV)
    add_library(coyote::coyote ALIAS ${engine})
    add_library(coyote::sim ALIAS ${sim})
    return()
  endif()
  set_property(GLOBAL PROPERTY COYOTE_DEV_ENGINE ${engine})
  add_library(coyote_for_programs INTERFACE)
  target_link_libraries(coyote_for_programs INTERFACE ${headers}
    $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${engine}>)
  add_library(coyote::coyote ALIAS coyote_for_programs)
  add_library(coyote::sim ALIAS coyote_for_programs)
endfunction()

function(_coyote_add_dev_program name)
  get_property(engine GLOBAL PROPERTY COYOTE_DEV_ENGINE)
  get_filename_component(source ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src ABSOLUTE)
  add_executable(${name}-dev ${source}/devtools/live/program/main.c)
  target_include_directories(${name}-dev PRIVATE ${source})
  set_target_properties(${name}-dev PROPERTIES ENABLE_EXPORTS ON)
  target_link_libraries(${name}-dev PRIVATE -Wl,--whole-archive ${engine} -Wl,--no-whole-archive ${CMAKE_DL_LIBS})
  add_dependencies(${name} ${name}-dev)

  # A game's own names win over the C library's, as they do in a program.
  set_target_properties(${name} PROPERTIES C_VISIBILITY_PRESET default CXX_VISIBILITY_PRESET default)
  target_link_options(${name} PRIVATE LINKER:--wrap=cy_run,--wrap=cy_run_shipped,-Bsymbolic,--undefined=main)
  file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/coyote-games/${name}
    CONTENT "$<TARGET_FILE:${name}>\n$<TARGET_FILE:${name}-dev>")
endfunction()

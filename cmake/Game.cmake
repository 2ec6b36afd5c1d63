# coyote_add_game(NAME SOURCES file... [ASSETS folder] [LINK target...] [SHIPPED] [NO_INSTALL])
#
# Makes the program NAME, which finds its assets from any folder: beside itself as NAME.assets in the build
# tree, and in share/NAME/assets once installed. SHIPPED, or the option COYOTE_SHIPPED, leaves the developer
# tools out.
include(${CMAKE_CURRENT_LIST_DIR}/Compiler.cmake)
option(COYOTE_SHIPPED "Build games without the developer tools" OFF)

function(coyote_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "SHIPPED;NO_INSTALL" "ASSETS" "SOURCES;LINK")
  if("LEAN" IN_LIST ARGN OR "WITHOUT" IN_LIST ARGN)
    message(FATAL_ERROR "coyote_add_game(${name}): LEAN and WITHOUT are gone since Coyote 0.2, in which one module "
      "serves a page. Delete both words with the files and parts that follow them. For a smaller page without the "
      "developer tools, add SHIPPED or configure with -DCOYOTE_SHIPPED=ON.")
  endif()
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES)
    message(FATAL_ERROR "Usage: coyote_add_game(NAME SOURCES file... [ASSETS folder] [LINK target...])")
  endif()
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LINK} coyote::coyote)
  if(arg_SHIPPED OR COYOTE_SHIPPED)
    target_compile_definitions(${name} PRIVATE CY_SHIPPED)
  endif()
  coyote_drop_unused(${name})

  set(assets)
  if(arg_ASSETS)
    get_filename_component(assets ${arg_ASSETS} ABSOLUTE)
    if(NOT IS_DIRECTORY ${assets})
      message(FATAL_ERROR "coyote_add_game(${name}): there is no folder ${assets}")
    endif()
  endif()

  if(EMSCRIPTEN)
    include(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Web.cmake)
    coyote_add_page(${name} "${assets}")
    return()
  endif()
  if(assets)
    _coyote_place_assets(${name} ${assets})
  endif()
  if(NOT arg_NO_INSTALL)
    install(TARGETS ${name} RUNTIME DESTINATION bin)
    if(assets)
      install(DIRECTORY ${assets}/ DESTINATION share/${name}/assets)
    endif()
  endif()
endfunction()

# A link lets a running game see edits at once. Windows gets a copy on every build, as links need privileges.
function(_coyote_place_assets name assets)
  set(place $<TARGET_FILE_DIR:${name}>/${name}.assets)
  if(WIN32)
    add_custom_target(${name}-assets COMMAND ${CMAKE_COMMAND} -E copy_directory ${assets} ${place} VERBATIM)
    add_dependencies(${name} ${name}-assets)
  else()
    add_custom_command(TARGET ${name} POST_BUILD
      COMMAND ${CMAKE_COMMAND} -E create_symlink ${assets} ${place} VERBATIM)
  endif()
endfunction()

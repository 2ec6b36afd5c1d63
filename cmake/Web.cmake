# coyote_add_page(NAME ASSETS) turns the Emscripten program NAME into the folder site/NAME of
# the build tree: a page that any static server can serve. coyote_add_game calls it. The target's property
# COYOTE_CONTROLS is shown under the game.
include_guard(GLOBAL)

function(_coyote_link_module target site root)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME game SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${site} LINK_DEPENDS ${root}/web/library.js)
  target_link_options(${target} PRIVATE
    "SHELL:--js-library \"${root}/web/library.js\""
    -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain
    -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,print,printErr,thisProgram
    -sFILESYSTEM=0 -sASSERTIONS=0 -sTEXTDECODER=2 -sMALLOC=emmalloc
    -sINITIAL_MEMORY=8MB -sALLOW_MEMORY_GROWTH=1
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0)
  # Since Emscripten 4, BigInt is the default and its setting is deprecated. The stack's setting was renamed.
  if(EMSCRIPTEN_VERSION VERSION_LESS 4)
    target_link_options(${target} PRIVATE -sWASM_BIGINT=1 -sTOTAL_STACK=1MB)
  else()
    target_link_options(${target} PRIVATE -sSTACK_SIZE=1MB)
  endif()
endfunction()

function(coyote_add_page name assets)
  get_filename_component(root ${CMAKE_CURRENT_FUNCTION_LIST_DIR} DIRECTORY)
  set(site ${CMAKE_BINARY_DIR}/site/${name})
  _coyote_link_module(${name} ${site} ${root})

  # The same objects, linked with what src/host/web/host.c refers to only weakly.
  add_executable(${name}-software $<TARGET_OBJECTS:${name}>)
  target_link_libraries(${name}-software PRIVATE $<TARGET_PROPERTY:${name},LINK_LIBRARIES>)
  target_link_options(${name}-software PRIVATE $<TARGET_PROPERTY:${name},LINK_OPTIONS>
    -Wl,--undefined=cy_open_software -Wl,--undefined=cy_png_encode)
  set_target_properties(${name}-software PROPERTIES LINKER_LANGUAGE C
    OUTPUT_NAME software SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${site} LINK_DEPENDS ${root}/web/library.js)
  add_dependencies(${name}-software ${name})

  set(controls ${CMAKE_CURRENT_BINARY_DIR}/${name}-controls.txt)
  file(GENERATE OUTPUT ${controls} CONTENT "$<TARGET_PROPERTY:${name},COYOTE_CONTROLS>")
  add_custom_target(${name}-page ALL
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DSITE=${site} -DASSETS=${assets} -DCONTROLS_FILE=${controls}
      -P ${root}/web/write-page.cmake VERBATIM)
  add_dependencies(${name}-page ${name}-software)
endfunction()

# coyote_add_page(NAME ASSETS) turns the Emscripten program NAME into the folder site/NAME of
# the build tree: a page that any static server can serve. coyote_add_game calls it. The target's property
# COYOTE_CONTROLS is shown under the game.
include_guard(GLOBAL)

function(_coyote_link_module target file site root)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${file} SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${site} LINK_DEPENDS ${root}/web/library.js)
  target_link_options(${target} PRIVATE
    "SHELL:--js-library \"${root}/web/library.js\""
    -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain
    -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,print,printErr,thisProgram
    -sWASM_BIGINT=1 -sFILESYSTEM=0 -sASSERTIONS=0 -sTEXTDECODER=2 -sSUPPORT_LONGJMP=0 -sMALLOC=emmalloc
    -sTOTAL_STACK=1MB -sINITIAL_MEMORY=8MB -sALLOW_MEMORY_GROWTH=1
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0)
endfunction()

# The command that minifies the script named after it, or nothing where terser does not run.
function(_coyote_minifier variable)
  find_program(COYOTE_TERSER terser NO_CMAKE_FIND_ROOT_PATH DOC "Minifies a page's scripts")
  set(${variable} "" PARENT_SCOPE)
  # Debian's cannot start under a Node that is not Debian's, unless NODE_PATH is set.
  execute_process(COMMAND ${COYOTE_TERSER} --version RESULT_VARIABLE failure OUTPUT_QUIET ERROR_QUIET)
  if(NOT failure)
    set(${variable} ${COYOTE_TERSER} --compress passes=3 --mangle --module PARENT_SCOPE)
  endif()
endfunction()

function(_coyote_add_page_scripts folder root)
  _coyote_minifier(minify)
  file(GLOB sources ${root}/web/page/*.js)
  add_custom_command(OUTPUT ${folder}/coyote.js ${folder}/page.js ${folder}/worklet.js
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} "-DTERSER=${minify}" -P ${root}/web/write-scripts.cmake
    DEPENDS ${sources} ${root}/web/write-scripts.cmake VERBATIM)
  add_custom_target(coyote-page-scripts DEPENDS ${folder}/coyote.js)
endfunction()

function(coyote_add_page name assets)
  get_filename_component(root ${CMAKE_CURRENT_FUNCTION_LIST_DIR} DIRECTORY)
  set(site ${CMAKE_BINARY_DIR}/site/${name})
  _coyote_link_module(${name} game ${site} ${root})
  set(programs ${name})
  set(plain game)
  set(scripts ${CMAKE_BINARY_DIR}/page-scripts)
  if(NOT TARGET coyote-page-scripts)
    _coyote_add_page_scripts(${scripts} ${root})
  endif()
  set(controls ${CMAKE_CURRENT_BINARY_DIR}/${name}-controls.txt)
  file(GENERATE OUTPUT ${controls} CONTENT "$<TARGET_PROPERTY:${name},COYOTE_CONTROLS>")
  add_custom_target(${name}-page ALL
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DSITE=${site} -DASSETS=${assets} -DCONTROLS_FILE=${controls}
      -DPLAIN=${plain} -DSCRIPTS=${scripts} -P ${root}/web/write-page.cmake VERBATIM)
  add_dependencies(${name}-page ${programs} coyote-page-scripts)
endfunction()

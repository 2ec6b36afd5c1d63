# coyote_add_page(NAME ASSETS LEAN) turns the Emscripten program NAME into the folder site/NAME of the build
# tree: a page that any static server can serve. coyote_add_game calls it. The target's property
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

# The program again, from `sources`, without the developer tools or anything that needs a flag.
function(_coyote_add_lean_module name sources site root)
  set(lean ${root}/src/app/web/lean.c)
  add_executable(${name}-lean ${sources} ${lean})
  set_source_files_properties(${lean} PROPERTIES INCLUDE_DIRECTORIES ${root}/src)
  target_compile_definitions(${name}-lean PRIVATE CY_SHIPPED $<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>)
  target_include_directories(${name}-lean PRIVATE $<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>)
  get_target_property(libraries ${name} LINK_LIBRARIES)
  target_link_libraries(${name}-lean PRIVATE ${libraries})
  _coyote_link_module(${name}-lean lean ${site} ${root})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lean})
  file(STRINGS ${lean} replaced REGEX "^INSTEAD")
  list(TRANSFORM replaced REPLACE "^INSTEAD[^,]*, ([a-z_]+).*" "-Wl,--wrap=\\1")
  target_link_options(${name}-lean PRIVATE ${replaced})
endfunction()

function(coyote_add_page name assets lean_sources)
  get_filename_component(root ${CMAKE_CURRENT_FUNCTION_LIST_DIR} DIRECTORY)
  set(site ${CMAKE_BINARY_DIR}/site/${name})
  _coyote_link_module(${name} game ${site} ${root})
  set(programs ${name})
  set(plain game)
  if(lean_sources)
    _coyote_add_lean_module(${name} "${lean_sources}" ${site} ${root})
    list(APPEND programs ${name}-lean)
    set(plain lean)
  endif()
  set(controls ${CMAKE_CURRENT_BINARY_DIR}/${name}-controls.txt)
  file(GENERATE OUTPUT ${controls} CONTENT "$<TARGET_PROPERTY:${name},COYOTE_CONTROLS>")
  add_custom_target(${name}-page ALL
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DSITE=${site} -DASSETS=${assets} -DCONTROLS_FILE=${controls}
      -DPLAIN=${plain} -P ${root}/web/write-page.cmake
    DEPENDS ${programs} VERBATIM)
endfunction()

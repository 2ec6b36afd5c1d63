# A page's lean module: the program again, without the developer tools, anything that needs a flag, or the
# parts that its game names. src/base/lean.h says how they fall away.
include_guard(GLOBAL)

# Emscripten 3.1 turns inlining off at -Oz, and then each small vector travels through the stack.
set_property(GLOBAL PROPERTY COYOTE_LEAN_OPTIONS -flto -finline-functions)

# All lean modules share this build of the engine.
function(_coyote_add_lean_engine root)
  get_target_property(layers coyote-engine SOURCES)
  list(TRANSFORM layers REPLACE "^.<TARGET_OBJECTS:(.*)>$" "\\1")
  list(REMOVE_ITEM layers coyote_layer_devtools)
  list(TRANSFORM layers REPLACE ".+" "$<TARGET_PROPERTY:\\0,SOURCES>" OUTPUT_VARIABLE sources)
  add_library(coyote-lean STATIC EXCLUDE_FROM_ALL ${sources} ${root}/src/host/web/lean/format.c)
  get_property(options GLOBAL PROPERTY COYOTE_LEAN_OPTIONS)
  target_compile_options(coyote-lean PUBLIC -Oz ${options} PRIVATE -fno-jump-tables -fno-math-errno -fvisibility=hidden)
  target_link_options(coyote-lean INTERFACE -Oz
    -sBINARYEN_EXTRA_PASSES=-Oz,--dealign,--strip-target-features) # hints of alignment only cost bytes
  target_compile_definitions(coyote-lean PUBLIC CY_LEAN)
  target_include_directories(coyote-lean PRIVATE ${root}/src)
  target_link_libraries(coyote-lean PUBLIC coyote_headers PRIVATE coyote_third_party)
  coyote_warnings(coyote-lean)
endfunction()

# Lets the game's own libraries be optimised together with the engine.
function(_coyote_optimise_at_link_time)
  get_property(options GLOBAL PROPERTY COYOTE_LEAN_OPTIONS)
  foreach(library IN LISTS ARGN)
    if(NOT TARGET ${library} OR library MATCHES "^coyote(::|-engine$|-sim$)")
      continue()
    endif()
    get_target_property(real ${library} ALIASED_TARGET)
    if(real)
      set(library ${real})
    endif()
    get_target_property(type ${library} TYPE)
    get_target_property(is_imported ${library} IMPORTED)
    get_target_property(is_done ${library} COYOTE_LEAN)
    if(type STREQUAL STATIC_LIBRARY AND NOT is_imported AND NOT is_done)
      set_property(TARGET ${library} PROPERTY COYOTE_LEAN TRUE)
      set_property(TARGET ${library} APPEND PROPERTY COMPILE_OPTIONS ${options})
      get_target_property(needed ${library} LINK_LIBRARIES)
      _coyote_optimise_at_link_time(${needed})
    endif()
  endforeach()
endfunction()

# Makes the program NAME-lean from `sources`, without the parts that follow.
function(_coyote_add_lean_program name sources root)
  if(NOT TARGET coyote-lean)
    _coyote_add_lean_engine(${root})
  endif()
  set(target ${name}-lean)
  set(substitutes ${root}/src/host/web/lean/substitutes.c)
  set(own ${substitutes} ${root}/src/host/web/lean/parts.c)
  add_executable(${target} ${sources} ${own})
  set_source_files_properties(${own} PROPERTIES INCLUDE_DIRECTORIES ${root}/src)
  set(without 0)
  if(ARGN)
    list(TRANSFORM ARGN REPLACE ".+" ".\\0=true" OUTPUT_VARIABLE without)
    list(JOIN without "," without)
  endif()
  target_compile_definitions(${target} PRIVATE
    CY_SHIPPED CY_WITHOUT=${without} $<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>)
  target_include_directories(${target} PRIVATE $<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>)

  # The game's libraries name the usual engine too. The linker takes each function from the first that has it.
  get_target_property(libraries ${name} LINK_LIBRARIES)
  target_link_libraries(${target} PRIVATE coyote-lean ${libraries})
  _coyote_optimise_at_link_time(${libraries})

  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${substitutes})
  file(STRINGS ${substitutes} replaced REGEX "^INSTEAD")
  list(TRANSFORM replaced REPLACE "^INSTEAD[^,]*, ([a-z_]+).*" "-Wl,--wrap=\\1")
  target_link_options(${target} PRIVATE ${replaced})
endfunction()

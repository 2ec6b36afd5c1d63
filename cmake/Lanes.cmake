# Vector code: a file named NAME.lanes.c is compiled once for each instruction set. See src/base/lanes.h.
include(CheckSymbolExists)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT EMSCRIPTEN)
  check_symbol_exists(__x86_64__ "" COYOTE_X86_64)
  check_symbol_exists(__aarch64__ "" COYOTE_AARCH64)
endif()

function(_coyote_add_lane_set target source set)
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
  string(REPLACE ".lanes.c" ".${set}.c" wrapper ${CMAKE_CURRENT_BINARY_DIR}/lanes/${name})
  string(TOUPPER ${set} upper)
  file(CONFIGURE OUTPUT ${wrapper} CONTENT "#define CY_COMPILE_${upper}\n#include \"${name}\"\n")
  target_sources(${target} PRIVATE ${wrapper})
  set_source_files_properties(${wrapper} PROPERTIES
    INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR} COMPILE_OPTIONS "${ARGN}")
endfunction()

# Adds the vector versions of a target's NAME.lanes.c files, which as they stand are the scalar version.
function(coyote_compile_lanes target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.lanes\\.c$")
  foreach(source IN LISTS sources)
    get_filename_component(source ${source} ABSOLUTE)
    if(EMSCRIPTEN)
      set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "-msimd128;-DCY_COMPILE_NARROW")
    elseif(COYOTE_X86_64 OR COYOTE_AARCH64)
      _coyote_add_lane_set(${target} ${source} narrow)
    endif()
    if(COYOTE_X86_64)
      # On Windows, GCC keeps 32-byte vectors on a stack that it aligns only to 16.
      _coyote_add_lane_set(${target} ${source} wide -mavx2
        $<$<AND:$<BOOL:${WIN32}>,$<C_COMPILER_ID:GNU>>:-Wa$<COMMA>-muse-unaligned-vector-move>)
    endif()
  endforeach()
endfunction()

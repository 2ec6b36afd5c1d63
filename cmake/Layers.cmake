# The engine is built as layers, each an object library that may include only the layers it names.
include(${CMAKE_CURRENT_LIST_DIR}/Compiler.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Folders.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Lanes.cmake)

add_library(coyote_headers INTERFACE)
set_target_properties(coyote_headers PROPERTIES EXPORT_NAME headers)
target_include_directories(coyote_headers INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_compile_features(coyote_headers INTERFACE c_std_11)
coyote_header_options(coyote_headers)

function(coyote_check_includes name uses)
  coyote_glob_text(folder "${CMAKE_CURRENT_SOURCE_DIR}")
  file(GLOB_RECURSE files "${folder}/*.[ch]")
  foreach(file IN LISTS files)
    file(STRINGS ${file} lines REGEX "^#include \"[a-z_.]+/")
    foreach(line IN LISTS lines)
      string(REGEX REPLACE "^#include \"([a-z_.]+)/.*" "\\1" layer "${line}")
      if(NOT layer STREQUAL name AND NOT layer IN_LIST uses)
        message(FATAL_ERROR "${file}: ${line}: the layer ${name} may use only: ${uses}")
      endif()
    endforeach()
  endforeach()
endfunction()

# coyote_layer(NAME [USES layer...] [FOLDERS subfolder...]) makes the target coyote_layer_NAME from the
# C files of the current folder and of FOLDERS.
function(coyote_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;FOLDERS")
  list(TRANSFORM arg_FOLDERS APPEND /*.c)
  coyote_find_files(sources *.c ${arg_FOLDERS})
  coyote_check_includes(${name} "${arg_USES}")
  set(target coyote_layer_${name})
  add_library(${target} OBJECT ${sources})
  coyote_compile_lanes(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE coyote_headers coyote_third_party)
  set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden)
  if(NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  coyote_gcc_options(${target} PRIVATE -fno-math-errno -ffunction-sections -fdata-sections)
  target_compile_options(${target} PRIVATE
    $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition> $<$<C_COMPILER_ID:MSVC>:/experimental:c11atomics>)
  coyote_warnings(${target})
endfunction()

# Links a layer, and so the library that holds it, with something outside the engine.
function(coyote_layer_needs name)
  target_link_libraries(coyote_layer_${name} PRIVATE ${ARGN})
  set_property(GLOBAL APPEND PROPERTY COYOTE_SYSTEM_LIBRARIES ${ARGN})
endfunction()

# The same for a library that was found. It goes by name where the linker finds it anyway, so that an installed package
# holds no path of this system.
function(coyote_layer_uses_package name library_name include library)
  target_include_directories(coyote_layer_${name} SYSTEM PRIVATE ${include})
  get_filename_component(folder ${library} DIRECTORY)
  if(folder IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES)
    set(library ${library_name})
  endif()
  coyote_layer_needs(${name} ${library})
endfunction()

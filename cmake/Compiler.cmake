# Options in the spelling of each compiler. CMake's MSVC is true for Microsoft's compiler and for clang-cl,
# whose id is Clang but which takes Microsoft's options.
include_guard(GLOBAL)

# coyote_gcc_options(TARGET SCOPE option...) gives GCC's options to the compilers that know them.
function(coyote_gcc_options target scope)
  set(options ${ARGN})
  if(MSVC)
    list(TRANSFORM options PREPEND /clang:)
  endif()
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} ${scope} ${options})
  endif()
endfunction()

# Gives one of Coyote's own targets the project's warnings.
function(coyote_warnings target)
  coyote_gcc_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef -Wformat=2
    -Wfloat-conversion -Wno-missing-field-initializers -Wno-overlength-strings -Wno-format-nonliteral)
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    coyote_gcc_options(${target} PRIVATE -Wno-format-truncation)
  endif()
  if(MINGW) # its own isnan and isfinite set this one off
    coyote_gcc_options(${target} PRIVATE -Wno-float-conversion)
  endif()
  if(COYOTE_STRICT)
    coyote_gcc_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# What every user of the headers needs. Fused multiply-adds would change results between processors.
function(coyote_header_options target)
  if(MSVC)
    # An installed package serves both compilers. Since Visual Studio 2022, /fp:precise fuses nothing.
    target_compile_options(${target} INTERFACE /utf-8
      "$<$<C_COMPILER_ID:MSVC>:/fp:precise;/Zc:preprocessor>" $<$<C_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
  else()
    coyote_gcc_options(${target} INTERFACE -ffp-contract=off)
  endif()
  if(NOT WIN32)
    target_link_libraries(${target} INTERFACE m)
  endif()
endfunction()

# Has the linker leave out of a program what it cannot reach. Emscripten's and Microsoft's do so unasked.
function(coyote_drop_unused target)
  if(APPLE)
    target_link_options(${target} PRIVATE LINKER:-dead_strip)
  elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT EMSCRIPTEN AND NOT CMAKE_C_SIMULATE_ID STREQUAL "MSVC")
    target_link_options(${target} PRIVATE LINKER:--gc-sections)
  endif()
endfunction()

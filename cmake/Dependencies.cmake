# stb is header-only, so the build machine's copies serve every target. They are copied to a
# folder of their own because a cross-compiler must never see the rest of /usr/include.
set(COYOTE_THIRD_PARTY_INCLUDE ${PROJECT_BINARY_DIR}/third-party)

# coyote_find_header(HEADER PACKAGE [OTHER-NAME...])
function(coyote_find_header header package)
  string(MAKE_C_IDENTIFIER "COYOTE_${header}" variable)
  string(TOUPPER ${variable} variable)
  find_file(${variable} NAMES ${header} ${ARGN} PATHS /usr/include /usr/local/include /opt/homebrew/include
    PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${variable})
    message(FATAL_ERROR "${header} was not found. Install ${package}, or set ${variable} to the file.")
  endif()
  configure_file(${${variable}} ${COYOTE_THIRD_PARTY_INCLUDE}/${header} COPYONLY)
endfunction()

foreach(header stb_image.h stb_image_write.h stb_truetype.h stb_rect_pack.h)
  coyote_find_header(${header} libstb-dev)
endforeach()
coyote_find_header(stb_vorbis.h libstb-dev stb_vorbis.c) # Debian's name, and stb's own

add_library(coyote_third_party INTERFACE)
target_include_directories(coyote_third_party SYSTEM INTERFACE ${COYOTE_THIRD_PARTY_INCLUDE})

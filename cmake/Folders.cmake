# Listing folders whose own paths may have characters that mean something in a pattern, such as "[jam] entry".
include_guard(GLOBAL)

# The folder's path, as the start of a pattern for file(GLOB).
function(coyote_glob_text variable folder)
  string(REGEX REPLACE "([][*?])" "[\\1]" text "${folder}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# coyote_find_files(VARIABLE [RECURSE] [RELATIVE] [IN folder] PATTERN...) lists a build's files, and configures again when
# the list changes. The patterns start from the folder, which is by default the current source folder.
function(coyote_find_files variable)
  cmake_parse_arguments(PARSE_ARGV 1 arg "RECURSE;RELATIVE" "IN" "")
  if(NOT arg_IN)
    set(arg_IN "${CMAKE_CURRENT_SOURCE_DIR}")
  endif()
  set(how GLOB files CONFIGURE_DEPENDS)
  if(arg_RECURSE)
    list(TRANSFORM how APPEND _RECURSE AT 0)
  endif()
  if(arg_RELATIVE)
    list(APPEND how RELATIVE "${arg_IN}")
  endif()
  coyote_glob_text(start "${arg_IN}")
  foreach(pattern IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(SET pattern NORMALIZE "${start}/${pattern}") # a pattern cannot follow ".." once it has had a bracket
    list(APPEND how "${pattern}")
  endforeach()
  file(${how})
  set(${variable} "${files}" PARENT_SCOPE)
endfunction()

# The files in and below a game's assets, from there. Links are followed. Hidden files are left out: static hosts seldom
# serve them, and a game has no use for them.
function(coyote_list_assets variable folder)
  coyote_glob_text(pattern "${folder}")
  file(GLOB_RECURSE paths FOLLOW_SYMLINKS RELATIVE "${folder}" "${pattern}/*")
  list(FILTER paths EXCLUDE REGEX "(^|/)\\.")
  set(${variable} "${paths}" PARENT_SCOPE)
endfunction()

# Listing folders whose own paths may have characters that mean something in a pattern, such as "[jam] entry".
include_guard(GLOBAL)

# The folder's path, as the start of a pattern for file(GLOB).
function(coyote_glob_text variable folder)
  string(REGEX REPLACE "([][*?])" "[\\1]" text "${folder}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# The files in and below a game's assets, from there. Links are followed. Hidden files are left out: static hosts seldom
# serve them, and a game has no use for them.
function(coyote_list_assets variable folder)
  coyote_glob_text(pattern "${folder}")
  file(GLOB_RECURSE paths FOLLOW_SYMLINKS RELATIVE "${folder}" "${pattern}/*")
  list(FILTER paths EXCLUDE REGEX "(^|/)\\.")
  set(${variable} "${paths}" PARENT_SCOPE)
endfunction()

# Fills the folder SITE, which holds a linked game, with its page, its ASSETS and the list of what there is to
# download.
cmake_minimum_required(VERSION 3.21)

file(COPY ${CMAKE_CURRENT_LIST_DIR}/page/ DESTINATION ${SITE} NO_SOURCE_PERMISSIONS FILES_MATCHING PATTERN *.js)

file(READ ${CONTROLS_FILE} CONTROLS)
string(REPLACE "&" "&amp;" CONTROLS "${CONTROLS}")
string(REPLACE "<" "&lt;" CONTROLS "${CONTROLS}")
configure_file(${CMAKE_CURRENT_LIST_DIR}/page/index.html ${SITE}/index.html @ONLY)

file(REMOVE_RECURSE ${SITE}/assets)
file(SIZE ${SITE}/game.wasm size)
file(SIZE ${SITE}/software.wasm software_size)
set(manifest "{\"modules\":{\"game\":${size},\"software\":${software_size}},\"assets\":{")
if(ASSETS)
  file(GLOB_RECURSE paths FOLLOW_SYMLINKS RELATIVE ${ASSETS} ${ASSETS}/*)
  # Static hosts seldom serve hidden files, and a game has no use for them.
  list(FILTER paths EXCLUDE REGEX "(^|/)\\.")
  set(comma "")
  foreach(path IN LISTS paths)
    get_filename_component(folder "${SITE}/assets/${path}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")
    file(COPY_FILE "${ASSETS}/${path}" "${SITE}/assets/${path}")
    file(SIZE "${ASSETS}/${path}" size)
    string(REPLACE "\"" "\\\"" path "${path}")
    string(APPEND manifest "${comma}\"${path}\":${size}")
    set(comma ",")
  endforeach()
endif()
file(WRITE ${SITE}/game.json "${manifest}}}\n")

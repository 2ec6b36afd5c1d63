# Writes the scripts that all pages share into FOLDER: page.js, worklet.js, and the rest joined as coyote.js,
# since one file compresses better than several. TERSER minifies them, if it is given.
cmake_minimum_required(VERSION 3.21)

function(write_script name)
  set(text "")
  foreach(source IN LISTS ARGN name)
    file(READ ${CMAKE_CURRENT_LIST_DIR}/page/${source} part)
    if(NOT source STREQUAL name)
      string(REPLACE "\nexport " "\n" part "${part}")
    endif()
    string(APPEND text "\n${part}")
  endforeach()
  if(ARGN)
    string(REGEX REPLACE "\nimport [^\n]*" "" text "${text}")
  endif()
  # Comments and indentation are a third of the download.
  string(REGEX REPLACE "/\\*\\*([^*]|\\*+[^*/])*\\*+/ ?" "" text "${text}")
  string(REGEX REPLACE "[\n ]// [^\n]*" "" text "${text}")
  string(REGEX REPLACE "\n[\n ]+" "\n" text "${text}")
  file(WRITE ${FOLDER}/${name} "${text}")
  if(TERSER)
    execute_process(COMMAND ${TERSER} ${FOLDER}/${name} -o ${FOLDER}/${name} COMMAND_ERROR_IS_FATAL ANY)
  endif()
endfunction()

write_script(coyote.js packing.js files.js screen.js sound.js)
write_script(page.js)
write_script(worklet.js)

# The folder `licences` of an archive.

# A Debian package's file may only point to a common licence, so those come along.
function(add_licence folder name file)
  configure_file("${file}" "${folder}/licences/${name}.txt" COPYONLY NO_SOURCE_PERMISSIONS)
  file(READ "${file}" text)
  string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" common "${text}")
  list(REMOVE_DUPLICATES common)
  foreach(path IN LISTS common)
    get_filename_component(title ${path} NAME)
    if(EXISTS ${path})
      configure_file(${path} "${folder}/licences/common/${title}.txt" COPYONLY NO_SOURCE_PERMISSIONS)
    endif()
  endforeach()
endfunction()

# That of the system's package which holds a file, with the version, by which its source is found.
function(add_licence_of_file folder file)
  file(REAL_PATH "${file}" real)
  string(REGEX REPLACE "^/usr" "" unmerged "${real}")
  execute_process(COMMAND dpkg-query --search "${real}" "${unmerged}" OUTPUT_VARIABLE owner ERROR_QUIET)
  string(REGEX MATCH "^[a-z0-9.+-]+" package "${owner}")
  if(NOT package OR NOT EXISTS /usr/share/doc/${package}/copyright)
    message(WARNING "The licence of ${file} was not found. Add it to your game's folder as LICENSE-NAME.txt.")
    return()
  endif()
  add_licence("${folder}" ${package} /usr/share/doc/${package}/copyright)
  string(REGEX MATCH "^[^ ]+[^ :]" instance "${owner}")
  execute_process(COMMAND dpkg-query --show "--showformat=\${source:Package} \${source:Version}" ${instance}
    OUTPUT_VARIABLE source)
  get_filename_component(name "${file}" NAME)
  file(APPEND "${folder}/licences/sources.txt" "${name} is from the Debian source package ${source}\n")
endfunction()

# The game's own, and those of what is compiled into every game.
function(add_usual_licences folder)
  coyote_glob_text(pattern "${GAME_FOLDER}")
  file(GLOB own "${pattern}/LICEN[CS]E*" "${pattern}/COPYING*")
  file(COPY ${own} DESTINATION "${folder}/licences" FOLLOW_SYMLINK_CHAIN NO_SOURCE_PERMISSIONS)
  add_licence("${folder}" Coyote "${ENGINE}/LICENSE")
  add_licence("${folder}" Unicode "${ENGINE}/src/gfx/text/break_table.LICENSE")
  add_licence("${folder}" stb "${ENGINE}/cmake/ship/stb.LICENSE")
endfunction()

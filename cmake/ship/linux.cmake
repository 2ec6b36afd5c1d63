# The program with every library that it loads, but for the C library.
set(ENDING tar.gz)
set(TAR_FLAGS czf)
set(folder "${STAGE}/${NAME}")

build(${GAME})
file(COPY "${PROGRAM}" DESTINATION "${folder}")
file(COPY_FILE "${NATIVE_BUILD}/icon.png" "${folder}/${NAME}.png")
copy_assets("${folder}")
add_usual_licences("${folder}")

# A project's own shared libraries are not yet where the program looks for them.
coyote_glob_text(pattern "${BUILD}")
file(GLOB_RECURSE built "${pattern}/*.so")
list(TRANSFORM built REPLACE "/[^/]*$" "")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${PROGRAM}" RESOLVED_DEPENDENCIES_VAR libraries
  CONFLICTING_DEPENDENCIES_PREFIX twice DIRECTORIES ${built} "${PACKAGE}/../.."
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv)\\.so")
foreach(name IN LISTS twice_FILENAMES)
  list(GET twice_${name} 0 library)
  list(APPEND libraries "${library}")
endforeach()
execute_process(COMMAND objdump -p "${PROGRAM}" OUTPUT_VARIABLE headers)
foreach(library IN LISTS libraries)
  get_filename_component(name "${library}" NAME)
  string(FIND "${headers}" " ${name}\n" place)
  # A driver may need a newer C++ library than ours.
  if(place EQUAL -1 OR name MATCHES "^lib(stdc\\+\\+|gcc_s)")
    set(name spare/${name})
  endif()
  configure_file("${library}" "${folder}/lib/${name}" COPYONLY)
  file(RPATH_REMOVE FILE "${folder}/lib/${name}")
  string(FIND "${library}" "${BUILD}/" place)
  if(NOT place EQUAL 0 AND NOT name MATCHES "^libcoyote")
    add_licence_of_file("${folder}" "${library}")
  endif()
endforeach()

# Makes one archive of a game in the folder OUTPUT, for the platform SHIP_TO. Describe.cmake sets the other variables.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/../Folders.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)

get_filename_component(ENGINE "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)
get_filename_component(work "${NATIVE_BUILD}" DIRECTORY)
set(BUILD "${work}/${SHIP_TO}")
set(STAGE "${work}/stage")

# What a command prints is shown only if it fails.
function(run)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE said ERROR_VARIABLE said)
  if(NOT status EQUAL 0)
    message("${said}")
    message(FATAL_ERROR "Nothing is made for ${SHIP_TO}, since ${ARGV0} failed: ${status}")
  endif()
endfunction()

# configure([WRAPPER command] OPTION...)
function(configure)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" WRAPPER "")
  run(${arg_WRAPPER} ${CMAKE_COMMAND} -S "${PROJECT_FOLDER}" -B "${BUILD}" "-Dcoyote_DIR=${PACKAGE}" -DCOYOTE_SHIPPING=ON
    ${arg_UNPARSED_ARGUMENTS})
endfunction()

# Sets PROGRAM to the file that was made.
function(build target)
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  run(${CMAKE_COMMAND} --build "${BUILD}" --target ${target} --parallel ${cores})
  file(READ "${BUILD}/coyote-ship/${GAME}.program" program)
  set(PROGRAM "${program}" PARENT_SCOPE)
endfunction()

function(copy_assets folder)
  if(ASSETS)
    coyote_list_assets(paths "${ASSETS}")
    foreach(path IN LISTS paths)
      configure_file("${ASSETS}/${path}" "${folder}/${NAME}.assets/${path}" COPYONLY NO_SOURCE_PERMISSIONS)
    endforeach()
  endif()
endfunction()

file(REMOVE_RECURSE "${STAGE}")
file(MAKE_DIRECTORY "${STAGE}")
include(${CMAKE_CURRENT_LIST_DIR}/${SHIP_TO}.cmake)

# The archive appears whole or not at all.
coyote_glob_text(pattern "${STAGE}")
file(GLOB contents RELATIVE "${STAGE}" "${pattern}/*")
set(archive "${OUTPUT}/${NAME}-${SHIP_TO}.${ENDING}")
list(TRANSFORM contents PREPEND "./" REGEX "^-")
run(${CMAKE_COMMAND} -E chdir "${STAGE}" ${CMAKE_COMMAND} -E tar ${TAR_FLAGS} "${archive}.part" ${TAR_FORMAT} -- ${contents})
file(RENAME "${archive}.part" "${archive}")
file(REMOVE_RECURSE "${STAGE}")
execute_process(COMMAND ${CMAKE_COMMAND} -E echo "${archive}")

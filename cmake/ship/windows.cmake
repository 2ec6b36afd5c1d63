# The program, with its icon inside it, beside SDL2.dll.
set(ENDING zip)
set(TAR_FLAGS cf)
set(TAR_FORMAT --format=zip)
set(folder "${STAGE}/${NAME}")

execute_process(COMMAND bash "${CMAKE_CURRENT_LIST_DIR}/mingw-libraries" RESULT_VARIABLE status
  OUTPUT_VARIABLE libraries OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "Nothing is made for windows, since SDL2 for MinGW is missing.")
endif()

file(WRITE "${BUILD}/icon.rc" "1 ICON \"icon.ico\"\n")
file(COPY_FILE "${NATIVE_BUILD}/icon.ico" "${BUILD}/icon.ico")
run(${CMAKE_COMMAND} -E chdir "${BUILD}" x86_64-w64-mingw32-windres icon.rc icon.o)
configure(-DCMAKE_BUILD_TYPE=Release "-DCMAKE_TOOLCHAIN_FILE=${ENGINE}/cmake/MinGW.cmake"
  "-DCMAKE_FIND_ROOT_PATH=${libraries}" "-DCMAKE_PREFIX_PATH=${libraries}")
build(${GAME})
file(COPY "${PROGRAM}" "${libraries}/bin/SDL2.dll" DESTINATION "${folder}")
file(COPY_FILE "${NATIVE_BUILD}/icon.png" "${folder}/${NAME}.png")
copy_assets("${folder}")

add_usual_licences("${folder}")
execute_process(COMMAND x86_64-w64-mingw32-gcc -print-file-name=libmingw32.a
  OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
add_licence_of_file("${folder}" "${runtime}")
file(GLOB licences "${libraries}/share/licenses/*/LICENSE*" "${libraries}/../LICENSE.txt")
foreach(licence IN LISTS licences)
  string(REGEX MATCH "licenses/([^/]+)/" in_prefix "${licence}")
  if(NOT in_prefix) # at the top of SDL's own archive
    set(CMAKE_MATCH_1 SDL2)
  endif()
  add_licence("${folder}" ${CMAKE_MATCH_1} "${licence}")
endforeach()

# The program, with its icon inside it, beside SDL2.dll.
set(ENDING zip)
set(TAR_FLAGS cf)
set(TAR_FORMAT --format=zip)
set(folder "${STAGE}/${NAME}")

execute_process(COMMAND bash "${CMAKE_CURRENT_LIST_DIR}/mingw-sdl" RESULT_VARIABLE status
  OUTPUT_VARIABLE sdl OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "Nothing is made for windows, since SDL2 for MinGW is missing.")
endif()

file(WRITE "${BUILD}/icon.rc" "1 ICON \"icon.ico\"\n")
file(COPY_FILE "${NATIVE_BUILD}/icon.ico" "${BUILD}/icon.ico")
run(${CMAKE_COMMAND} -E chdir "${BUILD}" x86_64-w64-mingw32-windres icon.rc icon.o)
configure(-DCMAKE_BUILD_TYPE=Release "-DCMAKE_TOOLCHAIN_FILE=${ENGINE}/cmake/MinGW.cmake"
  "-DCMAKE_FIND_ROOT_PATH=${sdl}" "-DCMAKE_PREFIX_PATH=${sdl}")
build(${GAME})
file(COPY "${PROGRAM}" "${sdl}/bin/SDL2.dll" DESTINATION "${folder}")
file(COPY_FILE "${NATIVE_BUILD}/icon.png" "${folder}/${NAME}.png")
copy_assets("${folder}")

add_usual_licences("${folder}")
execute_process(COMMAND x86_64-w64-mingw32-gcc -print-file-name=libmingw32.a
  OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
add_licence_of_file("${folder}" "${runtime}")
coyote_glob_text(pattern "${sdl}")
cmake_path(SET in_archive NORMALIZE "${pattern}/../LICENSE.txt")
file(GLOB licence "${pattern}/share/licenses/SDL2/LICENSE.txt" "${in_archive}")
if(NOT licence)
  message(FATAL_ERROR "SDL2's LICENSE.txt is neither in ${sdl}/share/licenses/SDL2 nor in the folder above ${sdl}.")
endif()
list(GET licence 0 licence)
add_licence("${folder}" SDL2 "${licence}")
message("The Windows build has no online play. Players there can use the page for that.")

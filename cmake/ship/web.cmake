# The page, with index.html at the top of the zip, as itch.io takes it.
set(ENDING zip)
set(TAR_FLAGS cf)
set(TAR_FORMAT --format=zip)

find_program(emcc emcc REQUIRED)
file(REAL_PATH "${emcc}" emscripten)
get_filename_component(emscripten "${emscripten}" DIRECTORY)
if(emcc STREQUAL /usr/bin/emcc) # Debian's is made for Debian's own Python and Node modules
  set(ENV{EMSDK_PYTHON} /usr/bin/python3)
  set(ENV{NODE_PATH} "$ENV{NODE_PATH}:/usr/share/nodejs")
  set(emscripten /usr/share/emscripten)
endif()

set(flags "-Oz -DNDEBUG -msign-ext -mnontrapping-fptoint")
configure(WRAPPER emcmake -DCMAKE_BUILD_TYPE=Web "-DCMAKE_C_FLAGS_WEB=${flags}" "-DCMAKE_CXX_FLAGS_WEB=${flags}")
build(${GAME}-page)
file(COPY "${BUILD}/site/${GAME}/" "${NATIVE_BUILD}/icon.png" DESTINATION "${STAGE}")
file(READ "${STAGE}/index.html" page)
string(REPLACE [[<link rel="icon" href="data:,">]] [[<link rel="icon" href="icon.png">]] page "${page}")
file(WRITE "${STAGE}/index.html" "${page}")

add_usual_licences("${STAGE}")
add_licence("${STAGE}" musl "${emscripten}/system/lib/libc/musl/COPYRIGHT")
if(EXISTS "${emscripten}/LICENSE")
  add_licence("${STAGE}" emscripten "${emscripten}/LICENSE")
else()
  add_licence_of_file("${STAGE}" "${emcc}")
endif()

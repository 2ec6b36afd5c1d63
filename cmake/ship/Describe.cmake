# What `coyote ship` needs of a build, which it asks for with COYOTE_SHIPPING.
include_guard(GLOBAL)

# Writes coyote-games/NAME, from which the tool learns of the game, and a script that ships it.
function(_coyote_prepare_to_ship name assets)
  set(script ${CMAKE_BINARY_DIR}/coyote-ship/${name}.cmake)
  file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/coyote-games/${name} CONTENT "${script}\n${CMAKE_CURRENT_SOURCE_DIR}")
  file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/coyote-ship/${name}.program CONTENT "$<TARGET_FILE:${name}>")
  file(GENERATE OUTPUT ${script} CONTENT "set(GAME [==[${name}]==])
set(NAME [==[$<TARGET_FILE_BASE_NAME:${name}>]==])
set(ASSETS [==[${assets}]==])
set(GAME_FOLDER [==[${CMAKE_CURRENT_SOURCE_DIR}]==])
set(PROJECT_FOLDER [==[${CMAKE_SOURCE_DIR}]==])
set(NATIVE_BUILD [==[${CMAKE_BINARY_DIR}]==])
set(PACKAGE [==[${coyote_DIR}]==])
set(ARCHITECTURE [==[${CMAKE_LIBRARY_ARCHITECTURE}]==])
include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Ship.cmake]==])
")
  if(WIN32)
    set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(${name} PRIVATE -s -static-libgcc $<$<LINK_LANGUAGE:CXX>:-static-libstdc++>)
    target_sources(${name} PRIVATE ${CMAKE_BINARY_DIR}/icon.o)
  elseif(NOT EMSCRIPTEN)
    # The game's own libraries come first. What those need comes from the player's system, to match its drivers, and
    # only failing that from the archive. Unlike a RUNPATH, an RPATH holds for the libraries' libraries too.
    set_target_properties(${name} PROPERTIES BUILD_WITH_INSTALL_RPATH ON
      INSTALL_RPATH "$ORIGIN/lib;/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE};/usr/lib64;/usr/lib;$ORIGIN/lib/spare")
    target_link_options(${name} PRIVATE -s LINKER:--disable-new-dtags)
  endif()
endfunction()

# Installing, the CMake and pkg-config packages, and CPack. No installed file holds the prefix, so the whole
# tree can be moved.
include(CMakePackageConfigHelpers)

# Not lib64 or a multiarch folder by default, where a cross-build's find_package would not look.
set(CMAKE_INSTALL_LIBDIR lib CACHE STRING "Where libraries are installed, within the prefix")
if(IS_ABSOLUTE ${CMAKE_INSTALL_LIBDIR})
  file(RELATIVE_PATH CMAKE_INSTALL_LIBDIR ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_LIBDIR})
endif()
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/coyote)
set(source_folder share/coyote/source)
set(staging ${PROJECT_BINARY_DIR}/packaging)

set(libraries coyote_headers coyote-sim coyote-engine)
if(TARGET coyote-shared)
  list(APPEND libraries coyote-shared)
endif()
install(TARGETS ${libraries} EXPORT coyote DESTINATION ${CMAKE_INSTALL_LIBDIR})
install(DIRECTORY include/ DESTINATION include)
install(DIRECTORY docs examples DESTINATION share/doc/coyote PATTERN CMakeLists.txt EXCLUDE)
install(FILES LICENSE DESTINATION share/doc/coyote RENAME copyright)
install(FILES README.md DESTINATION share/doc/coyote)

# A game that is built for another platform, such as the browser, compiles the engine from this.
install(DIRECTORY cmake include src web DESTINATION ${source_folder} USE_SOURCE_PERMISSIONS)
install(FILES CMakeLists.txt LICENSE DESTINATION ${source_folder})

# The path from a folder of the prefix back up to it.
function(coyote_way_up variable folder)
  file(RELATIVE_PATH way /prefix/${folder} /prefix/here)
  get_filename_component(way ${way} DIRECTORY)
  set(${variable} ${way} PARENT_SCOPE)
endfunction()

function(coyote_write_config folder source)
  configure_file(cmake/coyote-config.cmake.in ${folder}/coyote-config.cmake @ONLY)
  # find_package comes before a compile, and source that was written for an earlier minor version still compiles.
  write_basic_package_version_file(${folder}/coyote-config-version.cmake
    COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
endfunction()

coyote_way_up(way_up ${package_folder})
coyote_write_config(${staging} "\${CMAKE_CURRENT_LIST_DIR}/${way_up}/${source_folder}")
install(FILES ${staging}/coyote-config.cmake ${staging}/coyote-config-version.cmake DESTINATION ${package_folder})
install(EXPORT coyote NAMESPACE coyote:: FILE coyote-targets.cmake DESTINATION ${package_folder})

# The build folder is a package too, so that `build/bin/coyote new` works before anything is installed.
coyote_write_config(${PROJECT_BINARY_DIR}/lib/cmake/coyote ${PROJECT_SOURCE_DIR})
export(EXPORT coyote NAMESPACE coyote:: FILE ${PROJECT_BINARY_DIR}/lib/cmake/coyote/coyote-targets.cmake)

function(coyote_install_pkg_config name description libraries private_libraries)
  coyote_way_up(way_up ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
  configure_file(cmake/coyote.pc.in ${staging}/${name}.pc @ONLY)
  install(FILES ${staging}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

function(coyote_linker_flags variable property)
  get_property(needed GLOBAL PROPERTY ${property})
  list(TRANSFORM needed REPLACE "^SDL2::" "")
  list(TRANSFORM needed PREPEND -l REGEX "^[^/]+$")
  list(JOIN needed " " needed)
  set(${variable} ${needed} PARENT_SCOPE)
endfunction()

coyote_linker_flags(needed COYOTE_SYSTEM_LIBRARIES)
coyote_linker_flags(sim_needs COYOTE_SIM_LIBRARIES)
if(TARGET coyote-shared)
  coyote_install_pkg_config(coyote "${PROJECT_DESCRIPTION}" "-Wl,-rpath,\${libdir} -lcoyote" "${needed}")
else()
  coyote_install_pkg_config(coyote "${PROJECT_DESCRIPTION}" "-lcoyote ${needed}" "")
endif()
coyote_install_pkg_config(coyote-sim "Coyote's simulation, with its readers of maps and atlases: no window"
  "-lcoyote-sim ${sim_needs}" "")

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_FILE_NAME coyote-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
string(TOLOWER ${CPACK_PACKAGE_FILE_NAME} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The Coyote project" CACHE STRING "The maintainer that packages name")
set(CPACK_PACKAGE_DESCRIPTION "The libraries, headers, manual and tool, and five games.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsdl2-dev, libzstd-dev, libenet-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, gcc, make, libstb-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "emscripten")
include(CPack)

find_package(SDL2 CONFIG REQUIRED)
target_sources(bench PRIVATE screen/screen.c)
target_link_libraries(bench PRIVATE SDL2::SDL2)

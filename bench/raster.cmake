find_path(PIXMAN_INCLUDE pixman.h PATH_SUFFIXES pixman-1 REQUIRED)
find_library(PIXMAN_LIBRARY pixman-1 REQUIRED)
target_include_directories(bench SYSTEM PRIVATE ${PIXMAN_INCLUDE})
target_link_libraries(bench PRIVATE ${PIXMAN_LIBRARY})

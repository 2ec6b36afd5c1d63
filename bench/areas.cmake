target_sources(bench PRIVATE screen/visit.c)
target_link_libraries(bench PRIVATE platformer-view)

target_link_libraries(bench PRIVATE platformer-view)

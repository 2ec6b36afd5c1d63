coyote_tests(net SOURCES arena.c hall.c network.c)
if(TARGET examples)
  coyote_tests(net-sockets FOLDER sockets SOURCES sockets/relays.c NEEDS coyote example-character example-two-players)
endif()

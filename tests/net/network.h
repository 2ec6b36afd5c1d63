// A relay and its players in one process, on a clock that the caller turns. Messages arrive at once, unless a
// driver's own definition makes its line worse.
#ifndef COYOTE_TESTS_NET_NETWORK_H
#define COYOTE_TESTS_NET_NETWORK_H

#include "net/wire.h"

typedef struct network {
    cy_relay* relay;
    int64_t now;
} network;

// A player's end. It outlives its transport.
typedef struct cable {
    network* net;
    bool is_cut;                                 // all that is sent either way is lost
    void (*tamper)(uint8_t* bytes, size_t size); // with what the player sends
    cy_relay_link* link;
    bool is_closed;
    cy_string waiting;
    int64_t messages_sent, messages_received;
} cable;

network network_create(void);
void network_advance(network* net, int64_t nanoseconds);
cy_transport cable_transport(cable* end, network* net);

#endif

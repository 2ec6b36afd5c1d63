// ENet, for a player and for a relay.
#ifndef COYOTE_HOST_ENET_SOCKETS_H
#define COYOTE_HOST_ENET_SOCKETS_H

#include <enet/enet.h>

#include "net/address.h"

enum {
    CY_ENET_CHANNELS = 2 // reliable messages, and pulses
};

// Looks up "HOST:PORT", which may wait for a name server.
cy_result cy_enet_find(const char* text, ENetAddress* address, cy_error* error);

// With the limits of the protocol. `address` is NULL for a player's. NULL leaves the cause in errno.
ENetHost* cy_enet_open(const ENetAddress* address, size_t peers);

// Call it when a peer has connected.
void cy_enet_welcome(ENetPeer* peer);

void cy_enet_send(ENetPeer* peer, const void* bytes, size_t size, bool reliable);

// Adds "ADDR:PORT".
void cy_enet_describe(ENetAddress address, char text[CY_ADDRESS_BYTES]);

// The `random` of a relay.
void cy_system_random(void* bytes, size_t size);

// Waits for up to that long, and passes all that has come to the relay. What the relay says waits for
// enet_host_flush, or the next call.
void cy_enet_serve(ENetHost* host, cy_relay* relay, int milliseconds);

#endif

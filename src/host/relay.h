// A relay inside a game, on a thread of its own so that a slow frame holds up nobody. It has one room, and no
// WebSocket. Each platform defines these, and cy_transport_create.
#ifndef COYOTE_HOST_RELAY_H
#define COYOTE_HOST_RELAY_H

#include "net/address.h"

typedef struct cy_home_relay cy_home_relay;

typedef struct cy_home_places {
    char listening[CY_ADDRESS_BYTES];
    char own[CY_ADDRESS_BYTES];    // for this machine to dial
    char others[CY_ADDRESS_BYTES]; // for the rest of its network
} cy_home_places;

// NULL with CY_OFFLINE or CY_UNSUPPORTED.
cy_home_relay* cy_home_relay_start(const char* address, const cy_allocator* allocator, cy_home_places* places,
                                   cy_error* error);

// Gives the others a moment to finish. NULL is ignored.
void cy_home_relay_stop(cy_home_relay* relay);

#endif

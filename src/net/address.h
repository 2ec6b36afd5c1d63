// Where a relay is, and invitations to its rooms, as people type and paste them.
#ifndef COYOTE_NET_ADDRESS_H
#define COYOTE_NET_ADDRESS_H

#include "net/protocol.h"

enum {
    CY_USUAL_PORT = 7777,
    CY_ADDRESS_BYTES = 264,
};

typedef struct cy_address {
    char host[CY_ADDRESS_BYTES - 8];
    int port;
} cy_address;

// Reads "HOST:PORT", or "HOST" with the usual port. CY_INVALID_ARGUMENT says what is wrong.
cy_result cy_address_read(const char* text, cy_address* address, cy_error* error);

// Either may be empty.
typedef struct cy_invitation {
    char address[CY_ADDRESS_BYTES];
    char room[CY_CODE_BYTES];
} cy_invitation;

// Reads an address, or a link with `room` and perhaps `online` in its query. With `takes_code`, a single word
// is a room's code, and not a host's name.
cy_result cy_invitation_read(const char* text, bool takes_code, cy_invitation* invitation, cy_error* error);

#endif

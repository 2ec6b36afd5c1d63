// A transport, made as bad as the definition asks.
#ifndef COYOTE_NET_SEAT_LINE_H
#define COYOTE_NET_SEAT_LINE_H

#include "base/array.h"
#include "net/protocol.h"

typedef struct cy_held_message {
    int64_t due;
    bool is_incoming, is_reliable;
    size_t size;
    uint8_t* bytes;
} cy_held_message;

// Set the first two, and leave the rest zero.
typedef struct cy_line {
    const cy_online_def* def;
    uint64_t luck;
    CY_ARRAY(cy_held_message) held;
    int64_t reliable_due[2]; // the latest in each direction
} cy_line;

void cy_line_clear(cy_line* line); // loses what is held, and frees it
void cy_line_send(cy_line* line, const void* bytes, size_t size, bool reliable, int64_t now);
size_t cy_line_receive(cy_line* line, uint8_t* bytes, int64_t now);

#endif

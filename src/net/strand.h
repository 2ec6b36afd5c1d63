// A strand is a stream of bytes that rides on pulses, which may be lost. Each pulse repeats what the few
// before it had, so that a loss costs no round trip. After a longer gap, the sender goes back to the last
// byte confirmed.
//
// In a pulse it is: how much of the other's strand has arrived, times 2, plus 1 after a gap; then the offset
// of the bytes that fill the rest, times 2, plus 1 if the sender has more.
#ifndef COYOTE_NET_STRAND_H
#define COYOTE_NET_STRAND_H

#include "net/wire.h"

enum {
    CY_STRAND_COPIES = 4
};

// What is to be sent: the bytes from the offset `base` on.
typedef struct cy_backlog {
    cy_string bytes;
    uint64_t base;
} cy_backlog;

static inline uint64_t cy_backlog_end(const cy_backlog* backlog) {
    return backlog->base + backlog->bytes.length;
}

// One end of both directions. Starts as zeros, but for the allocator of `arrived`.
typedef struct cy_strand {
    uint64_t confirmed; // of what this end sends
    bool must_repair;
    uint64_t ends[CY_STRAND_COPIES]; // of the latest pulses
    uint32_t pulses;
    cy_budget pace;

    cy_string arrived;   // and not yet taken out
    uint64_t have, seen; // offsets: the end of that, and the furthest of any pulse
} cy_strand;

// Starts both directions again at these offsets.
void cy_strand_restart(cy_strand* strand, uint64_t sending, uint64_t receiving);

// Whether another pulse is allowed now, which this then counts.
bool cy_strand_may_pulse(cy_strand* strand, int64_t now);

// Completes the pulse in `out` and sends it, as several if there is much to repair.
void cy_strand_send(cy_strand* strand, const cy_backlog* backlog, cy_string* out,
                    void (*send)(void* user, const cy_string* out), void* user);

// Reads the rest of a pulse. Takes no bytes while `most` are waiting. Gives whether all that the sender had
// has now arrived.
bool cy_strand_receive(cy_strand* strand, const cy_backlog* backlog, cy_wire* in, bool is_newest,
                       size_t most);

#endif

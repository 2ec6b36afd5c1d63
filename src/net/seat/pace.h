// Keeps a player's steps in time with the relay's frames: just early enough for its input to be there when
// each is due. All that it needs is how the two clocks stand when a pulse arrives, in each direction.
#ifndef COYOTE_NET_SEAT_PACE_H
#define COYOTE_NET_SEAT_PACE_H

#include "net/protocol.h"

enum {
    CY_PACE_SAMPLES = 32
};

// Starts as zeros, also for each connection. Times are in milliseconds.
typedef struct cy_pace {
    // The receiver's clock less the sender's. Their sum is a round trip.
    double ups[CY_PACE_SAMPLES], downs[CY_PACE_SAMPLES];
    uint32_t samples;
    uint64_t stamp;        // of the latest
    double up, down, ping; // the first two nearly at their worst

    double start; // the relay's time of frame 0
    bool is_set;
    double position;    // in frames
    double latest, gap; // the time of the latest advance, and the usual one between them
    int delay;          // in steps
    double delay_changed;
} cy_pace;

// The pulse with that stamp was at the relay from `arrived` to `left`.
void cy_pace_sample(cy_pace* pace, uint64_t stamp, double arrived, double left, double now);

// It needs a sample. `delay` is as in cy_online_def.
void cy_pace_advance(cy_pace* pace, double now, int step_rate, int delay, bool watches);

#endif

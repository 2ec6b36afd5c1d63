// Machines that play the arena with each other on a simulated clock.
//
//     guest* first = arrive((cy_online_def){.seats = 2});
//     guest* second = arrive((cy_online_def){.added_ms = 150});
//     play_for(10);
//     assert_agree(first, second);
#ifndef COYOTE_TESTS_NET_HALL_H
#define COYOTE_TESTS_NET_HALL_H

#include "net/arena.h"
#include "net/network.h"
#include "support/check.h"

typedef struct guest {
    cy_online* online;
    const cy_online_status* status;
    cable cable;

    // For the test to set.
    bool is_frozen;
    double drift;                 // of its clock, as a share
    const cy_action_value* holds; // its first player's actions, in place of the bot's

    int64_t clock, next_frame, last_step;
    CY_ARRAY(uint64_t) hashes; // by step, or 0
    int sounds, stopped_sounds, confirmed_sounds, replaced;
    char desync[700];
    cy_bytes ours, theirs, replay;
} guest;

extern network hall;
extern char hall_log[4096];

// Ends all that the last test left, and starts a new relay.
void open_hall(void);

// The game is the arena and the room "hall", unless the definition says otherwise; the room "" is none.
guest* arrive(cy_online_def def);
void leave(guest* who);

// Each machine has a frame about 60 times a second.
void play_for(double seconds);

const Board* board_of(const guest* who);

// Their hashes are equal at every step that both have confirmed, which are many and include the latest ones.
void assert_agree(const guest* a, const guest* b);

// Plays a replay by itself, with all its checks, and gives the last hash.
uint64_t verify_replay(cy_bytes bytes, const cy_game* game);

#endif

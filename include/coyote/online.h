// Online play: the driver that a player's program runs, the relay that they meet at, and the transport
// between.
//
// A game that calls cy_run needs none of this to be played online. It is for a bot, a loop of your own, or a
// network of your own. Nothing here knows a socket or a clock: times are nanoseconds of any steady one.
#ifndef COYOTE_ONLINE_H
#define COYOTE_ONLINE_H

#include <coyote/cue.h>
#include <coyote/input.h>

CY_BEGIN_API

enum {
    CY_MAX_MESSAGE = 17 * 1024, // bytes. One that need not arrive is at most 1,200
    CY_NAME_BYTES = 25,         // of a player's name, with its zero
    CY_CODE_BYTES = 41,         // of a room's code, likewise
};

// Carries whole messages between a player and a relay. No call may wait.
typedef struct cy_transport {
    // Begins to connect, in place of any connection before. `shard`, from 0 to 255, follows from the room's
    // code, so that a proxy can pick one of several relays. The relay speaks first.
    void (*connect)(void* user, int shard);
    // Reliable messages arrive in order. The others may be lost, repeated or swapped.
    void (*send)(void* user, const void* bytes, size_t size, bool reliable);
    // Copies the next message into CY_MAX_MESSAGE bytes and gives its size, or 0 if there is none.
    size_t (*receive)(void* user, void* bytes);
    void (*destroy)(void* user); // may be NULL
    void* user;
} cy_transport;

// Makes the platform's own transport to "HOST:PORT": ENet on a desktop, and a WebSocket in a browser.
// CY_UNSUPPORTED in a build that has neither, and CY_OFFLINE for a host that is not known.
cy_result cy_transport_create(const char* address, const cy_allocator* allocator, cy_transport* transport,
                              cy_error* error);

// This machine went another way than the others. The bytes last for the call.
typedef struct cy_desync {
    int64_t step;
    const char* message;   // names the step, actor, component and field
    cy_bytes ours, theirs; // portable worlds
    cy_bytes replay;       // of this machine's match so far
} cy_desync;

// Zero means the default, and every hook may be NULL. Texts are copied.
typedef struct cy_online_def {
    cy_world_def world;     // of each match. Its seed counts if this is the room's first seat
    cy_transport transport; // the driver destroys it, also if it cannot be made
    const char* room;       // a code, or NULL for a new one that cannot be guessed
    bool joins_only;        // refuses to make the room
    const char* name;       // what the others see
    int players;            // at this machine; 1 by default
    bool watches;           // takes no seat
    int seats;              // a new room starts when this many are filled; the game's `players` by default
    bool waits;             // is not ready until cy_online_ready
    int input_delay;        // in steps. By default it follows the ping, up to 50 ms; below 0 there is none

    // A bad line to try the game on: added round trip, how far each message's time varies, and the share
    // lost.
    int added_ms, jitter_ms;
    float loss;

    // Writes the input of this machine's players, counted from 0, for the step after `step`.
    void (*input)(void* user, const cy_world* shown, int64_t step, cy_input* input);
    // A step has been confirmed. False confirms no further ones.
    bool (*confirmed)(void* user, const cy_world* world);
    // A sound is to be played or, once a correction has taken it back, to be stopped.
    void (*sound)(void* user, const cy_cue* cue, bool plays);
    // The first seat may change a match's new world, by commands or a restore. True sends it to the others.
    bool (*opening)(void* user, cy_world* world);
    // Before and after the confirmed world and its recording are replaced: for a match, or after a desync.
    void (*replacing)(void* user, bool is_done);
    void (*desync)(void* user, const cy_desync* desync);
    void* user;
} cy_online_def;

typedef enum cy_online_phase {
    CY_ONLINE_CONNECTING, // also again, after a drop
    CY_ONLINE_LOBBY,      // in the room, before its first match
    CY_ONLINE_JOINING,    // catching up with a match
    CY_ONLINE_PLAYING,
    CY_ONLINE_OVER, // refused, or the relay is gone
} cy_online_phase;

typedef struct cy_seat {
    bool is_filled, is_ready;
    int local; // which of this machine's players has it, or -1
    int ping;  // in milliseconds
    char name[CY_NAME_BYTES];
} cy_seat;

typedef struct cy_online_status {
    cy_online_phase phase;
    cy_error error;           // why it is over
    char room[CY_CODE_BYTES]; // empty until the relay has said
    int match;                // counts from 1
    int seat;                 // this machine's first, or -1
    int seats_needed, watchers;
    cy_seat seats[CY_MAX_PLAYERS];
    int ping;        // in milliseconds
    int input_delay; // in steps
    float fraction;  // to draw the shown world at
    bool is_stalled; // it has guessed as far ahead as it will
    int64_t rollbacks, stalls, desyncs, bytes_sent, bytes_received;
} cy_online_status;

typedef struct cy_online cy_online;

// The caller destroys it, which leaves the room. NULL for a bad definition or no memory.
cy_online* cy_online_create(const cy_online_def* def, cy_error* error);
void cy_online_destroy(cy_online* online); // NULL is ignored

// Call it in every frame. It reads the network, runs the steps that are due, and sends.
void cy_online_update(cy_online* online, int64_t now);

// The driver owns these. The shown world is a guess some steps ahead: draw it, and post commands to it.
const cy_online_status* cy_online_state(const cy_online* online);
cy_world* cy_online_shown(const cy_online* online);
const cy_world* cy_online_confirmed(const cy_online* online);

// A match starts when every seat is ready: the first in the lobby, and a rematch at any time after.
void cy_online_ready(cy_online* online, bool is_ready);

// The confirmed steps as an ordinary replay. The caller frees `data`, which is NULL when there is no memory.
cy_bytes cy_online_replay(const cy_online* online);

// A relay's rooms, which know no game. `coyote relay` puts sockets around them.
typedef struct cy_relay cy_relay;
typedef struct cy_relay_link cy_relay_link;

typedef struct cy_relay_def {
    void (*random)(void* bytes, size_t size); // the system's, since codes must not be guessed
    int rooms;                                // at most; 4,096 by default
    const cy_allocator* allocator;
} cy_relay_def;

// The relay's end of a transport. After `close`, send what is waiting, and then call cy_relay_drop.
typedef struct cy_relay_peer {
    void (*send)(void* user, const void* bytes, size_t size, bool reliable);
    void (*close)(void* user);
    void* user;
} cy_relay_peer;

// The caller destroys it, which frees its links. NULL without `random` or memory.
cy_relay* cy_relay_create(const cy_relay_def* def);
void cy_relay_destroy(cy_relay* relay); // NULL is ignored

// Someone has connected, has sent a message, or is gone. The first gives NULL when the relay is full.
cy_relay_link* cy_relay_accept(cy_relay* relay, const cy_relay_peer* peer, int64_t now);
void cy_relay_receive(cy_relay_link* link, const void* bytes, size_t size, int64_t now);
void cy_relay_drop(cy_relay_link* link);

// Sends what is due, and gives the time by which to call it again.
int64_t cy_relay_update(cy_relay* relay, int64_t now);

CY_END_API

#endif

// What the parts of the driver share. Nothing that the relay sends is trusted.
//
// There are two worlds. The confirmed one takes only the relay's frames, each once, and is what is hashed,
// recorded and stored. The shown one runs ahead of it on guesses, and starts again from it when one was
// wrong.
#ifndef COYOTE_NET_SEAT_DRIVER_H
#define COYOTE_NET_SEAT_DRIVER_H

#include "net/seat/line.h"
#include "net/seat/pace.h"
#include "net/seat/sounds.h"
#include "net/strand.h"
#include "run/run.h"

enum {
    CY_MAX_GUESSES = 2 * CY_MOST_STEPS_A_SECOND + 1,
    CY_MAX_RECENT = 192,
};

// The latest confirmed states, oldest first, for as long as the relay may ask for one.
typedef struct cy_recent {
    cy_snapshot* snapshots[CY_MAX_RECENT]; // the rest are spare
    int count;
} cy_recent;

// A record of this machine's that no frame has had yet.
typedef struct cy_own_record {
    int64_t frame;
    int seat;
    size_t size;
} cy_own_record;

typedef struct cy_play {
    uint32_t match;                            // that the worlds are of
    bool is_begun;                             // on this connection
    bool is_live;                              // it has caught up
    bool is_held;                              // by the `confirmed` hook
    int64_t origin;                            // the worlds' step at frame 0
    int64_t confirmed, shown, through, agreed; // frames
    size_t queued_confirmed, queued_shown;     // commands that are the match's, and not newly posted here
    uint64_t guesses[CY_MAX_GUESSES];          // a hash of each frame that the shown world took
    cy_string pending;                         // each a cy_own_record and its bytes
    cy_string commands;                        // blocks that wait for the next input
    cy_input sent;                             // by this machine's player
    bool has_told_of_command;
} cy_play;

typedef struct cy_transfers {
    cy_begin begin;
    bool is_taking;
    cy_string taken;
    int bad_worlds;

    bool is_wanted;
    uint32_t wanted_match;
    int64_t wanted;
    cy_bytes given;
    size_t given_so_far;
    int pieces; // under way

    int64_t odd_frame; // or 0
    cy_world* odd_world;
} cy_transfers;

struct cy_online {
    cy_online_def def;
    cy_online_status status;
    const cy_allocator* allocator;
    int step_rate;
    int64_t now;

    cy_hello hello;
    cy_string papers;
    cy_line line;
    bool is_greeted, is_welcome, owes_pulse;
    int64_t born, dialled, heard, listened, pulsed; // times
    cy_error ending; // it is over, once the frames that are here have been confirmed
    cy_strand strand;
    cy_backlog notes;
    cy_pace pace;

    cy_game_run own_run, *run;
    cy_world* first; // as it was before any match; it holds the texts of the definition
    cy_world* shown;
    cy_play play;
    cy_recent recent;
    cy_sound_ledger sounds;
    cy_transfers transfers;

    cy_string out, scratch;
    uint8_t in[CY_MAX_MESSAGE];
};

// online.c. As cy_online_create, with the confirmed world in a run that the caller keeps. It has a tape.
cy_online* cy_online_attach(const cy_online_def* def, cy_game_run* run, cy_error* error);
void cy_online_end(cy_online* online, cy_result code, const char* format, ...) CY_PRINTF_(3, 4);
int cy_online_seat_of(const cy_online* online, int player); // or -1

// link.c. The first sends `out`.
void cy_online_say(cy_online* online);
void cy_online_listen(cy_online* online);
void cy_online_pulse(cy_online* online, bool has_news);

// papers.c
bool cy_param_is_of_match(const cy_param_def* param); // and so is no flag of the player's
void cy_papers_write(const cy_world* world, cy_string* papers);
void cy_papers_difference(const cy_string* ours, cy_span theirs, char* text, size_t size);

// records.c
void cy_records_take_commands(cy_online* online, cy_world* world, size_t from);
void cy_records_send(cy_online* online, int64_t frame, const cy_input* input);
cy_span cy_records_guess(cy_online* online, int64_t frame); // valid until the next call of any of these
void cy_records_confirm(cy_online* online, cy_span frame);
void cy_frame_apply(cy_world* world, cy_span frame, cy_input* input); // also posts its commands

// play.c. Gives whether there is something new to send.
bool cy_online_play(cy_online* online);
void cy_play_to(cy_online* online, int64_t goal);
void cy_play_show_confirmed(cy_online* online);

// recent.c
bool cy_recent_add(cy_online* online);
cy_world* cy_recent_world(const cy_online* online, int64_t* frame); // of that frame, or the first after it
void cy_recent_free(cy_recent* recent);

// worlds.c
void cy_worlds_hear(cy_online* online, cy_message_kind kind, cy_wire* in);
void cy_worlds_give(cy_online* online);
void cy_worlds_forget(cy_online* online); // what was under way

#endif

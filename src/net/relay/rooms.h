// What the parts of a relay share. Nothing that a link sends is trusted.
#ifndef COYOTE_NET_RELAY_ROOMS_H
#define COYOTE_NET_RELAY_ROOMS_H

#include "base/table.h"
#include "net/strand.h"

enum {
    CY_MAX_MEMBERS = 32, // of a room: seats, watchers, and those who wait for a seat
    CY_KEPT_HASHES = 256,
};

// A world on its way from one player to others.
typedef struct cy_parcel {
    int holders;
    int64_t frame, wanted; // the second was asked for
    uint32_t seed;
    uint64_t hash;
    size_t size, filled;
    uint8_t bytes[];
} cy_parcel;

typedef enum cy_standing {
    CY_AT_DOOR,     // it has not said hello
    CY_AWAITS_SEAT, // the room is full, but someone may be about to drop out
    CY_IN_LOBBY,
    CY_AWAITS_WORLD,
    CY_TAKES_WORLD, // it has been told where to begin
    CY_IN_MATCH,    // it reports its hashes
    CY_TURNED_AWAY,
} cy_standing;

typedef struct cy_room cy_room;

struct cy_relay_link {
    cy_relay* relay;
    size_t place; // among the relay's
    cy_relay_peer peer;
    cy_room* room;
    cy_standing standing;
    int64_t opened, heard, since, pulsed; // times; the third is when it came to stand so
    cy_budget messages, bytes, records, worlds;

    cy_hello hello; // without its papers
    unsigned seats;
    bool is_ready, owes_pulse;
    int ping;
    uint64_t stamp; // of its newest pulse
    int64_t stamped;

    uint32_t match; // that its strand is of
    cy_strand strand;
    int64_t through; // it has sent all its input up to this frame

    // It has reported the hashes of the frames after `began`, up to `reported`.
    int64_t began, reported, checked;
    uint64_t hashes[CY_KEPT_HASHES];

    int64_t least_frame; // of the world that it awaits
    bool is_odd;
    cy_parcel* parcel; // that it is being sent
    size_t sent;
    int pieces;        // under way
    uint32_t refusals; // of its worlds by others, which make it a later choice
};

typedef struct cy_waiting_record {
    int64_t frame;
    int seat;
    size_t size;
} cy_waiting_record;

struct cy_room {
    cy_relay* relay;
    char code[CY_CODE_BYTES], clean_code[CY_CODE_BYTES];
    uint64_t key, serial;
    cy_string papers;
    int players, step_rate, needed;
    cy_relay_link* members[CY_MAX_MEMBERS]; // in order of arrival
    int member_count;
    int64_t emptied, told; // times: of the last one's leaving, and of the last roster
    bool has_news;

    uint32_t match, seed;
    unsigned first_empty_seats;
    unsigned shown, renewed; // seats that the frames call filled, and those to fill again for someone new
    int64_t start, closed;   // the time of frame 0, and the latest frame
    cy_string waiting;       // records, each a cy_waiting_record and its bytes
    cy_backlog log;
    int64_t log_after; // the frame before the log's first

    int64_t judged, agreed;            // frames
    uint64_t verdicts[CY_KEPT_HASHES]; // 0 where nobody had a say

    cy_parcel *world, *coming;
    cy_relay_link *donor, *giver; // of the one that is wanted, and of the one that is there
    bool wants_opening;
    int64_t wanted;     // the frame
    size_t spare_bytes; // yet to come of a world that there is no memory for
    int64_t asked;      // when the donor was, or last sent a piece
};

struct cy_relay {
    cy_relay_def def;
    CY_ARRAY(cy_relay_link*) links;
    CY_ARRAY(cy_room*) rooms;
    cy_table by_code;
    uint64_t salt;
    size_t world_bytes;
    int64_t now, next_round;
    cy_string out, frame; // scratch
};

// relay.c. The first sends the relay's `out`.
void cy_link_send(cy_relay_link* link, bool reliable);
void cy_link_refuse(cy_relay_link* link, cy_refusal reason);
void cy_link_stand(cy_relay_link* link, cy_standing standing);

// door.c
void cy_door_hear(cy_relay_link* link, cy_wire* in);
void cy_door_leave(cy_relay_link* link);
void cy_door_attend(cy_room* room); // seats those who wait, and tells of changes
void cy_room_free(cy_room* room);

// frames.c
void cy_match_start(cy_room* room);
int64_t cy_match_advance(cy_room* room); // gives when the next frame is due
void cy_match_add_record(cy_room* room, int seat, int64_t frame, cy_span bytes);
void cy_match_forget_seats(cy_room* room, unsigned seats);
uint64_t cy_match_offset_after(const cy_room* room, int64_t frame);

// pulse.c
void cy_pulse_hear(cy_relay_link* link, cy_wire* in);
void cy_pulse_send(cy_relay_link* link);

// judge.c
void cy_judge(cy_room* room);

// parcels.c
void cy_parcels_attend(cy_room* room);
void cy_parcels_hear(cy_relay_link* link, cy_message_kind kind, cy_wire* in);
void cy_parcels_await(cy_relay_link* link, int64_t least_frame);
void cy_parcels_resume(cy_relay_link* link, int64_t frame);
void cy_parcels_forget(cy_relay_link* link);
void cy_parcel_let_go(cy_relay* relay, cy_parcel** parcel);

#endif

// The relay's side of the pulses. After the match and the stamp:
//
//     a player's has its ping, and the frame through which it has sent its input;
//     the relay's has when the stamped one came, in ms since the greeting, how many ms ago that was, and the
//     frame up to which no world will be asked for.
#include "net/relay/rooms.h"

enum {
    MOST_PING = 9999,
    MOST_ARRIVED = 16 * 1024,
    RECORD_BYTES_A_SECOND = 8 * 1024, // of each seat. More waits its turn
    RECORD_COST = 4,                  // beside its bytes
};

static void send_pulse(void* link, const cy_string* out) {
    (void)out;
    cy_link_send(link, false);
}

void cy_pulse_send(cy_relay_link* link) {
    static const cy_backlog nothing;
    cy_relay* relay = link->relay;
    const cy_room* room = link->room;
    link->owes_pulse = !cy_strand_may_pulse(&link->strand, relay->now);
    if (link->owes_pulse) {
        return;
    }
    bool is_in_match = link->match && link->match == room->match;
    link->pulsed = relay->now;
    cy_put_kind(&relay->out, CY_SAY_PULSE);
    cy_put_number(&relay->out, is_in_match ? link->match : 0);
    cy_put_number(&relay->out, link->stamp);
    cy_put_number(&relay->out, link->stamp ? (uint64_t)((link->stamped - link->opened) / CY_MILLISECOND) : 0);
    cy_put_number(&relay->out, link->stamp ? (uint64_t)((relay->now - link->stamped) / CY_MILLISECOND) : 0);
    cy_put_number(&relay->out, (uint64_t)room->agreed);
    cy_strand unused = {0};
    cy_strand_send(is_in_match ? &link->strand : &unused, is_in_match ? &room->log : &nothing, &relay->out,
                   send_pulse, link);
}

// The seat of the link's player with that number, or -1.
static int seat_of(const cy_relay_link* link, uint64_t player) {
    for (int seat = 0; seat < CY_MAX_PLAYERS; seat++) {
        if (link->seats >> seat & 1 && player-- == 0) {
            return seat;
        }
    }
    return -1;
}

static int64_t farthest_frame(const cy_room* room) {
    return room->closed + (int64_t)CY_MOST_SECONDS_AHEAD * room->step_rate + 1;
}

// Someone who comes late fills a seat once the first input is there.
static void show_seats(const cy_relay_link* link) {
    link->room->renewed |= link->seats & ~link->room->shown;
    link->room->shown |= link->seats;
}

// False if it has to wait: for the rest of its bytes, or for its turn.
static bool take_record(cy_relay_link* link, int seat, cy_wire* in) {
    int64_t frame = (int64_t)cy_get_number(in, (uint64_t)farthest_frame(link->room));
    cy_span bytes = cy_get_block(in, CY_MAX_RECORD);
    int64_t rate = (int64_t)RECORD_BYTES_A_SECOND * link->hello.wanted;
    in->is_bad |= seat < 0 || !bytes.size;
    if (in->is_bad ||
        !cy_budget_spend(&link->records, link->relay->now, (int64_t)bytes.size + RECORD_COST, rate, rate)) {
        return false;
    }
    show_seats(link);
    cy_match_add_record(link->room, seat, frame, bytes);
    return true;
}

static bool take_note(cy_relay_link* link, cy_wire* in) {
    uint64_t kind = cy_get_number(in, CY_NOTE_RECORD + CY_MAX_PLAYERS - 1);
    if (kind >= CY_NOTE_RECORD) {
        return take_record(link, seat_of(link, kind - CY_NOTE_RECORD), in);
    }
    uint64_t value = kind == CY_NOTE_HASH ? cy_get_word(in) : cy_get_number(in, (uint64_t)link->room->closed);
    if (in->is_bad) {
        return false;
    }
    if (kind == CY_NOTE_HASHES_FROM && link->standing == CY_TAKES_WORLD) {
        link->began = link->reported = link->checked = (int64_t)value;
        link->is_odd = false;
        cy_parcel_let_go(link->relay, &link->parcel);
        cy_link_stand(link, CY_IN_MATCH);
    } else if (kind == CY_NOTE_HASH && link->standing == CY_IN_MATCH) {
        in->is_bad = link->reported >= link->room->closed;
        link->hashes[++link->reported % CY_KEPT_HASHES] = value;
    }
    return !in->is_bad;
}

// False if one broke the rules.
static bool take_notes(cy_relay_link* link) {
    cy_string* arrived = &link->strand.arrived;
    cy_wire in = cy_wire_of(arrived->text, arrived->length);
    size_t left = arrived->length;
    while (left && take_note(link, &in)) {
        left = (size_t)(in.end - in.at);
    }
    cy_string_drop(arrived, arrived->length - left);
    return !arrived->failed && (!in.is_bad || in.is_short);
}

void cy_pulse_hear(cy_relay_link* link, cy_wire* in) {
    cy_room* room = link->room;
    uint64_t match = cy_get_number(in, INT32_MAX), stamp = cy_get_number(in, CY_MOST_FRAMES);
    int ping = (int)cy_get_number(in, MOST_PING);
    int64_t through = (int64_t)cy_get_number(in, CY_MOST_FRAMES);
    bool is_newest = stamp > link->stamp;
    if (!room || in->is_bad) {
        return; // it may have overtaken the hello
    }
    if (is_newest) {
        link->stamp = stamp;
        link->stamped = link->relay->now;
        link->ping = ping;
    }
    if (!match || match != room->match || match != link->match) {
        if (is_newest && link->standing <= CY_IN_LOBBY) {
            cy_pulse_send(link);
        }
        return;
    }
    bool is_whole = cy_strand_receive(&link->strand, &room->log, in, is_newest, MOST_ARRIVED);
    if (in->is_bad || !take_notes(link)) {
        in->is_bad = true;
        return;
    }
    if (is_whole && !link->strand.arrived.length && through > link->through &&
        through <= farthest_frame(room)) {
        link->through = through;
        show_seats(link);
    }
    if (link->standing == CY_IN_MATCH && link->strand.confirmed < room->log.base) {
        cy_parcels_resume(link, -1);
    }
    cy_judge(room);
    cy_match_advance(room);
}

// A match: puts the seats' records into frames, in one order for all. A frame closes when every seat has sent
// its part, and at the latest when it is due. A seat that is late has no record in it, so its input stays.
#include <string.h>

#include "net/relay/rooms.h"

#define LEAD (250 * CY_MILLISECOND) // from the word to start to frame 0, beside the longest ping
#define MOST_EARLY (500 * CY_MILLISECOND)

enum {
    MOST_LEAD_PING = 1000,
    KEPT_FRAMES = 8192, // at least, unless they are larger than half of the next
    MOST_LOG_BYTES = 1 << 20,
};

void cy_match_start(cy_room* room) {
    unsigned seats = 0;
    int ping = 0;
    for (int i = 0; i < room->member_count; i++) {
        cy_relay_link* link = room->members[i];
        seats |= link->seats;
        ping = link->ping > ping && link->ping < MOST_LEAD_PING ? link->ping : ping;
        link->is_ready = link->is_odd = false;
        link->worlds = (cy_budget){0};
        if (link->standing != CY_AWAITS_SEAT) {
            cy_parcels_await(link, 0);
        }
    }
    room->match++;
    room->seed = room->world->seed;
    room->first_empty_seats = ~seats & ((1U << room->players) - 1);
    room->shown = seats;
    room->renewed = (1U << room->players) - 1;
    room->start = room->relay->now + LEAD + ping * CY_MILLISECOND;
    room->closed = room->judged = room->agreed = room->log_after = 0;
    room->log.base = 0;
    room->has_news = true;
    cy_string_clear(&room->log.bytes);
    cy_string_clear(&room->waiting);
}

void cy_match_add_record(cy_room* room, int seat, int64_t frame, cy_span bytes) {
    cy_waiting_record record = {frame, seat, bytes.size};
    cy_string_append(&room->waiting, &record, sizeof record);
    cy_string_append(&room->waiting, bytes.bytes, bytes.size);
}

// Takes out the records of some seats that are meant for `frame` or earlier, and adds them to `out` if given.
static void take_records(cy_room* room, unsigned seats, int64_t frame, cy_string* out) {
    cy_string* waiting = &room->waiting;
    size_t kept = 0;
    for (size_t at = 0, size; at < waiting->length && !waiting->failed; at += size) {
        cy_waiting_record record;
        memcpy(&record, waiting->text + at, sizeof record);
        size = sizeof record + record.size;
        if (record.frame > frame || !(seats >> record.seat & 1)) {
            memmove(waiting->text + kept, waiting->text + at, size);
            kept += size;
        } else if (out) {
            cy_put_number(out, (record.size + 1) * CY_MAX_PLAYERS + (size_t)record.seat);
            cy_string_append(out, waiting->text + at + sizeof record, record.size);
        }
    }
    waiting->length = kept;
}

void cy_match_forget_seats(cy_room* room, unsigned seats) {
    take_records(room, seats, INT64_MAX, NULL);
    room->renewed |= room->shown & seats;
    room->shown &= ~seats;
}

uint64_t cy_match_offset_after(const cy_room* room, int64_t frame) {
    cy_wire in = cy_wire_of(room->log.bytes.text, room->log.bytes.length);
    for (int64_t passed = room->log_after; passed < frame; passed++) {
        cy_get_block(&in, SIZE_MAX);
    }
    return cy_backlog_end(&room->log) - (uint64_t)(in.end - in.at);
}

static void trim_log(cy_room* room) {
    int64_t count = room->closed - room->log_after;
    if (count >= 2 * KEPT_FRAMES || room->log.bytes.length > MOST_LOG_BYTES) {
        uint64_t base = cy_match_offset_after(room, room->log_after + (count + 1) / 2);
        cy_string_drop(&room->log.bytes, (size_t)(base - room->log.base));
        room->log.base = base;
        room->log_after += (count + 1) / 2;
    }
}

static void close_frame(cy_room* room) {
    cy_string* frame = &room->relay->frame;
    cy_string_clear(frame);
    for (unsigned seat = 0; room->renewed >> seat; seat++) {
        if (room->renewed >> seat & 1) {
            cy_put_number(frame,
                          (room->shown >> seat & 1 ? CY_RECORD_FILLED : CY_RECORD_EMPTIED) * CY_MAX_PLAYERS +
                              seat);
        }
    }
    room->renewed = 0;
    take_records(room, ~0U, ++room->closed, frame);
    cy_put_block(&room->log.bytes, frame->text, frame->length);
    room->log.bytes.failed |= frame->failed || room->waiting.failed;
    trim_log(room);
}

static bool is_complete(const cy_room* room) {
    for (int i = 0; i < room->member_count; i++) {
        if (room->members[i]->seats & room->shown && room->members[i]->through <= room->closed) {
            return false;
        }
    }
    return room->shown != 0;
}

int64_t cy_match_advance(cy_room* room) {
    int64_t now = room->relay->now, before = room->closed, due;
    while ((due = room->start + cy_frame_time(room->closed + 1, room->step_rate)) <= now ||
           (due - now < MOST_EARLY && is_complete(room))) {
        close_frame(room);
    }
    while (room->log.bytes.failed && room->member_count) {
        cy_link_refuse(room->members[0], CY_REFUSED_RELAY_FULL);
    }
    for (int i = 0; i < room->member_count; i++) {
        if (room->closed > before || room->members[i]->owes_pulse) {
            cy_pulse_send(room->members[i]);
        }
    }
    return due;
}

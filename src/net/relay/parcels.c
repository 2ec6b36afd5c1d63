// Gets worlds to those who need one: the first seat's opening, and later ones for late joiners and the odd.
#include <string.h>

#include "net/relay/rooms.h"

#define LONGEST_WAIT (10 * CY_SECOND) // for the next piece, or the next answer
#define LONGEST_TRANSFER (120 * CY_SECOND)

enum {
    FEW_SECONDS = 10,             // of frames, which a late joiner replays rather than take a newer world
    MOST_WORLD_BYTES = 256 << 20, // in the whole relay
    WORLDS_AT_ONCE = 2,           // that one player is sent, and then one a second
};

void cy_parcel_let_go(cy_relay* relay, cy_parcel** parcel) {
    if (*parcel && --(*parcel)->holders == 0) {
        relay->world_bytes -= (*parcel)->size;
        cy_free(relay->def.allocator, *parcel);
    }
    *parcel = NULL;
}

static void end_want(cy_room* room) {
    cy_parcel_let_go(room->relay, &room->coming);
    room->donor = NULL;
    room->wants_opening = false;
    room->spare_bytes = 0;
}

void cy_parcels_forget(cy_relay_link* link) {
    cy_room* room = link->room;
    cy_parcel_let_go(link->relay, &link->parcel);
    room->giver = room->giver == link ? NULL : room->giver;
    if (room->donor == link) {
        end_want(room);
    }
}

void cy_parcels_await(cy_relay_link* link, int64_t least_frame) {
    cy_parcel_let_go(link->relay, &link->parcel);
    link->least_frame = least_frame;
    cy_link_stand(link, CY_AWAITS_WORLD);
}

static void send_pieces(cy_relay_link* link) {
    while (link->parcel && link->sent < link->parcel->size && link->pieces < CY_PIECES_UNDER_WAY) {
        size_t left = link->parcel->size - link->sent, size = left < CY_PIECE ? left : CY_PIECE;
        cy_put_kind(&link->relay->out, CY_SAY_PIECE);
        cy_string_append(&link->relay->out, link->parcel->bytes + link->sent, size);
        cy_link_send(link, true);
        link->sent += size;
        link->pieces++;
    }
}

// With no `world`, it goes on from its own.
static void begin(cy_relay_link* link, int64_t frame, cy_parcel* world) {
    const cy_room* room = link->room;
    cy_begin begin = {room->match,
                      room->seed,
                      room->first_empty_seats,
                      (room->start - link->opened) / CY_MILLISECOND,
                      !world,
                      frame,
                      cy_match_offset_after(room, frame),
                      world ? world->hash : 0,
                      world ? world->size : 0};
    if (link->match != room->match) {
        link->match = room->match;
        link->through = 0;
        cy_strand_restart(&link->strand, begin.offset, 0);
    }
    cy_put_begin(&link->relay->out, &begin);
    cy_link_send(link, true);
    cy_link_stand(link, CY_TAKES_WORLD);
    if (world) {
        world->holders++;
        link->parcel = world;
        link->sent = 0;
        send_pieces(link);
    }
}

void cy_parcels_resume(cy_relay_link* link, int64_t frame) {
    const cy_room* room = link->room;
    int64_t recent = room->closed - (int64_t)FEW_SECONDS * room->step_rate;
    if (frame >= room->log_after && frame <= room->closed) {
        begin(link, frame, NULL);
    } else {
        cy_parcels_await(link, recent);
    }
}

static void ask(cy_relay_link* donor, int64_t frame) {
    cy_room* room = donor->room;
    room->donor = donor;
    room->wants_opening = frame == 0;
    room->wanted = frame;
    room->asked = donor->relay->now;
    cy_put_kind(&donor->relay->out, CY_SAY_WANT);
    cy_put_number(&donor->relay->out, room->match);
    cy_put_number(&donor->relay->out, (uint64_t)frame);
    cy_link_send(donor, true);
}

// The first seat, once all are ready. Otherwise NULL.
static cy_relay_link* opener_of(const cy_room* room) {
    cy_relay_link* first = NULL;
    int filled = 0;
    for (int i = 0; i < room->member_count; i++) {
        cy_relay_link* link = room->members[i];
        if (link->seats && (!link->is_ready || !link->stamp)) {
            return NULL;
        }
        filled += link->seats ? link->hello.wanted : 0;
        first = first || !link->seats ? first : link;
    }
    return room->match || filled >= room->needed ? first : NULL;
}

static cy_relay_link* best_donor(const cy_room* room) {
    cy_relay_link* best = NULL;
    for (int i = 0; i < room->member_count; i++) {
        cy_relay_link* link = room->members[i];
        bool is_better =
            !best || (!link->seats == !best->seats ? link->refusals < best->refusals : link->seats != 0);
        best = link->standing == CY_IN_MATCH && is_better ? link : best;
    }
    return best;
}

// A world is passed on once the others have confirmed the hash that it claims.
static void check_coming(cy_room* room) {
    cy_parcel* coming = room->coming;
    if (!room->wants_opening && coming->frame > room->judged) {
        return;
    }
    bool is_judged = !room->wants_opening && room->judged - coming->frame < CY_KEPT_HASHES;
    uint64_t verdict = is_judged ? room->verdicts[coming->frame % CY_KEPT_HASHES] : 0;
    coming->hash = verdict ? verdict : coming->hash;
    if (coming->filled < coming->size) {
        return;
    }
    bool starts = room->wants_opening;
    cy_parcel_let_go(room->relay, &room->world);
    coming->holders++;
    room->world = coming;
    room->giver = room->donor;
    end_want(room);
    if (starts) {
        cy_match_start(room);
    }
}

// Gives whether it has yet to be served. The odd get the very step at which they went wrong, to compare.
static bool serve(cy_relay_link* link, bool has_donor) {
    cy_room* room = link->room;
    cy_parcel* world = room->world;
    bool suits =
        world && (link->is_odd ? world->wanted == link->least_frame : world->frame >= link->least_frame);
    bool is_usable = world && world->frame >= room->log_after && (suits || !has_donor);
    if (is_usable && cy_budget_spend(&link->worlds, link->relay->now, 1, 1, WORLDS_AT_ONCE)) {
        begin(link, world->frame, world);
    }
    return !is_usable;
}

void cy_parcels_attend(cy_room* room) {
    int64_t now = room->relay->now, wanted = INT64_MAX;
    if (room->coming) {
        check_coming(room);
    }
    if (room->donor && now - room->asked > LONGEST_WAIT) {
        cy_link_refuse(room->donor, CY_REFUSED_SILENCE);
    }
    cy_relay_link* donor = best_donor(room);
    for (int i = room->member_count; i-- > 0;) {
        cy_relay_link* link = room->members[i];
        bool is_waiting = link->standing == CY_AWAITS_WORLD && serve(link, donor);
        int64_t frame = link->is_odd ? link->least_frame : room->judged;
        wanted = is_waiting && frame < wanted ? frame : wanted;
        if ((is_waiting || link->standing == CY_TAKES_WORLD) &&
            now - link->since > (donor || !is_waiting ? LONGEST_TRANSFER : LONGEST_WAIT)) {
            cy_link_refuse(link, CY_REFUSED_NO_WORLD);
        }
    }
    if (!room->donor && opener_of(room)) {
        ask(opener_of(room), 0);
    } else if (!room->donor && donor && wanted < INT64_MAX) {
        ask(donor, wanted > 0 ? wanted : 1);
    }
}

static void hear_world(cy_relay_link* link, cy_wire* in) {
    cy_room* room = link->room;
    cy_relay* relay = link->relay;
    cy_parcel head = {.holders = 1, .wanted = room->wanted};
    uint64_t match = cy_get_number(in, INT32_MAX);
    head.frame = (int64_t)cy_get_number(in, room->wants_opening ? 0 : (uint64_t)room->closed);
    head.seed = (uint32_t)cy_get_number(in, UINT32_MAX);
    head.hash = cy_get_word(in);
    head.size = (size_t)cy_get_number(in, CY_MAX_SENT_WORLD);
    in->is_bad |= room->donor != link || room->coming || room->spare_bytes || match != room->match;
    if (in->is_bad) {
        return;
    }
    if (!room->wants_opening && (!head.size || !head.frame)) { // it has none that it can send
        link->refusals++;
        end_want(room);
        return;
    }
    bool fits = relay->world_bytes + head.size <= MOST_WORLD_BYTES;
    room->coming = fits ? cy_alloc(relay->def.allocator, sizeof head + head.size) : NULL;
    if (!room->coming) {
        // The donor must not suffer for it, so its pieces are taken and dropped.
        room->spare_bytes = head.size;
        return;
    }
    *room->coming = head;
    relay->world_bytes += head.size;
}

static void hear_piece(cy_relay_link* link, cy_wire* in) {
    cy_room* room = link->room;
    cy_parcel* coming = room->coming;
    cy_span piece = cy_get_rest(in);
    size_t left = coming ? coming->size - coming->filled : room->spare_bytes;
    in->is_bad |= room->donor != link || !left || piece.size != (left < CY_PIECE ? left : CY_PIECE);
    if (in->is_bad) {
        return;
    }
    room->asked = link->relay->now;
    if (coming) {
        memcpy(coming->bytes + coming->filled, piece.bytes, piece.size);
        coming->filled += piece.size;
    } else if ((room->spare_bytes -= piece.size) == 0) {
        end_want(room);
    }
    cy_put_kind(&link->relay->out, CY_SAY_GOT);
    cy_link_send(link, true);
}

static void hear_bad_world(cy_relay_link* link) {
    cy_room* room = link->room;
    if (link->standing != CY_TAKES_WORLD || !link->parcel) {
        return;
    }
    if (link->parcel == room->world && room->giver) {
        room->giver->refusals++;
    }
    cy_parcels_await(link, link->parcel->frame + 1);
}

void cy_parcels_hear(cy_relay_link* link, cy_message_kind kind, cy_wire* in) {
    cy_room* room = link->room;
    if (kind == CY_SAY_WORLD) {
        hear_world(link, in);
    } else if (kind == CY_SAY_PIECE) {
        hear_piece(link, in);
    } else if (kind == CY_SAY_BAD_WORLD) {
        hear_bad_world(link);
    } else if (kind == CY_SAY_GOT && link->pieces) {
        link->pieces--;
        send_pieces(link);
    } else {
        in->is_bad = true;
    }
    if (!in->is_bad && room->coming) {
        cy_parcels_attend(room);
    }
}

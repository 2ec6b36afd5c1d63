// A relay's links: their coming and going, their limits, and who hears each message.
#include "net/relay/rooms.h"

#define ROUND (100 * CY_MILLISECOND)
#define LONGEST_SILENCE (3 * CY_SECOND)
#define EMPTY_ROOM_TIME (30 * CY_SECOND) // for which its players can come back

enum {
    USUAL_ROOMS = 4096,
    MOST_LINKS = 16384,
    MESSAGES_A_SECOND = 1000,
    BYTES_A_SECOND = 256 * 1024, // beside the world that was asked for
};

cy_relay* cy_relay_create(const cy_relay_def* def) {
    cy_relay* relay = def && def->random ? cy_alloc(def->allocator, sizeof *relay) : NULL;
    if (relay) {
        *relay = (cy_relay){*def, .out = {def->allocator}, .frame = {def->allocator}};
        relay->def.rooms = def->rooms > 0 ? def->rooms : USUAL_ROOMS;
        def->random(&relay->salt, sizeof relay->salt);
    }
    return relay;
}

void cy_relay_destroy(cy_relay* relay) {
    if (!relay) {
        return;
    }
    const cy_allocator* allocator = relay->def.allocator;
    while (relay->links.count) {
        cy_relay_drop(relay->links.items[0]);
    }
    for (size_t i = 0; i < relay->rooms.count; i++) {
        cy_room_free(relay->rooms.items[i]);
    }
    cy_array_free(allocator, &relay->links);
    cy_array_free(allocator, &relay->rooms);
    cy_table_free(allocator, &relay->by_code);
    cy_string_free(&relay->out);
    cy_string_free(&relay->frame);
    cy_free(allocator, relay);
}

void cy_link_send(cy_relay_link* link, bool reliable) {
    const cy_string* out = &link->relay->out;
    if (!out->failed && link->standing != CY_TURNED_AWAY) {
        link->peer.send(link->peer.user, out->text, out->length, reliable);
    }
}

void cy_link_stand(cy_relay_link* link, cy_standing standing) {
    link->standing = standing;
    link->since = link->relay->now;
}

static void turn_away(cy_relay_link* link) {
    cy_door_leave(link);
    cy_link_stand(link, CY_TURNED_AWAY);
    link->peer.close(link->peer.user);
}

void cy_link_refuse(cy_relay_link* link, cy_refusal reason) {
    if (link->standing == CY_TURNED_AWAY) {
        return;
    }
    cy_string* out = &link->relay->out;
    cy_put_kind(out, CY_SAY_REFUSED);
    cy_put_number(out, reason);
    if (reason == CY_REFUSED_PAPERS) {
        cy_string_append(out, link->room->papers.text, link->room->papers.length);
    }
    cy_link_send(link, true);
    turn_away(link);
}

cy_relay_link* cy_relay_accept(cy_relay* relay, const cy_relay_peer* peer, int64_t now) {
    const cy_allocator* allocator = relay->def.allocator;
    cy_relay_link* link = relay->links.count < MOST_LINKS ? cy_alloc(allocator, sizeof *link) : NULL;
    if (!link || !cy_array_push(allocator, &relay->links, link)) {
        cy_free(allocator, link);
        return NULL;
    }
    *link = (cy_relay_link){relay, relay->links.count - 1, *peer, .strand.arrived = {allocator}};
    relay->now = link->opened = link->heard = link->since = now;
    cy_put_kind(&relay->out, CY_SAY_GREETING);
    cy_put_number(&relay->out, CY_PROTOCOL);
    cy_link_send(link, true);
    return link;
}

void cy_relay_drop(cy_relay_link* link) {
    cy_relay* relay = link->relay;
    cy_door_leave(link);
    cy_relay_link* last = relay->links.items[--relay->links.count];
    last->place = link->place;
    relay->links.items[link->place] = last;
    cy_string_free(&link->strand.arrived);
    cy_free(relay->def.allocator, link);
}

static void hear(cy_relay_link* link, cy_message_kind kind, cy_wire* in) {
    cy_room* room = link->room;
    if (kind == CY_SAY_PULSE) {
        cy_pulse_hear(link, in);
    } else if (kind == CY_SAY_BYE) {
        turn_away(link);
    } else if (kind == CY_SAY_HELLO && !room) {
        cy_door_hear(link, in);
    } else if (kind == CY_SAY_READY && room) {
        link->is_ready = link->hello.is_ready = cy_get_number(in, 1);
        room->has_news = true;
    } else if (room) {
        cy_parcels_hear(link, kind, in);
    } else {
        in->is_bad = true;
    }
}

void cy_relay_receive(cy_relay_link* link, const void* bytes, size_t size, int64_t now) {
    if (link->standing == CY_TURNED_AWAY) {
        return;
    }
    link->relay->now = now;
    link->heard = link->room ? now : link->heard;
    cy_wire in = cy_wire_of(bytes, size);
    cy_message_kind kind = (cy_message_kind)cy_get_number(&in, CY_SAY_BYE);
    bool is_asked_for = (kind == CY_SAY_PIECE && link->room && link->room->donor == link) ||
                        (kind == CY_SAY_GOT && link->pieces);
    bool is_allowed =
        size <= (kind == CY_SAY_PULSE ? CY_MAX_PULSE : CY_MAX_MESSAGE) &&
        (is_asked_for || (cy_budget_spend(&link->messages, now, 1, MESSAGES_A_SECOND, MESSAGES_A_SECOND) &&
                          cy_budget_spend(&link->bytes, now, (int64_t)size, BYTES_A_SECOND, BYTES_A_SECOND)));
    if (is_allowed) {
        hear(link, kind, &in);
    }
    if (!is_allowed || in.is_bad) {
        cy_link_refuse(link, CY_REFUSED_RULES);
    }
}

static void make_round(cy_relay* relay) {
    // A relay that was held up itself has yet to read what came meanwhile.
    int64_t held_up = relay->now - relay->next_round > CY_SECOND && relay->next_round;
    relay->next_round = relay->now + ROUND;
    for (size_t i = 0; i < relay->links.count; i++) {
        cy_relay_link* link = relay->links.items[i];
        link->heard = held_up ? relay->now : link->heard;
        if (relay->now - link->heard > LONGEST_SILENCE) {
            cy_link_refuse(link, CY_REFUSED_SILENCE);
        } else if (link->room && relay->now - link->pulsed > ROUND / 2) {
            cy_pulse_send(link);
        }
    }
    for (size_t i = relay->rooms.count; i-- > 0;) {
        cy_room* room = relay->rooms.items[i];
        if (room->member_count == 0 &&
            relay->now - room->emptied > (room->match ? EMPTY_ROOM_TIME : CY_SECOND * 5)) {
            relay->rooms.items[i] = relay->rooms.items[--relay->rooms.count];
            cy_room_free(room);
        } else {
            cy_door_attend(room);
            cy_parcels_attend(room);
        }
    }
}

int64_t cy_relay_update(cy_relay* relay, int64_t now) {
    relay->now = now;
    if (now >= relay->next_round || !relay->next_round) {
        make_round(relay);
    }
    int64_t next = relay->next_round;
    for (size_t i = 0; i < relay->rooms.count; i++) {
        cy_room* room = relay->rooms.items[i];
        int64_t due = room->match ? room->start + cy_frame_time(room->closed + 1, room->step_rate) : next;
        due = due <= now ? cy_match_advance(room) : due;
        next = due < next ? due : next;
    }
    return next;
}

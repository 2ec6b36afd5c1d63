// Rooms by their codes, and who is in each.
#include <string.h>

#include "base/hash.h"
#include "net/relay/rooms.h"

#define LONGEST_WAIT (5 * CY_SECOND) // for a seat: longer than a dead player can hold one

enum {
    CODE_HALF = 5 // letters on each side of the dash
};

static uint64_t key_of(const cy_relay* relay, const char* clean) {
    return cy_hash_bytes(relay->salt, clean, strlen(clean));
}

static void invent_code(const cy_relay* relay, int shard, char* code, char* clean) {
    do {
        uint64_t number;
        relay->def.random(&number, sizeof number);
        for (int i = 0; i <= 2 * CODE_HALF; i++, number /= sizeof CY_CODE_LETTERS - 1) {
            code[i] = (char)(i == CODE_HALF ? '-' : CY_CODE_LETTERS[number % (sizeof CY_CODE_LETTERS - 1)]);
        }
        code[2 * CODE_HALF + 1] = 0;
        cy_code_clean(code, clean);
    } while (cy_code_shard(clean) != shard || cy_table_find(&relay->by_code, key_of(relay, clean)));
}

static void clear_room(cy_room* room) {
    cy_parcel_let_go(room->relay, &room->world);
    cy_parcel_let_go(room->relay, &room->coming);
    cy_string_free(&room->papers);
    cy_string_free(&room->waiting);
    cy_string_free(&room->log.bytes);
}

void cy_room_free(cy_room* room) {
    clear_room(room);
    cy_table_remove(&room->relay->by_code, room->key);
    cy_free(room->relay->def.allocator, room);
}

// In a full relay, a room that everyone has left gives way.
static cy_room* find_place(cy_relay* relay) {
    const cy_allocator* allocator = relay->def.allocator;
    if (relay->rooms.count < (size_t)relay->def.rooms) {
        cy_room* room = cy_alloc(allocator, sizeof *room);
        if (room && cy_array_push(allocator, &relay->rooms, room)) {
            room->relay = relay;
            return room;
        }
        cy_free(allocator, room);
    }
    for (size_t i = 0; i < relay->rooms.count; i++) {
        if (relay->rooms.items[i]->member_count == 0) {
            return relay->rooms.items[i];
        }
    }
    return NULL;
}

// `room` is an empty one with that code, or NULL.
static cy_room* open_room(cy_relay* relay, cy_room* room, const cy_hello* hello, const char* clean) {
    const cy_allocator* allocator = relay->def.allocator;
    room = room ? room : find_place(relay);
    if (!room) {
        return NULL;
    }
    clear_room(room);
    cy_table_remove(&relay->by_code, room->key);
    *room = (cy_room){relay,
                      .key = key_of(relay, clean),
                      .papers = {allocator},
                      .players = hello->players,
                      .step_rate = hello->step_rate,
                      .waiting = {allocator},
                      .log = {{allocator}}};
    memcpy(room->code, hello->room, sizeof room->code);
    memcpy(room->clean_code, clean, sizeof room->clean_code);
    relay->def.random(&room->serial, sizeof room->serial);
    room->serial |= 1;
    cy_string_append(&room->papers, hello->papers.bytes, hello->papers.size);
    return !room->papers.failed && cy_table_put(allocator, &relay->by_code, room->key, room) ? room : NULL;
}

static bool has_same_papers(const cy_room* room, const cy_hello* hello) {
    return room->players == hello->players && room->step_rate == hello->step_rate &&
           room->papers.length == hello->papers.size &&
           (!hello->papers.size || memcmp(room->papers.text, hello->papers.bytes, hello->papers.size) == 0);
}

// Sets the link's room, and gives CY_REFUSAL_COUNT if it may go in.
static cy_refusal choose_room(cy_relay_link* link, cy_hello* hello) {
    cy_relay* relay = link->relay;
    char clean[CY_CODE_BYTES] = {0};
    if (!hello->room[0]) {
        invent_code(relay, hello->shard, hello->room, clean);
    } else if (!cy_code_clean(hello->room, clean)) {
        return CY_REFUSED_RULES;
    }
    cy_room* room = cy_table_find(&relay->by_code, key_of(relay, clean));
    if (room && strcmp(room->clean_code, clean) != 0) {
        return CY_REFUSED_RELAY_FULL;
    }
    bool comes_back = room && hello->serial == room->serial;
    if (!comes_back && hello->match) {
        return CY_REFUSED_ROOM_GONE;
    }
    if (!room || (!room->member_count && !comes_back)) {
        if (hello->joins_only) {
            return CY_REFUSED_NO_ROOM;
        }
        room = open_room(relay, room, hello, clean);
    }
    link->room = room;
    return !room                          ? CY_REFUSED_RELAY_FULL
           : has_same_papers(room, hello) ? CY_REFUSAL_COUNT
                                          : CY_REFUSED_PAPERS;
}

// Seats are kept free of watchers.
static bool has_room_for(const cy_room* room, const cy_hello* hello) {
    int watchers = 0;
    for (int i = 0; i < room->member_count; i++) {
        watchers += room->members[i]->hello.wanted == 0;
    }
    return room->member_count < CY_MAX_MEMBERS &&
           (hello->wanted || watchers < CY_MAX_MEMBERS - CY_MAX_PLAYERS);
}

void cy_door_hear(cy_relay_link* link, cy_wire* in) {
    cy_hello hello = cy_get_hello(in);
    cy_refusal refusal = in->is_bad ? CY_REFUSED_RULES : choose_room(link, &hello);
    cy_room* room = link->room;
    for (int i = 0; refusal == CY_REFUSAL_COUNT && i < room->member_count; i++) {
        if (room->members[i]->hello.token == hello.token) {
            cy_link_refuse(room->members[i], CY_REFUSED_SILENCE);
        }
    }
    if (refusal != CY_REFUSAL_COUNT || !has_room_for(room, &hello)) {
        cy_link_refuse(link, refusal != CY_REFUSAL_COUNT ? refusal : CY_REFUSED_ROOM_FULL);
        return;
    }
    hello.papers = (cy_span){0};
    link->hello = hello;
    link->heard = link->relay->now;
    link->relay->def.random(&link->hello.token, sizeof hello.token);
    link->hello.token |= 1;
    room->members[room->member_count++] = link;
    room->needed = room->needed || !hello.wanted ? room->needed : hello.needed;
    cy_link_stand(link, CY_AWAITS_SEAT);
    cy_door_attend(room);
    cy_parcels_attend(room);
}

void cy_door_leave(cy_relay_link* link) {
    cy_room* room = link->room;
    if (!room) {
        return;
    }
    int kept = 0;
    for (int i = 0; i < room->member_count; i++) {
        room->members[kept] = room->members[i];
        kept += room->members[i] != link;
    }
    room->has_news |= kept < room->member_count;
    room->emptied = kept < room->member_count ? link->relay->now : room->emptied;
    room->member_count = kept;
    cy_match_forget_seats(room, link->seats);
    cy_parcels_forget(link);
    link->room = NULL;
    link->seats = 0;
}

// Those that it had before, and then the lowest. False if too few are free.
static bool take_seats(cy_relay_link* link) {
    const cy_room* room = link->room;
    unsigned free = (1U << room->players) - 1, seats = 0;
    for (int i = 0; i < room->member_count; i++) {
        free &= ~room->members[i]->seats;
    }
    for (int count = 0; count < link->hello.wanted; count++) {
        unsigned choice = free & link->hello.seats ? free & link->hello.seats : free;
        if (!choice) {
            return false;
        }
        seats |= choice & (0 - choice);
        free &= ~seats;
    }
    link->seats = seats;
    return true;
}

static void tell_roster(cy_relay_link* link) {
    const cy_room* room = link->room;
    cy_string* out = &link->relay->out;
    int watchers = 0;
    for (int i = 0; i < room->member_count; i++) {
        watchers += room->members[i]->hello.wanted == 0;
    }
    cy_put_kind(out, CY_SAY_ROSTER);
    cy_put_number(out, (uint64_t)room->needed);
    cy_put_number(out, (uint64_t)watchers);
    for (int seat = 0; seat < room->players; seat++) {
        const cy_relay_link* holder = NULL;
        for (int i = 0; i < room->member_count; i++) {
            holder = room->members[i]->seats >> seat & 1 ? room->members[i] : holder;
        }
        cy_put_number(out, holder ? CY_SEAT_FILLED | (holder->is_ready ? CY_SEAT_READY : 0) |
                                        (holder == link ? CY_SEAT_YOURS : 0)
                                  : 0);
        cy_put_number(out, holder ? (uint64_t)holder->ping : 0);
        cy_put_block(out, holder ? holder->hello.name : "", holder ? strlen(holder->hello.name) : 0);
    }
    cy_link_send(link, true);
}

static void admit(cy_relay_link* link) {
    cy_room* room = link->room;
    const cy_hello* hello = &link->hello;
    cy_string* out = &link->relay->out;
    cy_put_kind(out, CY_SAY_WELCOME);
    cy_put_block(out, room->code, strlen(room->code));
    cy_put_word(out, room->serial);
    cy_put_word(out, hello->token);
    cy_link_send(link, true);
    link->is_ready = hello->is_ready && hello->match == room->match;
    room->has_news = true;
    tell_roster(link);
    if (!room->match) {
        cy_link_stand(link, CY_IN_LOBBY);
    } else {
        cy_parcels_resume(link, hello->match == room->match ? hello->frame : -1);
    }
}

void cy_door_attend(cy_room* room) {
    int64_t now = room->relay->now;
    for (int i = 0; i < room->member_count; i++) {
        cy_relay_link* link = room->members[i];
        if (link->standing == CY_AWAITS_SEAT && take_seats(link)) {
            admit(link);
        } else if (link->standing == CY_AWAITS_SEAT && now - link->since > LONGEST_WAIT) {
            cy_link_refuse(link, CY_REFUSED_SEATS_FULL);
            i--;
        }
    }
    if (!room->has_news && now - room->told < CY_SECOND) {
        return;
    }
    room->has_news = false;
    room->told = now;
    for (int i = 0; i < room->member_count; i++) {
        if (room->members[i]->standing != CY_AWAITS_SEAT) {
            tell_roster(room->members[i]);
        }
    }
}

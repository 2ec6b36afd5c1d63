// Compares the hashes of confirmed steps. Most seats are right, and of two the one who came first. Watchers
// have no say.
#include "net/relay/rooms.h"

static bool has_say(const cy_relay_link* link) {
    return link->seats && link->standing == CY_IN_MATCH;
}

// 0 if it is not known.
static uint64_t hash_of(const cy_relay_link* link, int64_t frame) {
    bool is_kept = frame > link->began && frame <= link->reported && link->reported - frame < CY_KEPT_HASHES;
    return is_kept ? link->hashes[frame % CY_KEPT_HASHES] : 0;
}

// A seat that lags is waited for, up to a second.
static bool can_judge(const cy_room* room, int64_t frame) {
    int64_t patience = room->step_rate < CY_KEPT_HASHES / 2 ? room->step_rate : CY_KEPT_HASHES / 2;
    int64_t slowest = room->closed, fastest = -1;
    for (int i = 0; i < room->member_count; i++) {
        const cy_relay_link* link = room->members[i];
        if (has_say(link)) {
            slowest = link->reported < slowest ? link->reported : slowest;
            fastest = link->reported > fastest ? link->reported : fastest;
        }
    }
    return fastest < 0 ? room->closed - frame >= patience : slowest >= frame || fastest - frame >= patience;
}

static uint64_t verdict_on(const cy_room* room, int64_t frame) {
    uint64_t hashes[CY_MAX_PLAYERS], best = 0;
    int count = 0, most = 0;
    for (int i = 0; i < room->member_count; i++) {
        if (has_say(room->members[i]) && hash_of(room->members[i], frame)) {
            hashes[count++] = hash_of(room->members[i], frame);
        }
    }
    for (int i = 0; i < count && most * 2 < count; i++) {
        int votes = 0;
        for (int other = i; other < count; other++) {
            votes += hashes[other] == hashes[i];
        }
        best = votes > most ? hashes[i] : best;
        most = votes > most ? votes : most;
    }
    return best;
}

static void call_odd(cy_relay_link* odd, int64_t frame) {
    cy_room* room = odd->room;
    for (int i = 0; i < room->member_count; i++) {
        if (odd->seats || room->members[i] == odd) {
            cy_put_kind(&odd->relay->out, CY_SAY_DESYNC);
            cy_put_number(&odd->relay->out, (uint64_t)frame);
            cy_put_number(&odd->relay->out, room->members[i] == odd);
            cy_link_send(room->members[i], true);
        }
    }
    odd->is_odd = true;
    cy_parcels_await(odd, frame);
}

// Gives whether anyone is out of step.
static bool check_members(cy_room* room) {
    bool is_disputed = false;
    for (int i = 0; i < room->member_count; i++) {
        cy_relay_link* link = room->members[i];
        while (link->standing == CY_IN_MATCH && link->checked < link->reported &&
               link->checked < room->judged) {
            int64_t frame = ++link->checked;
            uint64_t verdict =
                room->judged - frame < CY_KEPT_HASHES ? room->verdicts[frame % CY_KEPT_HASHES] : 0;
            if (verdict && hash_of(link, frame) && hash_of(link, frame) != verdict) {
                call_odd(link, frame);
            }
        }
        is_disputed |= link->is_odd;
    }
    return is_disputed;
}

void cy_judge(cy_room* room) {
    bool is_disputed = check_members(room);
    while (can_judge(room, room->judged + 1)) {
        room->judged++;
        room->verdicts[room->judged % CY_KEPT_HASHES] = verdict_on(room, room->judged);
        is_disputed = check_members(room);
    }
    if (is_disputed) {
        return;
    }
    // Everyone keeps the worlds that someone may yet turn out to have got wrong.
    int64_t agreed = room->judged;
    for (int i = 0; i < room->member_count; i++) {
        const cy_relay_link* link = room->members[i];
        agreed = link->standing == CY_IN_MATCH && link->checked < agreed ? link->checked : agreed;
    }
    room->agreed = agreed;
}

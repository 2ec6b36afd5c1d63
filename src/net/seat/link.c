// The connection: dialling, the door, the roster and the pulses.
#include <string.h>

#include "base/hash.h"
#include "net/seat/driver.h"

#define DIAL_AGAIN (3 * CY_SECOND) // after that much silence
#define GIVE_UP (8 * CY_SECOND)
#define LONGEST_REST (100 * CY_MILLISECOND) // between pulses

enum {
    MOST_MESSAGES = 4096, // in one update
    MOST_ARRIVED = 4 << 20,
};

static void send_out(cy_online* online, bool reliable) {
    if (online->out.failed) {
        cy_online_end(online, CY_OUT_OF_MEMORY, "there is no memory for a message");
    } else if (online->is_greeted) {
        online->status.bytes_sent += (int64_t)online->out.length;
        cy_line_send(&online->line, online->out.text, online->out.length, reliable, online->now);
    }
}

void cy_online_say(cy_online* online) {
    send_out(online, true);
}

static void send_pulse(void* online, const cy_string* out) {
    (void)out;
    send_out(online, false);
}

static double milliseconds(const cy_online* online) {
    return (double)(online->now - online->born) / (double)CY_MILLISECOND;
}

void cy_online_pulse(cy_online* online, bool has_news) {
    static const cy_backlog nothing;
    const cy_play* play = &online->play;
    online->owes_pulse |= has_news || online->now - online->pulsed >= LONGEST_REST;
    if (!online->is_greeted || !online->owes_pulse || !cy_strand_may_pulse(&online->strand, online->now)) {
        return;
    }
    online->owes_pulse = false;
    online->pulsed = online->now;
    cy_put_kind(&online->out, CY_SAY_PULSE);
    cy_put_number(&online->out, play->is_begun ? play->match : 0);
    cy_put_number(&online->out, (uint64_t)milliseconds(online));
    cy_put_number(&online->out, (uint64_t)online->status.ping);
    cy_put_number(&online->out, (uint64_t)play->through);
    cy_strand_send(&online->strand, play->is_begun ? &online->notes : &nothing, &online->out, send_pulse,
                   online);
}

static void hear_pulse(cy_online* online, cy_wire* in) {
    cy_play* play = &online->play;
    uint64_t match = cy_get_number(in, INT32_MAX), stamp = cy_get_number(in, CY_MOST_FRAMES);
    double arrived = (double)cy_get_number(in, CY_MOST_FRAMES);
    double left = arrived + (double)cy_get_number(in, CY_MOST_FRAMES);
    int64_t agreed = (int64_t)cy_get_number(in, CY_MOST_FRAMES);
    bool is_newest = stamp >= online->pace.stamp;
    cy_pace_sample(&online->pace, stamp, arrived, left, milliseconds(online));
    online->status.ping = (int)online->pace.ping;
    if (!play->is_begun || match != play->match) {
        return;
    }
    play->agreed = agreed > play->agreed ? agreed : play->agreed;
    cy_backlog* notes = &online->notes;
    cy_strand_receive(&online->strand, notes, in, is_newest, MOST_ARRIVED);
    if (online->strand.confirmed > notes->base) {
        cy_string_drop(&notes->bytes, (size_t)(online->strand.confirmed - notes->base));
        notes->base = online->strand.confirmed;
    }
}

static void dial(cy_online* online) {
    cy_hello* hello = &online->hello;
    char clean[CY_CODE_BYTES];
    hello->shard = cy_code_clean(hello->room, clean) ? cy_code_shard(clean) : hello->shard;
    hello->match = online->play.match;
    hello->frame = online->play.confirmed;
    online->is_greeted = online->is_welcome = online->play.is_begun = false;
    online->dialled = online->now;
    online->pace = (cy_pace){0};
    cy_strand_restart(&online->strand, 0, 0);
    cy_worlds_forget(online);
    cy_line_clear(&online->line);
    online->def.transport.connect(online->def.transport.user, hello->shard);
}

static void hear_greeting(cy_online* online, cy_wire* in) {
    uint64_t protocol = cy_get_number(in, INT32_MAX);
    if (protocol != CY_PROTOCOL) {
        cy_online_end(online, CY_REFUSED,
                      "the relay speaks version %d of the protocol, and this game version %d", (int)protocol,
                      CY_PROTOCOL);
        return;
    }
    online->is_greeted = online->owes_pulse = true;
    cy_put_hello(&online->out, &online->hello);
    cy_online_say(online);
}

static void hear_refusal(cy_online* online, cy_wire* in) {
    static const char* const reasons[CY_REFUSAL_COUNT] = {
        [CY_REFUSED_RULES] = "this game broke the relay's rules or limits",
        [CY_REFUSED_NO_ROOM] = "there is no room with that code",
        [CY_REFUSED_ROOM_GONE] = "the relay no longer has the room",
        [CY_REFUSED_SEATS_FULL] = "the room has too few free seats, but it can be watched",
        [CY_REFUSED_ROOM_FULL] = "the room is full",
        [CY_REFUSED_RELAY_FULL] = "the relay is full",
        [CY_REFUSED_NO_WORLD] = "nobody in the room could send the world",
    };
    cy_refusal refusal = (cy_refusal)cy_get_number(in, CY_REFUSAL_COUNT - 1);
    if (refusal == CY_REFUSED_SILENCE) {
        online->is_greeted = online->is_welcome = online->play.is_begun = false;
        online->dialled = online->now - DIAL_AGAIN + LONGEST_REST;
    } else if (refusal == CY_REFUSED_PAPERS) {
        char difference[sizeof online->ending.message];
        cy_papers_difference(&online->papers, cy_get_rest(in), difference, sizeof difference);
        cy_online_end(online, CY_REFUSED, "the room plays something else: %s", difference);
    } else {
        cy_online_end(online, refusal == CY_REFUSED_ROOM_GONE ? CY_OFFLINE : CY_REFUSED, "%s",
                      reasons[refusal]);
    }
}

static void hear_welcome(cy_online* online, cy_wire* in) {
    char room[CY_CODE_BYTES], clean[CY_CODE_BYTES];
    cy_get_text(in, room, sizeof room);
    in->is_bad |= !cy_code_clean(room, clean);
    if (!in->is_bad) {
        memcpy(online->hello.room, room, sizeof room);
        memcpy(online->status.room, room, sizeof room);
        online->hello.serial = cy_get_word(in);
        online->hello.token = cy_get_word(in);
        online->is_welcome = true;
    }
}

static void hear_roster(cy_online* online, cy_wire* in) {
    cy_online_status* status = &online->status;
    status->seats_needed = (int)cy_get_number(in, CY_MAX_PLAYERS);
    status->watchers = (int)cy_get_number(in, UINT8_MAX);
    online->hello.seats = 0;
    for (int i = 0, own = 0; i < online->hello.players; i++) {
        cy_seat* seat = &status->seats[i];
        uint64_t bits = cy_get_number(in, CY_SEAT_FILLED | CY_SEAT_READY | CY_SEAT_YOURS);
        bool is_own = bits & CY_SEAT_YOURS && own < online->hello.wanted;
        *seat = (cy_seat){bits & CY_SEAT_FILLED, bits & CY_SEAT_READY, is_own ? own++ : -1};
        seat->ping = (int)cy_get_number(in, INT16_MAX);
        cy_get_text(in, seat->name, sizeof seat->name);
        online->hello.seats |= (unsigned)is_own << i;
    }
    status->seat = cy_online_seat_of(online, 0);
}

static void hear(cy_online* online, size_t size) {
    cy_wire in = cy_wire_of(online->in, size);
    cy_message_kind kind = (cy_message_kind)cy_get_number(&in, CY_SAY_DESYNC);
    if (kind == CY_SAY_GREETING && !online->is_greeted) {
        hear_greeting(online, &in);
    } else if (!online->is_greeted) {
        return;
    } else if (kind == CY_SAY_PULSE) {
        hear_pulse(online, &in);
    } else if (kind == CY_SAY_REFUSED) {
        hear_refusal(online, &in);
    } else if (kind == CY_SAY_WELCOME) {
        hear_welcome(online, &in);
    } else if (kind == CY_SAY_ROSTER) {
        hear_roster(online, &in);
    } else {
        cy_worlds_hear(online, kind, &in);
    }
    online->heard = online->now;
    if (in.is_bad) {
        cy_online_end(online, CY_OFFLINE, "the relay sent something that makes no sense");
    }
}

void cy_online_listen(cy_online* online) {
    if (!online->born) {
        online->born = online->now - CY_SECOND; // so that no stamp is 0
        online->born -= !online->born;
        online->line.luck = cy_hash_add(online->def.world.seed, (uint64_t)online->now);
        online->hello.shard = (int)(online->line.luck % CY_SHARDS);
        online->heard = online->listened = online->now;
        dial(online);
    }
    // Time that this program did not run for is not the relay's silence.
    int64_t absence = online->now - online->listened;
    online->heard += absence > CY_SECOND ? absence : 0;
    online->dialled += absence > CY_SECOND ? absence : 0;
    online->listened = online->now;
    size_t size;
    for (int i = 0; i < MOST_MESSAGES && !online->ending.code &&
                    (size = cy_line_receive(&online->line, online->in, online->now));
         i++) {
        online->status.bytes_received += (int64_t)size;
        hear(online, size);
    }
    int64_t silence = online->now - online->heard;
    if (silence > GIVE_UP) {
        cy_online_end(online, CY_OFFLINE,
                      online->hello.serial ? "the relay is gone" : "no relay answers there");
    } else if (online->now - online->dialled > DIAL_AGAIN && (silence > DIAL_AGAIN || !online->is_greeted)) {
        dial(online);
    }
}

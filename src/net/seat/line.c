#include "net/seat/line.h"

#include <string.h>

#include "base/hash.h"

enum {
    MOST_HELD = 16384
};

static bool is_bad(const cy_line* line) {
    return line->def->added_ms > 0 || line->def->jitter_ms > 0 || line->def->loss > 0;
}

static float roll(cy_line* line) {
    line->luck = cy_hash_add(line->luck, CY_HASH_START);
    return (float)(line->luck >> 40) / (1 << 24);
}

void cy_line_clear(cy_line* line) {
    for (size_t i = 0; i < line->held.count; i++) {
        cy_free(line->def->world.allocator, line->held.items[i].bytes);
    }
    cy_array_free(line->def->world.allocator, &line->held);
}

// A reliable message that is lost comes a round trip later, and holds up those behind it.
static void hold(cy_line* line, cy_held_message message, const void* bytes, int64_t now) {
    const cy_online_def* def = line->def;
    float jitter = (float)def->jitter_ms * (2 * roll(line) - 1);
    message.due = now + def->added_ms * CY_MILLISECOND / 2 + (int64_t)(jitter * (float)CY_MILLISECOND);
    bool is_lost = roll(line) < def->loss;
    if (message.is_reliable) {
        int64_t* latest = &line->reliable_due[message.is_incoming];
        message.due += is_lost ? def->added_ms * CY_MILLISECOND : 0;
        *latest = message.due = message.due > *latest ? message.due : *latest;
    } else if (is_lost) {
        return;
    }
    message.bytes = line->held.count < MOST_HELD ? cy_alloc(def->world.allocator, message.size) : NULL;
    if (message.bytes && cy_array_push(def->world.allocator, &line->held, message)) {
        memcpy(message.bytes, bytes, message.size);
    } else {
        cy_free(def->world.allocator, message.bytes);
    }
}

// Sends all that is due, and gives the first that is due to arrive if there are `bytes` for it.
static size_t release(cy_line* line, uint8_t* bytes, int64_t now) {
    const cy_transport* transport = &line->def->transport;
    size_t kept = 0, size = 0;
    for (size_t i = 0; i < line->held.count; i++) {
        cy_held_message message = line->held.items[i];
        if (message.due > now || (message.is_incoming && (size || !bytes))) {
            line->held.items[kept++] = message;
            continue;
        }
        if (message.is_incoming) {
            memcpy(bytes, message.bytes, size = message.size);
        } else {
            transport->send(transport->user, message.bytes, message.size, message.is_reliable);
        }
        cy_free(line->def->world.allocator, message.bytes);
    }
    line->held.count = kept;
    return size;
}

void cy_line_send(cy_line* line, const void* bytes, size_t size, bool reliable, int64_t now) {
    if (is_bad(line)) {
        hold(line, (cy_held_message){.is_reliable = reliable, .size = size}, bytes, now);
        release(line, NULL, now);
    } else {
        line->def->transport.send(line->def->transport.user, bytes, size, reliable);
    }
}

size_t cy_line_receive(cy_line* line, uint8_t* bytes, int64_t now) {
    const cy_transport* transport = &line->def->transport;
    if (!is_bad(line)) {
        return transport->receive(transport->user, bytes);
    }
    for (size_t size; line->held.count < MOST_HELD && (size = transport->receive(transport->user, bytes));) {
        hold(line, (cy_held_message){0, true, bytes[0] != CY_SAY_PULSE, size}, bytes, now);
    }
    return release(line, bytes, now);
}

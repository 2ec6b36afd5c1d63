#include "net/network.h"

#include <string.h>

#include "base/hash.h"

static void fill(void* bytes, size_t size) {
    static uint64_t luck;
    for (size_t i = 0; i < size; i++) {
        luck = cy_hash_add(luck, CY_HASH_START);
        ((uint8_t*)bytes)[i] = (uint8_t)(luck >> 40);
    }
}

network network_create(void) {
    return (network){cy_relay_create(&(cy_relay_def){fill}), 5 * CY_SECOND};
}

void network_advance(network* net, int64_t nanoseconds) {
    net->now += nanoseconds;
    cy_relay_update(net->relay, net->now);
}

static void deliver(void* user, const void* bytes, size_t size, bool reliable) {
    (void)reliable;
    cable* end = user;
    if (!end->is_cut) {
        cy_put_block(&end->waiting, bytes, size);
    }
}

static void close_cable(void* user) {
    ((cable*)user)->is_closed = true;
}

static void unplug(void* user) {
    cable* end = user;
    if (end->link) {
        cy_relay_drop(end->link);
    }
    end->link = NULL;
    end->is_closed = false;
    cy_string_free(&end->waiting);
}

static void plug(void* user, int shard) {
    (void)shard;
    cable* end = user;
    if (!end->is_cut) {
        unplug(end);
        end->link =
            cy_relay_accept(end->net->relay, &(cy_relay_peer){deliver, close_cable, end}, end->net->now);
    }
}

static void send_message(void* user, const void* bytes, size_t size, bool reliable) {
    (void)reliable;
    static uint8_t copy[2 * CY_MAX_MESSAGE];
    cable* end = user;
    end->messages_sent++;
    if (end->link && !end->is_cut && size <= sizeof copy) {
        memcpy(copy, bytes, size);
        if (end->tamper) {
            end->tamper(copy, size);
        }
        cy_relay_receive(end->link, copy, size, end->net->now);
    }
}

static size_t receive_message(void* user, void* bytes) {
    cable* end = user;
    cy_wire in = cy_wire_of(end->waiting.text, end->waiting.length);
    cy_span message = cy_get_block(&in, CY_MAX_MESSAGE);
    memcpy(bytes, message.bytes, message.size);
    cy_string_drop(&end->waiting, end->waiting.length - (size_t)(in.end - in.at));
    end->messages_received += message.size > 0;
    return message.size;
}

cy_transport cable_transport(cable* end, network* net) {
    *end = (cable){net};
    return (cy_transport){plug, send_message, receive_message, unplug, end};
}

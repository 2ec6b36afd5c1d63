// A player's transport on a desktop.
#include <errno.h>
#include <string.h>

#include "host/enet/sockets.h"

enum {
    PARTING_MILLISECONDS = 300 // for the last messages to be confirmed
};

typedef struct dialler {
    const cy_allocator* allocator;
    ENetAddress address;
    ENetHost* host;
    ENetPeer* peer;
} dialler;

// Each connection has a socket of its own, since a proxy picks the relay once for each.
static void connect_to_relay(void* user, int shard) {
    dialler* self = user;
    if (self->peer) {
        enet_peer_disconnect_now(self->peer, 0);
    }
    ENetHost* host = self->peer ? cy_enet_open(NULL, 1) : NULL;
    if (host) {
        enet_host_destroy(self->host);
        self->host = host;
    }
    self->peer = enet_host_connect(self->host, &self->address, CY_ENET_CHANNELS, (enet_uint32)shard);
    enet_host_flush(self->host);
}

static void send_message(void* user, const void* bytes, size_t size, bool reliable) {
    dialler* self = user;
    if (self->peer) {
        cy_enet_send(self->peer, bytes, size, reliable);
        enet_host_flush(self->host);
    }
}

static size_t receive_message(void* user, void* bytes) {
    dialler* self = user;
    size_t size = 0;
    for (ENetEvent event; !size && enet_host_service(self->host, &event, 0) > 0;) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            cy_enet_welcome(event.peer);
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            size = event.packet->dataLength <= CY_MAX_MESSAGE ? event.packet->dataLength : 0;
            if (size) {
                memcpy(bytes, event.packet->data, size);
            }
            enet_packet_destroy(event.packet);
        }
    }
    return size;
}

static void destroy(void* user) {
    dialler* self = user;
    if (self->peer && self->peer->state == ENET_PEER_STATE_CONNECTED) {
        enet_peer_disconnect_later(self->peer, 0);
        enet_uint32 began = enet_time_get();
        while (self->peer->state != ENET_PEER_STATE_DISCONNECTED &&
               enet_time_get() - began < PARTING_MILLISECONDS) {
            ENetEvent event;
            if (enet_host_service(self->host, &event, 10) > 0 && event.type == ENET_EVENT_TYPE_RECEIVE) {
                enet_packet_destroy(event.packet);
            }
        }
    }
    enet_host_destroy(self->host);
    cy_free(self->allocator, self);
}

cy_result cy_transport_create(const char* address, const cy_allocator* allocator, cy_transport* transport,
                              cy_error* error) {
    *transport = (cy_transport){0};
    dialler made = {allocator};
    cy_result result = cy_enet_find(address, &made.address, error);
    if (result) {
        return result;
    }
    made.host = cy_enet_open(NULL, 1);
    dialler* self = made.host ? cy_alloc(allocator, sizeof *self) : NULL;
    if (!self) {
        result = cy_fail(error, CY_OFFLINE, "there is no socket to be had: %s", strerror(errno));
        enet_host_destroy(made.host);
        return result;
    }
    *self = made;
    *transport = (cy_transport){connect_to_relay, send_message, receive_message, destroy, self};
    return CY_OK;
}

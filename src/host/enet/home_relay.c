#define _DEFAULT_SOURCE

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdatomic.h>
#include <string.h>

#include "host/enet/sockets.h"
#include "host/relay.h"
#include "os/platform.h"
#include "os/system.h"

#define PARTING_TIME CY_SECOND

enum {
    PEERS = 64,
    LONGEST_WAIT_MS = 20,
};

struct cy_home_relay {
    const cy_allocator* allocator;
    ENetHost* host;
    cy_relay* relay;
    cy_thread* thread;
    atomic_bool is_stopping;
};

static void serve(void* user) {
    cy_home_relay* self = user;
    int64_t end = INT64_MAX;
    for (int64_t now; (now = cy_clock_now()) < end && (end == INT64_MAX || self->host->connectedPeers);) {
        int64_t wait = (cy_relay_update(self->relay, now) - now) / CY_MILLISECOND + 1;
        cy_enet_serve(self->host, self->relay, wait < LONGEST_WAIT_MS ? (int)wait : LONGEST_WAIT_MS);
        end = end == INT64_MAX && self->is_stopping ? now + PARTING_TIME : end;
    }
}

static enet_uint32 network_address(void) {
    enet_uint32 found = htonl(INADDR_LOOPBACK);
    struct ifaddrs* first = NULL;
    getifaddrs(&first);
    for (const struct ifaddrs* each = first; each && found == htonl(INADDR_LOOPBACK); each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET && each->ifa_flags & IFF_RUNNING &&
            !(each->ifa_flags & IFF_LOOPBACK)) {
            struct sockaddr_in address;
            memcpy(&address, each->ifa_addr, sizeof address);
            found = address.sin_addr.s_addr;
        }
    }
    freeifaddrs(first);
    return found;
}

cy_home_relay* cy_home_relay_start(const char* address, const cy_allocator* allocator, cy_home_places* places,
                                   cy_error* error) {
    ENetAddress place;
    if (cy_enet_find(address, &place, error)) {
        return NULL;
    }
    ENetHost* host = cy_enet_open(&place, PEERS);
    if (!host) {
        cy_fail(error, CY_OFFLINE, "cannot listen on %s: %s", address, strerror(errno));
        return NULL;
    }
    bool is_everywhere = place.host == ENET_HOST_ANY;
    place.port = host->address.port;
    cy_enet_describe(place, places->listening);
    cy_enet_describe((ENetAddress){is_everywhere ? htonl(INADDR_LOOPBACK) : place.host, place.port},
                     places->own);
    cy_enet_describe((ENetAddress){is_everywhere ? network_address() : place.host, place.port},
                     places->others);

    cy_home_relay* self = cy_alloc(allocator, sizeof *self);
    cy_relay* relay = self ? cy_relay_create(&(cy_relay_def){cy_system_random, 1, allocator}) : NULL;
    if (relay) {
        *self = (cy_home_relay){allocator, host, relay};
        cy_thread_start(allocator, serve, self, &self->thread);
    }
    if (!relay || !self->thread) {
        cy_fail(error, CY_OUT_OF_MEMORY, "there is no memory or thread for a relay");
        cy_relay_destroy(relay);
        enet_host_destroy(host);
        cy_free(allocator, self);
        return NULL;
    }
    return self;
}

void cy_home_relay_stop(cy_home_relay* relay) {
    if (relay) {
        relay->is_stopping = true;
        cy_thread_join(relay->allocator, relay->thread);
        cy_relay_destroy(relay->relay);
        enet_host_destroy(relay->host);
        cy_free(relay->allocator, relay);
    }
}

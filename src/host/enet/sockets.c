#define _DEFAULT_SOURCE

#include "host/enet/sockets.h"

#include <stdio.h>
#include <sys/random.h>

#include "os/system.h"

enum {
    MOST_WAITING = 16 * CY_MAX_MESSAGE, // bytes from one peer that have yet to be whole or in order
    SOCKET_BUFFER = 4 << 20,
    MOST_READS = 8, // of up to 256 datagrams, before the relay sees to its clocks
    TIMEOUT_MILLISECONDS = 6000,
};

cy_result cy_enet_find(const char* text, ENetAddress* address, cy_error* error) {
    cy_address parts;
    cy_result result = cy_address_read(text, &parts, error);
    if (!result && enet_address_set_host(address, parts.host) != 0) {
        return cy_fail(error, CY_OFFLINE, "no host is called \"%s\"", parts.host);
    }
    address->port = result ? 0 : (enet_uint16)parts.port;
    return result;
}

ENetHost* cy_enet_open(const ENetAddress* address, size_t peers) {
    ENetHost* host = enet_host_create(address, peers, CY_ENET_CHANNELS, 0, 0);
    if (host) {
        host->maximumPacketSize = CY_MAX_MESSAGE;
        host->maximumWaitingData = MOST_WAITING;
        enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER);
        enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, SOCKET_BUFFER);
    }
    return host;
}

// ENet would drop pulses of its own accord whenever the ping rose.
void cy_enet_welcome(ENetPeer* peer) {
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE,
                                 0);
    enet_peer_timeout(peer, 0, TIMEOUT_MILLISECONDS, TIMEOUT_MILLISECONDS);
}

void cy_enet_send(ENetPeer* peer, const void* bytes, size_t size, bool reliable) {
    ENetPacket* packet =
        enet_packet_create(bytes, size, reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet && enet_peer_send(peer, !reliable, packet) != 0) {
        enet_packet_destroy(packet);
    }
}

void cy_enet_describe(ENetAddress address, char text[CY_ADDRESS_BYTES]) {
    char host[64] = "?";
    enet_address_get_host_ip(&address, host, sizeof host);
    snprintf(text, CY_ADDRESS_BYTES, "%s:%d", host, address.port);
}

void cy_system_random(void* bytes, size_t size) {
    while (getentropy(bytes, size) != 0) { // a code that can be guessed is worse than a late one
        cy_clock_sleep(CY_SECOND);
    }
}

static void send_to_peer(void* peer, const void* bytes, size_t size, bool reliable) {
    cy_enet_send(peer, bytes, size, reliable);
}

static void close_peer(void* peer) {
    enet_peer_disconnect_later(peer, 0);
}

static void pass_on(const ENetEvent* event, cy_relay* relay) {
    ENetPeer* peer = event->peer;
    if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        if (peer->data) {
            cy_relay_receive(peer->data, event->packet->data, event->packet->dataLength, cy_clock_now());
        }
        enet_packet_destroy(event->packet);
        return;
    }
    if (peer->data) { // also when ENet gives a peer's place to another without a word
        cy_relay_drop(peer->data);
        peer->data = NULL;
    }
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        cy_enet_welcome(peer);
        peer->data = cy_relay_accept(relay, &(cy_relay_peer){send_to_peer, close_peer, peer}, cy_clock_now());
        if (!peer->data) {
            enet_peer_disconnect_now(peer, 0);
        }
    }
}

void cy_enet_serve(ENetHost* host, cy_relay* relay, int milliseconds) {
    ENetEvent event;
    for (int reads = 0;
         reads < MOST_READS && enet_host_service(host, &event, reads ? 0 : (enet_uint32)milliseconds) > 0;
         reads++) {
        do {
            pass_on(&event, relay);
        } while (enet_host_check_events(host, &event) > 0);
    }
}

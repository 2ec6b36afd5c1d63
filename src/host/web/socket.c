// A player's transport in a page, which has one WebSocket at a time.
#include "host/relay.h"
#include "host/web/web.h"

static void connect_to_relay(void* user, int shard) {
    (void)user;
    cy_page_socket_connect(shard);
}

static void send_message(void* user, const void* bytes, size_t size, bool reliable) {
    (void)user;
    cy_page_socket_send(bytes, size, reliable);
}

static size_t receive_message(void* user, void* bytes) {
    (void)user;
    return cy_page_socket_receive(bytes, CY_MAX_MESSAGE);
}

static void destroy(void* user) {
    (void)user;
    cy_page_socket_close();
}

cy_result cy_transport_create(const char* address, const cy_allocator* allocator, cy_transport* transport,
                              cy_error* error) {
    (void)allocator;
    *transport = (cy_transport){0};
    cy_result result = address[0] ? cy_address_read(address, &(cy_address){0}, error) : CY_OK;
    result = result ? result : cy_web_check(cy_page_socket_aim(address), CY_UNSUPPORTED, NULL, error);
    if (!result) {
        *transport = (cy_transport){connect_to_relay, send_message, receive_message, destroy};
    }
    return result;
}

cy_home_relay* cy_home_relay_start(const char* address, const cy_allocator* allocator, cy_home_places* places,
                                   cy_error* error) {
    (void)address;
    (void)allocator;
    (void)places;
    cy_fail(error, CY_UNSUPPORTED, "a page has no ENet, so it cannot be a relay");
    return NULL;
}

void cy_home_relay_stop(cy_home_relay* relay) {
    (void)relay;
}

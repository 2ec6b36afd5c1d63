// Online play in a desktop build without ENet.
#include "host/relay.h"

static cy_result refuse(cy_error* error) {
    return cy_fail(error, CY_UNSUPPORTED, "this program was built without ENet, so it cannot play online");
}

cy_result cy_transport_create(const char* address, const cy_allocator* allocator, cy_transport* transport,
                              cy_error* error) {
    (void)address;
    (void)allocator;
    *transport = (cy_transport){0};
    return refuse(error);
}

cy_home_relay* cy_home_relay_start(const char* address, const cy_allocator* allocator, cy_home_places* places,
                                   cy_error* error) {
    (void)address;
    (void)allocator;
    (void)places;
    refuse(error);
    return NULL;
}

void cy_home_relay_stop(cy_home_relay* relay) {
    (void)relay;
}

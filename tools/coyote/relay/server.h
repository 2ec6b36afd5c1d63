// `coyote relay`: one thread, whose loop is libwebsockets', with ENet's socket among those that wake it.
#ifndef COYOTE_TOOL_RELAY_SERVER_H
#define COYOTE_TOOL_RELAY_SERVER_H

#include <libwebsockets.h>

#include "base/array.h"
#include "host/enet/sockets.h"

typedef struct Server {
    lws_sorted_usec_list_t alarm;
    struct lws_context* context;
    char interface[64]; // the address that it listens on
    cy_relay* relay;
    ENetHost* enet;
    char* folder; // to serve, with its links followed, or NULL
} Server;

typedef struct Browser {
    struct lws* socket;
    cy_relay_link* link;
    cy_string incoming; // the start of a message
    cy_string outgoing; // each message after its size
    bool is_closing;
} Browser;

static inline Server* server_of(struct lws* socket) {
    return lws_context_user(lws_get_context(socket));
}

// Callbacks of libwebsockets. The second's `user` is a Browser.
int serve_file(struct lws* socket, enum lws_callback_reasons reason, void* user, void* in, size_t size);
int serve_browser(struct lws* socket, enum lws_callback_reasons reason, void* user, void* in, size_t size);

#endif

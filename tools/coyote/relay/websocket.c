// A browser's link to the relay.
#define _DEFAULT_SOURCE

#include <string.h>

#include "net/wire.h"
#include "os/system.h"
#include "server.h"

enum {
    CROWDED_BYTES = 96 * 1024, // unsent, past which pulses are dropped
    MOST_BYTES = 256 * 1024,   // and past which the browser is
    PARTING_SECONDS = 3,
};

static void close_browser(void* user) {
    Browser* browser = user;
    browser->is_closing = true;
    lws_set_timeout(browser->socket, PENDING_TIMEOUT_CLOSE_SEND, PARTING_SECONDS);
    lws_callback_on_writable(browser->socket);
}

static void send_to_browser(void* user, const void* bytes, size_t size, bool reliable) {
    Browser* browser = user;
    if (browser->outgoing.length > MOST_BYTES && !browser->is_closing) {
        close_browser(browser);
    }
    if (!browser->is_closing && (reliable || browser->outgoing.length < CROWDED_BYTES)) {
        cy_put_block(&browser->outgoing, bytes, size);
        lws_callback_on_writable(browser->socket);
    }
}

// libwebsockets takes one message at each turn. False closes the socket.
static bool write_next(Browser* browser) {
    cy_string* outgoing = &browser->outgoing;
    if (!outgoing->length || outgoing->failed) {
        return !browser->is_closing && !outgoing->failed;
    }
    cy_wire in = cy_wire_of(outgoing->text, outgoing->length);
    cy_span message = cy_get_block(&in, CY_MAX_MESSAGE);
    uint8_t frame[LWS_PRE + CY_MAX_MESSAGE];
    memcpy(frame + LWS_PRE, message.bytes, message.size);
    cy_string_drop(outgoing, outgoing->length - (size_t)(in.end - in.at));
    if (outgoing->length || browser->is_closing) {
        lws_callback_on_writable(browser->socket);
    }
    return lws_write(browser->socket, frame + LWS_PRE, message.size, LWS_WRITE_BINARY) >= 0;
}

static bool read_part(Browser* browser, const void* bytes, size_t size) {
    cy_string* incoming = &browser->incoming;
    if (incoming->length + size > CY_MAX_MESSAGE) {
        return false;
    }
    cy_string_append(incoming, bytes, size);
    if (lws_is_final_fragment(browser->socket) && !incoming->failed) {
        cy_relay_receive(browser->link, incoming->text, incoming->length, cy_clock_now());
        cy_string_clear(incoming);
    }
    return !incoming->failed;
}

int serve_browser(struct lws* socket, enum lws_callback_reasons reason, void* user, void* in, size_t size) {
    Browser* browser = user;
    switch (reason) {
    case LWS_CALLBACK_ESTABLISHED:
        browser->socket = socket;
        browser->link =
            cy_relay_accept(server_of(socket)->relay,
                            &(cy_relay_peer){send_to_browser, close_browser, browser}, cy_clock_now());
        return browser->link ? 0 : -1;
    case LWS_CALLBACK_RECEIVE:
        return browser->link && read_part(browser, in, size) ? 0 : -1;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return write_next(browser) ? 0 : -1;
    case LWS_CALLBACK_CLOSED:
        if (browser->link) {
            cy_relay_drop(browser->link);
        }
        cy_string_free(&browser->incoming);
        cy_string_free(&browser->outgoing);
        return 0;
    default:
        return 0;
    }
}

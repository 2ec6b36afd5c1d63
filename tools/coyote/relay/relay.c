#define _DEFAULT_SOURCE

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "os/file.h"
#include "os/system.h"
#include "server.h"
#include "tool.h"

enum {
    MOST_SOCKETS = 16384,
    PORT_TRIES = 20, // for a free one that both UDP and TCP have
    NANOSECONDS_IN_A_MICROSECOND = 1000,
};

// The loop reads ENet's socket at each turn, so this only has to wake it.
static int wake(struct lws* socket, enum lws_callback_reasons reason, void* user, void* in, size_t size) {
    (void)socket;
    (void)reason;
    (void)user;
    (void)in;
    (void)size;
    return 0;
}

static const struct lws_protocols protocols[] = {
    {"http", serve_file},
    {"coyote", serve_browser, sizeof(Browser), 4096},
    {"enet", wake},
    {NULL},
};

static struct lws_context* open_web(Server* server) {
    enet_address_get_host_ip(&server->enet->address, server->interface, sizeof server->interface);
    struct lws_context* context = lws_create_context(&(struct lws_context_creation_info){
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS, .gid = -1, .uid = -1, .user = server});
    struct lws_vhost* host =
        context
            ? lws_create_vhost(
                  context,
                  &(struct lws_context_creation_info){
                      .port = server->enet->address.port,
                      .iface = server->enet->address.host == ENET_HOST_ANY ? NULL : server->interface,
                      .protocols = protocols,
                      .options = LWS_SERVER_OPTION_DISABLE_IPV6 | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND})
            : NULL;
    if (host && lws_adopt_descriptor_vhost(host, LWS_ADOPT_RAW_FILE_DESC,
                                           (lws_sock_file_fd_type){.filefd = dup(server->enet->socket)},
                                           "enet", NULL)) {
        return context;
    }
    if (context) {
        lws_context_destroy(context);
    }
    return NULL;
}

static struct lws_context* listen_on(Server* server, const char* text, cy_error* error) {
    ENetAddress address;
    if (cy_enet_find(text, &address, error)) {
        error->code = error->code == CY_INVALID_ARGUMENT ? CY_USAGE : error->code;
        return NULL;
    }
    for (int tries = address.port ? 1 : PORT_TRIES; tries > 0; tries--) {
        server->enet = cy_enet_open(&address, ENET_PROTOCOL_MAXIMUM_PEER_ID);
        cy_fail(error, CY_OFFLINE, "cannot listen on %s: %s", text,
                server->enet ? "its TCP port is taken, or not allowed" : strerror(errno));
        struct lws_context* context = server->enet ? open_web(server) : NULL;
        if (context) {
            return context;
        }
        enet_host_destroy(server->enet);
    }
    return NULL;
}

static void allow_many_sockets(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max < MOST_SOCKETS ? limit.rlim_max : MOST_SOCKETS;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

static void ring(lws_sorted_usec_list_t* alarm) {
    Server* server = lws_container_of(alarm, Server, alarm);
    lws_cancel_service(server->context);
}

static void rescue(void* user) {
    (void)user;
}

static void serve(Server* server) {
    cy_signals_guard(rescue, NULL);
    while (!cy_signals_take_notice()) {
        cy_enet_serve(server->enet, server->relay, 0);
        int64_t next = cy_relay_update(server->relay, cy_clock_now());
        enet_host_flush(server->enet);
        int64_t wait = next - cy_clock_now();
        wait = wait > CY_MILLISECOND ? wait : CY_MILLISECOND;
        lws_sul_schedule(server->context, 0, &server->alarm, ring, wait / NANOSECONDS_IN_A_MICROSECOND);
        lws_service(server->context, 0);
    }
    lws_sul_cancel(&server->alarm);
    cy_signals_guard(NULL, NULL);
}

cy_result run_relay(const Request* request, cy_error* error) {
    const char *listen = request->options[OPTION_LISTEN], *folder = request->options[OPTION_SERVE];
    if (folder && cy_file_inspect(folder).kind != CY_FILE_FOLDER) {
        return cy_fail_at(error, CY_FILE_MISSING, folder, 0, 0, "there is no such folder to serve");
    }
    Server server = {.relay = cy_relay_create(&(cy_relay_def){cy_system_random})};
    server.folder = folder ? realpath(folder, NULL) : NULL;
    lws_set_log_level(0, NULL);
    signal(SIGPIPE, SIG_IGN);
    allow_many_sockets();
    cy_fail(error, CY_OUT_OF_MEMORY, "there is no memory for a relay");
    server.context = server.relay ? listen_on(&server, listen ? listen : "127.0.0.1", error) : NULL;
    if (server.context) {
        char address[CY_ADDRESS_BYTES];
        cy_enet_describe(server.enet->address, address);
        printf("listening on %s\n", address);
        fflush(stdout);
        serve(&server);
        lws_context_destroy(server.context);
        enet_host_destroy(server.enet);
    }
    cy_relay_destroy(server.relay);
    free(server.folder);
    return server.context ? CY_OK : error->code;
}

#include "net/address.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"

#define HOST_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_"
#define SPACES " \t\r\n"

cy_result cy_address_read(const char* text, cy_address* address, cy_error* error) {
    size_t length = strspn(text, HOST_LETTERS);
    int64_t port = CY_USUAL_PORT;
    if (text[0] == '[' || strchr(text, ':') != strrchr(text, ':')) {
        return cy_fail(error, CY_INVALID_ARGUMENT,
                       "\"%s\" is no HOST:PORT; a host is a name or an IPv4 address", text);
    }
    const char* digits = text + length + 1;
    if (!length || length >= sizeof address->host ||
        (text[length] && (text[length] != ':' || !cy_parse_int(digits, strlen(digits), &port))) || port < 0 ||
        port > UINT16_MAX) {
        return cy_fail(error, CY_INVALID_ARGUMENT, "\"%s\" is no HOST:PORT, such as 127.0.0.1:7777", text);
    }
    snprintf(address->host, sizeof address->host, "%.*s", (int)length, text);
    address->port = (int)port;
    return CY_OK;
}

// A browser writes a colon in a query as %3A.
static void find_in_query(const char* link, const char* name, char* value, size_t size) {
    for (const char* at = strchr(link, '?'); at; at = strchr(at + 1, '&')) {
        if (strncmp(at + 1, name, strlen(name)) == 0) {
            at += 1 + strlen(name);
            snprintf(value, size, "%.*s", (int)strcspn(at, "&#"), at);
            char* colon = strstr(value, "%3A");
            if (colon) {
                *colon = ':';
                memmove(colon + 1, colon + 3, strlen(colon + 3) + 1);
            }
            return;
        }
    }
}

cy_result cy_invitation_read(const char* text, bool takes_code, cy_invitation* invitation, cy_error* error) {
    char link[1024], clean[CY_CODE_BYTES];
    snprintf(link, sizeof link, "%s", text + strspn(text, SPACES));
    for (size_t end = strlen(link); end && strchr(SPACES, link[end - 1]); end--) {
        link[end - 1] = 0;
    }
    *invitation = (cy_invitation){0};
    if (takes_code && !strpbrk(link, ".:/?")) {
        snprintf(invitation->room, sizeof invitation->room, "%.*s", CY_CODE_BYTES - 1, link);
        return cy_code_clean(link, clean) ? CY_OK
                                          : cy_fail(error, CY_INVALID_ARGUMENT, "that is no code or link");
    }
    const char* scheme_end = strstr(link, "://");
    const char* host =
        scheme_end && scheme_end > link && scheme_end < link + strcspn(link, "?") ? scheme_end + 3 : link;
    size_t length = strcspn(host, "/?#");
    const char* port = host == link || memchr(host, ':', length) ? "" : host[-4] == 's' ? ":443" : ":80";
    snprintf(invitation->address, sizeof invitation->address, "%.*s%s", (int)length, host, port);
    find_in_query(link, "online=", invitation->address, sizeof invitation->address);
    find_in_query(link, "room=", invitation->room, sizeof invitation->room);
    return cy_address_read(invitation->address, &(cy_address){0}, error);
}
